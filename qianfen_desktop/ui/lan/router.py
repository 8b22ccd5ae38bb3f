"""Shows the page that fits a session's state: the lobby or the table."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import room_screen
from qianfen_desktop.net.protocol.messages import Farewell, Ready
from qianfen_desktop.net.trouble import Reason, reason_text
from qianfen_desktop.ui.lan.evening import EveningSheet
from qianfen_desktop.ui.lan.lobby import LobbyPage
from qianfen_desktop.ui.lan.requests import RequestCard
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.lan.shared import SharedPage
from qianfen_desktop.ui.lan.sheets import ReconnectingSheet
from qianfen_desktop.ui.lan.table import LanTablePage
from qianfen_desktop.ui.shell.sheet import Message
from qianfen_desktop.ui.shell.window import Page


class LanRouter(QObject):
    def __init__(self, session: LanSession, turned_away: Callable[[Reason], object]) -> None:
        """`turned_away` hears of an end that comes before any page was shown."""
        super().__init__(session)
        self._session, self._shell, self._turned_away = session, session.shell, turned_away
        self._page: Page | None = None
        self._reconnecting: ReconnectingSheet | None = None
        session.guest.changed.connect(self._follow)
        session.guest.began.connect(self._to_table)
        session.ended.connect(self._end)
        self._requests = RequestCard(session)

    def _follow(self) -> None:
        session = self._session
        self._shell.face_the_room(session.room.me.screen)
        seat, at_table = session.guest.seat, isinstance(self._page, LanTablePage | SharedPage)
        is_void = (
            at_table
            and seat
            and room_screen.called_off(session.room, seat.match)
            and not self._shows_result()
        )
        if is_void or (self._page is None and not session.room.playing):
            self._go(LobbyPage(session, self._left))
        if session.guest.online and self._reconnecting is not None:
            self._reconnecting.dismiss()
            self._reconnecting = None
        elif not session.guest.online and self._reconnecting is None and not self._shows_result():
            self._reconnecting = ReconnectingSheet(session.room.playing, session.leave)
            self._shell.open_sheet(self._reconnecting)

    def _to_table(self) -> None:
        page = SharedPage if self._session.room.me.screen else LanTablePage
        self._go(page(self._session, self._left, self._to_lobby))

    def _to_lobby(self) -> None:
        if self._session.is_over:
            return
        self._session.guest.send(Ready(True))
        self._go(LobbyPage(self._session, self._left))
        self._follow()

    def _go(self, page: Page) -> None:
        self._page, self._reconnecting = page, None
        self._shell.go(page)
        self._requests.raise_()

    def _left(self, page: Page) -> None:
        """The window closes, or shows something that has nothing to do with the session."""
        if page is self._page:
            self._page = None
            self._shell.face_the_room(False)
            self._session.guest.changed.disconnect(self._follow)
            self._session.guest.began.disconnect(self._to_table)
            self._session.ended.disconnect(self._end)
            self._session.leave()

    def _shows_result(self) -> bool:
        return isinstance(self._page, LanTablePage) and self._page.is_over

    def _end(self, reason: Reason) -> None:
        page, shows_result = self._page, self._shows_result()
        self._page = None
        self._shell.face_the_room(False)
        if page is None:
            self._turned_away(reason)
            return
        stays = isinstance(page, LanTablePage) and shows_result and reason is not Farewell.LEFT
        if isinstance(page, LanTablePage) and stays:
            page.table_closed(reason)
        else:
            self._shell.go_home()
        room, closed = self._session.room, reason is Farewell.CLOSED
        if room.standings and not room.playing and (closed or self._session.host is not None):
            self._shell.open_sheet(EveningSheet(self._shell, room, reason_text(reason) if closed else ""))
        elif reason is Farewell.STEPPED_OUT:
            self._shell.notify(
                "lan", lambda: reason_text(reason) + " " + tr("LAN party lists the table with Return.")
            )
        elif not stays and reason is not Farewell.LEFT:
            self._shell.open_sheet(Message(tr("LAN party"), reason_text(reason)))
