"""This window's part in one LAN table, from the first hello to the goodbye."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from qianfen_desktop.net.guest import room_screen
from qianfen_desktop.net.guest.chat import Chat
from qianfen_desktop.net.guest.guest import Guest
from qianfen_desktop.net.guest.presences import Presences
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.net.protocol.messages import Farewell, Room
from qianfen_desktop.net.trouble import Reason, withheld_text
from qianfen_desktop.net.web.server import WebServer
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.sounds import Sound
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.faults import RecordError
from qianfen_desktop.rules.record import Record
from qianfen_desktop.storage.entry import Entry
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.table.board import Board
from qianfen_desktop.ui.table.games import lay_out
from qianfen_desktop.ui.table.stage import Stage

_WITHHELD = "withheld"


class LanSession(QObject):
    """The host's own player is a guest too, so the pages differ only in what `host` lets them offer."""

    ended = Signal(object)  # Reason

    def __init__(self, shell: Window, guest: Guest, host: Host | None = None) -> None:
        super().__init__(shell)
        self.shell, self.guest, self.host = shell, guest, host
        self.chat = Chat(guest)
        self._library = shell.library  # another person may be chosen while a lost seat is being regained
        self.presences = Presences(guest, self.chat)
        self.web = None if host is None else WebServer(host)
        self.is_over = False
        self._withheld: dict[str, tuple[int, ...]] = {}
        self._afterwards: Callable[[], object] | None = None
        guest.setParent(self)
        self._follow_portrait()
        shell.preferences.changed.connect(self._follow_portrait)
        guest.changed.connect(self._follow_rules)
        guest.ended.connect(self._end)
        guest.played.connect(self._keep)
        guest.nudged.connect(self._ring)
        if host is None:
            guest.vet = self._try_out
        else:
            host.setParent(self)
            shell.preferences.changed.connect(self._follow_pace)
            host.listener.changed.connect(self._follow_listener)
            # Windows' prompt and its settings both take the focus away.
            app = QGuiApplication.instance()
            assert isinstance(app, QGuiApplication)
            app.applicationStateChanged.connect(host.listener.check_firewall)

    @property
    def room(self) -> Room:
        assert self.guest.room is not None
        return self.guest.room

    def attend(self, board: Board) -> None:
        """Have the board show what only the room tells."""
        board.interaction.why_waiting = lambda update: room_screen.why_waiting(self.room, update)
        board.interaction.presences = self.presences.at
        self.presences.changed.connect(board.controller.refresh)
        self.guest.changed.connect(board.controller.refresh)

    def leave(self, then: Callable[[], object] | None = None) -> None:
        """On purpose. A host's leaving closes the table."""
        if self.is_over:
            return
        self._afterwards = then
        if self.host is None:
            self.guest.leave()
        else:
            self._end(Farewell.LEFT)

    def step_out(self, then: Callable[[], object] | None = None) -> None:
        """As a guest, keeping the seat."""
        if not self.is_over:
            self._afterwards = then
            self.guest.step_out()

    def explain_withheld(self) -> None:
        """Above any page, since a host without a window starts the match as the last guest arrives."""
        self.shell.withdraw(_WITHHELD)
        if withheld_text(self.room) and not self.is_over:
            self.shell.notify(_WITHHELD, partial(withheld_text, self.room))

    def _follow_rules(self) -> None:
        if self.guest.room is not None and self.room.withheld != self._withheld:
            self._withheld = self.room.withheld
            self.explain_withheld()

    def _end(self, reason: Reason) -> None:
        self.shell.withdraw(_WITHHELD)
        self.is_over = True
        self.guest.stop()
        if self.host is not None:
            self.host.close()
        self.ended.emit(reason)
        self.deleteLater()
        if self._afterwards is not None:
            self._afterwards()

    def _keep(self, entry: Entry, record: Record) -> None:
        """Not one that breaks the rules, nor what this window has stored as the host."""
        hosted = self.host and self._library.entry(entry.id.rpartition("-")[0])
        if not (hosted and hosted.seat == entry.seat):
            with suppress(RecordError):
                self._library.add(entry, record)

    def _ring(self) -> None:
        self.shell.speaker.play(Sound.TURN)
        QApplication.alert(self.shell)

    def _follow_listener(self) -> None:
        if self.guest.room is not None and not self.is_over:
            self.guest.changed.emit()

    def _follow_portrait(self) -> None:
        self.guest.wear(self.shell.preferences.settings.portrait)

    def _follow_pace(self) -> None:
        if self.host is not None:
            self.host.set_pace(self.shell.preferences.pace)

    def _try_out(self, update: Update) -> None:
        interaction = Interaction(update.game, self.shell.preferences.settings)
        interaction.receive(update)
        screen, presenter, moment = interaction.screen(), interaction.presenter, interaction.moment
        lay_out(update.game, screen, Stage(), moment.settings)
        if screen.header.has_last_trick:
            presenter.reports.last_trick(moment)
        presenter.reports.score_sheet(moment)
