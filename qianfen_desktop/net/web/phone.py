"""One browser, known by its token: getting in, and staying in while it is locked or out of reach."""

from collections.abc import Callable
from functools import partial
from random import randrange

from PySide6.QtCore import QObject, QTimer, Signal

from qianfen_desktop.i18n import speaking, tr
from qianfen_desktop.net.guest.guest import Guest
from qianfen_desktop.net.guest.room_screen import lobby_title
from qianfen_desktop.net.guest.tickets import Ticket
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.net.host.lobby import Member
from qianfen_desktop.net.protocol import limits
from qianfen_desktop.net.protocol.messages import Farewell, plain, typed_pin
from qianfen_desktop.net.transport.address import Address
from qianfen_desktop.net.transport.network import LOOPBACK, Network
from qianfen_desktop.net.trouble import Reason, reason_text
from qianfen_desktop.net.web.player import PhonePlayer
from qianfen_desktop.net.web.requests import AskSeat, Join, Poll, Step
from qianfen_desktop.net.web.state import Entrance, PhoneState, encode_state
from qianfen_desktop.present.screen import Note, Tone


class Phone(QObject):
    changed = Signal()  # its state
    presence_changed = Signal()  # `is_silent` or `asks_for`
    gone = Signal()

    def __init__(
        self, host: Host, first: Poll, peer: str, absentees: Callable[[], list[Member]], parent: QObject
    ) -> None:
        """`absentees` gives those whose seat may be asked for."""
        super().__init__(parent)
        self.token, self.tab = first.token, first.tab
        self.player: PhonePlayer | None = None
        self.asks_for: Member | None = None
        self.version = randrange(2**30)  # unlike any that the page has from before
        self.is_silent = False
        self._host, self._peer, self._absentees = host, peer, absentees
        self._settings, self._language = first.settings, first.language
        self._arrangements = dict(first.arrangements)
        self._note: Callable[[], str] | None = None
        self._done, self._pin, self._was_refused = 0, "", False
        self._allowance = limits.Allowance(*limits.MESSAGE_RATE)
        self._number = -1  # of the last position that added to the allowance
        self._silence = QTimer(self, singleShot=True, interval=host.timing.doze)
        self._silence.timeout.connect(self._fall_silent)
        self._forget = QTimer(self, singleShot=True, interval=host.timing.forget)
        self._forget.timeout.connect(self.gone)
        if first.seat is not None and first.seat.table == host.lobby.table:
            self._pin = typed_pin(first.seat.join.pin)
            self._sit(first.seat.join.name, first.seat.join.watch, first.seat.table)

    @property
    def is_ready_to_show(self) -> bool:
        return self.player is None or self.player.is_ready_to_show

    def wake(self, poll: Poll, peer: str) -> None:
        self._peer = peer
        self._silence.start()
        self._forget.start()
        if poll.tab != self.tab:
            self.tab, self._done = poll.tab, 0
        if (poll.settings, poll.language) != (self._settings, self._language):
            self._settings, self._language = poll.settings, poll.language
            if self.player is not None:
                self.player.restyle(self._settings, self._language)
            self.touch()
        if self.is_silent:
            self.is_silent = False
            if self.player is not None and self.player.guest.link is None:
                self.player.guest.join()
            self.presence_changed.emit()

    def take(self, steps: tuple[Step, ...]) -> None:
        """What cannot be done yet is left, and the page sends it again."""
        for step in steps:
            if step.serial <= self._done:
                continue
            if not self.is_ready_to_show or not self._allowance.spend():
                return
            self._done = step.serial
            if self.player is not None:
                self.player.do(step.deed, step.number)
            elif isinstance(step.deed, Join):
                self._join(step.deed)
            elif isinstance(step.deed, AskSeat):
                self._ask_for(next((each for each in self._returns() if each.id == step.deed.member), None))
            self.touch()

    def state(self) -> bytes:
        with speaking(self._language):
            if self.player is not None:
                return encode_state(self.player.state(self.version, self._done))
            return encode_state(PhoneState(self.version, self._done, self._entrance()))

    def touch(self) -> None:
        self.version += 1
        self.changed.emit()

    def follow_room(self) -> None:
        """A request for a seat lapses when its owner is back."""
        if self.asks_for not in self._returns():
            self._ask_for(None)
        self.touch()

    def answer_request(self, granted: bool) -> None:
        """The host's word on `asks_for`."""
        member = self.asks_for
        self._ask_for(None)
        if granted and member in self._host.lobby.members:
            self._host.hand_over(member, self.token)
            self._sit(member.name, False)
        else:
            self._was_refused, self._note = True, lambda: tr("The host did not hand that seat back.")
        self.touch()

    def stop(self) -> None:
        """The host holds the seat as for any lost connection."""
        if self.player is not None:
            self.player.guest.stop()
        self._silence.stop()
        self._forget.stop()

    def _entrance(self) -> Entrance:
        lobby, note = self._host.lobby, self._note and Note(self._note(), Tone.WARNING)
        if self.asks_for is not None:
            note = Note(
                tr("Ask the host to hand back the seat of {name}.", name=self.asks_for.name), Tone.GOOD
            )
        is_free = not self._host.playing and bool(lobby.open_seats)
        has_place = lobby.holder_of(self.token) is not None
        has_seats = is_free or has_place or lobby.has_room_to_watch
        if note is None and not is_free:
            note = Note(
                tr("Join, and you get the next seat that is free.")
                if has_seats
                else reason_text(Farewell.FULL)
            )
        returns = [(each.id, tr("I am {name}", name=each.name)) for each in self._returns()]
        return Entrance(
            lobby_title(lobby.terms),
            note,
            bool(lobby.pin),
            has_seats,
            has_place,
            returns,
            bool(self.asks_for),
        )

    def _returns(self) -> list[Member]:
        """Names are not told to someone without the PIN."""
        lobby = self._host.lobby
        return self._absentees() if lobby.pin in ("", self._pin) and not lobby.holder_of(self.token) else []

    def _join(self, join: Join) -> None:
        name, pin = plain(join.name, limits.NAME), typed_pin(join.pin)
        self._ask_for(None)
        if refusal := self._host.pins.check(self._peer, pin, self._host.lobby.pin):
            self._note = partial(reason_text, refusal)
            return
        self._pin, self._note = pin, None
        namesake = next((each for each in self._returns() if each.name == name), None)
        if not name:
            self._note = lambda: tr("Type your name first.")
        elif namesake and not (join.watch or self._was_refused):
            self._ask_for(namesake)
        else:
            self._sit(name, join.watch)

    def _ask_for(self, member: Member | None) -> None:
        if member is not self.asks_for:
            self.asks_for, self._note = member, None
            self.presence_changed.emit()

    def _sit(self, name: str, watch: bool, table: str | None = None) -> None:
        """`table` is given when coming back."""
        host = self._host
        ticket = Ticket(Address(""), plain(name, limits.NAME), watch, token=self.token, table=table)
        guest = Guest(
            ticket,
            Network(LOOPBACK),
            pin=self._pin,
            timing=host.timing,
            evening=True,
            connect=lambda: host.local_link(self._peer or "?"),
        )
        self.player = PhonePlayer(guest, self._settings, self._language, self._arrangements, self)
        self.player.changed.connect(self._follow)
        guest.ended.connect(self._stand_up)
        guest.join()

    def _stand_up(self, reason: Reason) -> None:
        if self.player is not None:
            self.player.deleteLater()
        self._pin = ""  # it may have come from the browser's memory, unchecked
        self.player, self._note = None, partial(reason_text, reason)
        self.touch()

    def _follow(self) -> None:
        if (update := self.player.guest.latest if self.player else None) and update.number != self._number:
            self._number = update.number
            self._allowance.earn(8)  # an answer to the table is never too fast
        self._mind_the_table()
        self.touch()

    def _fall_silent(self) -> None:
        self.is_silent = True
        self._ask_for(None)
        self._mind_the_table()
        self.presence_changed.emit()

    def _mind_the_table(self) -> None:
        """A locked phone counts as away only once the table waits for it.

        An offer of a redeal lapses by itself, and to whom it is made is a secret.
        """
        player, match = self.player, self._host.match
        if self.is_silent and player and match and player.is_waited_for and match.table.offer_left() is None:
            player.guest.step_away()
