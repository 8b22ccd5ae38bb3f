"""The host's window as the shared table, for a TV: the play, the score and the code, and no hand."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen
from qianfen_desktop.present.screen import Header, Screen
from qianfen_desktop.ui.lan.evening import standings_parts
from qianfen_desktop.ui.lan.people import pause_button
from qianfen_desktop.ui.lan.reach import invite_button
from qianfen_desktop.ui.lan.running import manage_button, people_button
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.lan.sheets import closing_question
from qianfen_desktop.ui.lan.summary import LanSummarySheet
from qianfen_desktop.ui.shell.sheet import Confirm
from qianfen_desktop.ui.shell.window import Page
from qianfen_desktop.ui.table.board import Board
from qianfen_desktop.ui.table.cues import Cues
from qianfen_desktop.ui.table.from_afar import lay_out_from_afar
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.component import Component
from qianfen_desktop.ui.widgets.elided import Elided
from qianfen_desktop.ui.widgets.qr_code import QrCode


class SharedPage(Page):
    def __init__(
        self, session: LanSession, left: Callable[[Page], None], to_lobby: Callable[[], None]
    ) -> None:
        seat, shell = session.guest.seat, session.shell
        assert seat is not None
        super().__init__(shell, seat.game)
        self.session, self._left, self._to_lobby = session, left, to_lobby
        self.board = Board(seat.game, seat, shell.preferences, self._summary_sheet, lay_out_from_afar)
        self._side = _Side(session, self.ask_to_leave)
        sides = row(self.board, self._side, spacing=0)
        sides.setStretch(0, 1)
        self.column.addLayout(sides)
        self.setFocusProxy(self.board)
        self.board.drawn.connect(self._side.show_screen)
        session.guest.changed.connect(self._side.rebuild)
        session.attend(self.board)
        Cues(self.board, shell.speaker, shell.voices)

    def rebuild(self) -> None:
        self.board.restyle()
        self._side.rebuild()

    def ask_to_leave(self, then: Callable[[], object] | None = None) -> None:
        if not any(isinstance(sheet, Confirm) for sheet in self.shell.sheets):
            self.shell.open_sheet(
                closing_question(self.session.room.playing, lambda: self.session.leave(then))
            )

    def may_close(self) -> bool:
        if self.session.room.playing:
            self.ask_to_leave(self.shell.close)
        return not self.session.room.playing

    def leave(self) -> None:
        self._left(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        host = self.session.host
        if event.key() == Qt.Key.Key_Space and host is not None and not event.isAutoRepeat():
            host.set_paused(not host.lobby.paused)
        elif event.key() == Qt.Key.Key_Escape:
            self.shell.toggle_full_screen()
        else:
            super().keyPressEvent(event)

    def _summary_sheet(self, screen: Screen) -> LanSummarySheet:
        """Without the cards, which nobody could read from afar and each player has at hand."""
        assert screen.summary
        summary = replace(screen.summary, lines=())
        return LanSummarySheet(self.session, self.board.moment.update, summary, list, self._to_lobby)


class _Side(Component):
    def __init__(self, session: LanSession, leave: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._leave, self._header = session, leave, Header()

    def show_screen(self, screen: Screen) -> None:
        if screen.header != self._header:
            self._header = screen.header
            self.rebuild()

    def build(self) -> QLayout:
        session, header, room, host = self._session, self._header, self._session.room, self._session.host
        assert host is not None
        parts: list[Part] = [label(header.title, "heading", wrap=True)]
        parts += [label(each.text, "ours" if each.ours else "theirs", wrap=True) for each in header.meters]
        parts += [label(fact, "quiet") for fact in header.facts]
        parts += [Elided(each, "quiet") for each in evening_screen.shoulders(room)]
        close = Button("×", self._leave, "cross", "leave")
        close.setAccessibleName(tr("Close the table"))
        close.setToolTip(tr("Close the table"))
        address, pin = host.listener.address, host.lobby.pin
        parts += [
            *standings_parts(room),
            STRETCH,
            row(STRETCH, QrCode(address.url, "side_code"), STRETCH, spacing=0),
            label(str(address), centred=True),
            *([label(tr("PIN {pin}", pin=pin), centred=True)] if pin else []),
            row(pause_button(session, host), invite_button(session.shell, host), spacing=4),
            row(people_button(session), manage_button(session, host), close, spacing=4),
        ]
        side = frame("side", column(*parts, spacing=2, margin=8))
        side.setObjectName("shared_side")
        return column(side)
