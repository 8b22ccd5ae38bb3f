"""The table of a LAN match."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.trouble import Reason, reason_text
from qianfen_desktop.present.screen import Header, Screen
from qianfen_desktop.ui.lan.reach import invite_button
from qianfen_desktop.ui.lan.reviewing import Reviewing
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.lan.sheets import LeavingSheet, closing_question
from qianfen_desktop.ui.lan.side_panel import SidePanel, Strip, toggle_autoplay
from qianfen_desktop.ui.lan.summary import LanSummarySheet
from qianfen_desktop.ui.shell.sheet import Confirm
from qianfen_desktop.ui.shell.window import Page
from qianfen_desktop.ui.table.page import TablePage
from qianfen_desktop.ui.widgets import Button

_ROOM_FOR_BOTH = 1400  # pixels, for the coach and the side panel


class LanTablePage(TablePage):
    def __init__(
        self, session: LanSession, left: Callable[[Page], None], to_lobby: Callable[[], None]
    ) -> None:
        seat = session.guest.seat
        assert seat is not None
        super().__init__(session.shell, seat.game, seat)
        self.session, self._left, self._to_lobby = session, left, to_lobby
        self._reviewing = Reviewing(self, session.guest, seat)
        self._chatting = False  # in big print, the side panel is put away until it is asked for
        self._panel = SidePanel(session, self, seat)
        self._strip = Strip(session, seat, self._open_chat)
        self.beside_board.addWidget(self._panel)
        self.column.addWidget(self._strip)
        self.board.drawn.connect(self._arrange)
        session.attend(self.board)

    @property
    def is_over(self) -> bool:
        latest = self.board.seat.latest
        return latest is not None and latest.view.over

    @property
    def _plays(self) -> bool:
        return not (self.session.is_over or self.is_over or self.board.moment.update.watching)

    def table_closed(self, reason: Reason) -> None:
        """The result stays on show."""
        self._panel.setEnabled(False)
        self._strip.setEnabled(False)
        self.shell.notify("lan", lambda: reason_text(reason))
        self.board.restyle()

    def rebuild(self) -> None:
        super().rebuild()
        self._panel.retranslate()
        self._strip.retranslate()

    def menu(self, header: Header) -> list[Button]:
        """Big print puts the side panel away, but a latecomer should not have to wait for the code."""
        if not self.shell.preferences.settings.large:
            return super().menu(header)
        code = [invite_button(self.shell, host, "link")] if (host := self.session.host) else []
        return [
            *code,
            Button(tr("More", context="panel"), self._toggle_chat, "link", "toggle_chat"),
            *super().menu(header),
        ]

    def summary_sheet(self, screen: Screen) -> LanSummarySheet:
        assert screen.summary
        # The sheet has its own way on. For the host, Home would close the table.
        unwanted = ("rematch", "home") if self.session.host else ("rematch",)

        def buttons() -> list[Button]:
            usual = (each for each in self.summary_buttons(screen) if each.objectName() not in unwanted)
            return [*self._reviewing.buttons(), *usual]

        return LanSummarySheet(
            self.session, self.board.moment.update, screen.summary, buttons, self._to_lobby
        )

    def quit_table(self) -> None:
        if self.session.is_over:
            self.shell.go_home()
        elif question := self._question():
            self.shell.open_sheet(question)
        else:
            self.session.leave()

    def ask_to_leave(self, then: Callable[[], object]) -> None:
        if not self.is_over and (question := self._question(then)):
            self.shell.open_sheet(question)
        else:
            then()

    def may_close(self) -> bool:
        """A guest steps out, which costs nothing."""
        if self.session.host is None and self._plays:
            self.session.step_out(self.shell.close)
            return False
        question = None if self.is_over else self._question(self.shell.close)
        if question is not None and not any(isinstance(sheet, Confirm) for sheet in self.shell.sheets):
            self.shell.open_sheet(question)
        return question is None

    def leave(self) -> None:
        super().leave()
        self.shell.withdraw("lan")
        self._left(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or self.session.is_over or event.key() not in (Qt.Key.Key_M, Qt.Key.Key_O):
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_M:
            self._open_chat()
        else:
            toggle_autoplay(self.session)

    def _arrange(self) -> None:
        crowded = self.coach.on and self.width() < _ROOM_FOR_BOTH
        if not self.shell.preferences.settings.large:
            self._panel.setVisible(not crowded)
            self._strip.setVisible(crowded)
            return
        # The strip takes height from the table, so it comes only with what cannot wait.
        room = self.session.room
        self._panel.setVisible(self._chatting and not crowded)
        idle = room.paused or room.me.seat is None or not room.playing
        urgent = room.terms.turn_seconds or room.me.autoplay or evening_screen.shoulders(room)
        self._strip.setVisible(self._panel.isHidden() and bool(idle or urgent))

    def _toggle_chat(self) -> None:
        if self._panel.isHidden():
            self._open_chat()
        else:
            self._chatting = False
            self._arrange()
            self.setFocus()

    def _open_chat(self) -> None:
        self._chatting = True
        self._arrange()
        if self._panel.isHidden():
            self.coach.toggle()
        self._panel.start_typing()

    def _question(self, then: Callable[[], object] | None = None) -> Confirm | None:
        leave = partial(self.session.leave, then)
        session, moment = self.session, self.board.moment
        leaving = self.presenter.leaving(moment) if session.guest.online else None
        fine = leaving.text if leaving else ""
        if session.host is not None and (not self.is_over or len(session.room.people) > 1):
            return closing_question(not self.is_over, leave, fine)
        if not self._plays:
            return None
        return LeavingSheet(room_screen.leaving_text(fine), leave, partial(session.step_out, then))
