"""The summary of a LAN round or match, which also tells what comes next, and the way on from a result."""

from collections.abc import Callable, Sequence

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.present.reports import Summary
from qianfen_desktop.present.update import Update
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.lan.sheets import OfferSheet
from qianfen_desktop.ui.table.reports import SummarySheet
from qianfen_desktop.ui.widgets import Button, Part, column, frame, label


class LanSummarySheet(SummarySheet):
    cramped = True

    def __init__(
        self,
        session: LanSession,
        update: Update,
        summary: Summary,
        buttons: Callable[[], Sequence[Button]],
        to_lobby: Callable[[], object],
    ) -> None:
        """After a match, its own buttons follow those that are given."""
        super().__init__(summary, session.shell.preferences.settings.four_colours, buttons)
        self._session, self._update, self._to_lobby = session, update, to_lobby
        self._onward = evening_screen.onward(session.room, update)
        session.guest.changed.connect(self._follow)

    def footer(self) -> list[Part]:
        self._news, self._waiting = (label("", role, wrap=True, centred=True) for role in ("news", "quiet"))
        lines = frame("", column(self._news, self._waiting, spacing=0))
        self._write()
        return [lines]

    def buttons(self) -> Sequence[Button]:
        host, buttons = self._session.host, list(super().buttons())
        if not self._update.view.over or self._session.is_over:
            return buttons
        if host is None:
            return [*buttons, Button(self._onward.rematch, self._to_lobby, "primary", "rematch")]
        lobby = Button(tr("Seats and rules"), self._to_lobby, name="lobby")
        return [
            *buttons,
            lobby,
            Button(self._onward.rematch, lambda: self._start(host), "primary", "rematch"),
        ]

    def _follow(self) -> None:
        """Building anew would lose a click that has begun."""
        before, self._onward = self._onward, evening_screen.onward(self._session.room, self._update)
        if self._onward.rematch != before.rematch and not self.isHidden():
            self.rebuild()
        self._write()

    def _write(self) -> None:
        is_open = not self._session.is_over
        self._news.setText("\n".join(self._onward.news))
        self._news.setVisible(is_open and bool(self._onward.news))
        self._waiting.setText(self._onward.waiting if is_open else "")

    def _start(self, host: Host) -> None:
        if self._session.room.unready:
            sheet = OfferSheet(tr("Start without waiting?"), self._onward.waiting, tr("Start"), host.start)
            self._session.shell.open_sheet(sheet)
        else:
            host.start()
