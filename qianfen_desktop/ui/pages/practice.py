"""A practice match against three AI seats."""

from dataclasses import replace
from random import Random

from qianfen_desktop.i18n import tr
from qianfen_desktop.model.practice import practice_table
from qianfen_desktop.rules.position import Position
from qianfen_desktop.ui.pages.table import TablePage
from qianfen_desktop.ui.sheet import Confirm
from qianfen_desktop.ui.window import Window


class PracticePage(TablePage):
    def __init__(
        self, shell: Window, position: Position, level: str, seat: int = 0, rng: Random | None = None
    ) -> None:
        preferences = shell.preferences
        self.table = practice_table(
            position, level, seat=seat, name=preferences.settings.name, pace=preferences.pace, rng=rng
        )
        super().__init__(shell, position.record.game, self.table.seats[seat])
        self._level = level
        self.table.setParent(self)
        preferences.changed.connect(self._follow_pace)
        self.table.start()

    def cover(self, covered: bool) -> None:
        if covered:
            self.table.pause()
        else:
            self.table.start()

    def leave(self) -> None:
        self.table.pause()

    def quit_table(self) -> None:
        if self.table.position.match.over:
            self.shell.go_home()
        else:
            text = tr("This match is not finished. If you leave, it is discarded.")
            self.shell.open_sheet(Confirm(tr("Leave the match?"), text, tr("Leave"), self.shell.go_home))

    def rematch(self) -> None:
        record = replace(self.table.position.record, start=None, rounds=())
        self.shell.go(PracticePage(self.shell, Position.opening(record), self._level))

    def _follow_pace(self) -> None:
        self.table.pace = self.shell.preferences.pace
