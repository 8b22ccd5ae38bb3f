"""Who is connected, whose place is held for them, and the records that each has yet to receive."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from qianfen_desktop.net.host.lobby import Member
from qianfen_desktop.net.host.session import Session
from qianfen_desktop.net.protocol.messages import Farewell, FromGuest, MatchRecord
from qianfen_desktop.net.transport.link import Link

_RECORDS_OWED = 12  # to one person


class Attendance(QObject):
    lost = Signal()
    overdue = Signal(object)  # the Member whose place has been held for long enough

    def __init__(self, hold: int, parent: QObject) -> None:
        """`hold` is in milliseconds."""
        super().__init__(parent)
        self.sessions: dict[Member, Session] = {}
        self._hold = hold
        self._holds: dict[Member, QTimer] = {}
        self._owed: dict[int, list[MatchRecord]] = {}  # by person, who may go and come again

    @property
    def holds(self) -> dict[int, int]:
        """As in a `Room`."""
        return {member.id: max(timer.remainingTime(), 0) for member, timer in self._holds.items()}

    def arrive(self, member: Member, link: Link, hear: Callable[[FromGuest], None]) -> None:
        self.hang_up(member, Farewell.REPLACED)
        self.sessions[member] = Session(link, hear, partial(self._lose, member))
        member.away = member.stood_in = member.stepped_out = False

    def hang_up(self, member: Member, reason: Farewell) -> None:
        self._release(member)
        if session := self.sessions.pop(member, None):
            session.end(reason)

    def hold(self, member: Member) -> None:
        member.away = True
        timer = self._holds[member] = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        timer.timeout.connect(partial(self._stop_holding, member))
        timer.start(self._hold)

    def owed(self, person: int) -> list[MatchRecord]:
        """Oldest first."""
        return self._owed.get(person, [])

    def deliver(self, person: int, records: list[MatchRecord]) -> None:
        """Now if they are here, and again whenever they arrive, until they say that they have each."""
        self._owed[person] = [*self.owed(person), *records][-_RECORDS_OWED:]
        for member, session in self.sessions.items():
            for record in records if member.id == person else ():
                session.link.send(record)

    def redeliver(self, member: Member) -> None:
        for record in self.owed(member.id):
            self.sessions[member].link.send(record)

    def received(self, person: int) -> None:
        self._owed[person] = self.owed(person)[1:]

    def forget(self, person: int) -> None:
        self._owed.pop(person, None)

    def _lose(self, member: Member) -> None:
        del self.sessions[member]
        self.hold(member)
        self.lost.emit()

    def _release(self, member: Member) -> None:
        if timer := self._holds.pop(member, None):
            timer.stop()
            timer.deleteLater()

    def _stop_holding(self, member: Member) -> None:
        self._release(member)
        self.overdue.emit(member)
