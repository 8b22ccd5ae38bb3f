"""A hosted table: opening and closing it, and all that the person who runs it can do."""

from random import Random, SystemRandom

import msgspec
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.host import seating
from qianfen_desktop.net.host.attendance import Attendance
from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.host.match import HostedMatch
from qianfen_desktop.net.host.matches import Matches
from qianfen_desktop.net.host.pins import PinGuard
from qianfen_desktop.net.host.reception import Reception
from qianfen_desktop.net.host.store import LobbyStore
from qianfen_desktop.net.protocol import messages
from qianfen_desktop.net.protocol.limits import TIMING, Timing
from qianfen_desktop.net.protocol.messages import Farewell, Terms, Turns
from qianfen_desktop.net.transport.link import Link
from qianfen_desktop.net.transport.listener import Listener
from qianfen_desktop.net.transport.network import Network
from qianfen_desktop.net.transport.pipes import Pipes
from qianfen_desktop.net.trouble import Trouble, TroubleError
from qianfen_desktop.storage.claims import InUseError
from qianfen_desktop.storage.entry import Entry
from qianfen_desktop.storage.library import DamagedMatchError, Library


class Host(QObject):
    changed = Signal()  # anything about the lobby or its members
    ended = Signal()  # the match

    def __init__(
        self,
        lobby: Lobby,
        library: Library | None,
        pace: float = 1.0,
        timing: Timing = TIMING,
        parent: QObject | None = None,
    ) -> None:
        """Without a library, nothing is stored. Raises InUseError if the table is open elsewhere."""
        self._store = LobbyStore(lobby, library)
        super().__init__(parent)
        self.lobby, self.timing, self.pins = lobby, timing, PinGuard()
        self._pipes = Pipes(self)
        self._people = Attendance(timing.hold, self)
        self._matches = Matches(lobby, self._people, self._store, pace, timing)
        self._matches.changed.connect(self.changed)
        self._matches.ended.connect(self.ended)
        self._reception = Reception(lobby, self._people, self._matches, self.pins)
        self.listener = Listener(timing, self)
        self.listener.arrived.connect(self._reception.arrive)

    @staticmethod
    def reopen(
        stored: Entry | Lobby,
        library: Library,
        network: Network,
        pace: float,
        bind: str = "",
        timing: Timing = TIMING,
    ) -> "Host":
        """An unfinished match or evening, on its port if that is free, with each seat held.

        Raises TroubleError.
        """
        try:
            lobby = (
                stored if isinstance(stored, Lobby) else msgspec.convert(stored.extras, Lobby, str_keys=True)
            )
            lobby.levels = [level if level in LEVELS else None for level in lobby.levels]
            unfinished = None if isinstance(stored, Lobby) else (stored, library.position(stored.id))
            host = Host(lobby, library, pace, timing)
        except (msgspec.ValidationError, DamagedMatchError) as error:
            raise TroubleError(Trouble.DAMAGED) from error
        except InUseError as error:
            raise TroubleError(Trouble.IN_USE) from error
        try:
            host.open(network, bind)
            for member in lobby.members:
                if not member.stepped_out:
                    member.stood_in = False
                    host._people.hold(member)
            if unfinished is None:
                host._matches.recall_result(library)
            else:
                host._matches.play(*unfinished)
        except (InUseError, TroubleError) as error:
            host._store.release()
            host.close()
            raise (error if isinstance(error, TroubleError) else TroubleError(Trouble.IN_USE)) from None
        return host

    @property
    def match(self) -> HostedMatch | None:
        """In play, or the last."""
        return self._matches.current

    @property
    def playing(self) -> bool:
        return self._matches.in_play is not None

    @property
    def owes_record(self) -> bool:
        """To someone who is here, or whose seat is still held."""
        return any(self._people.owed(each.id) and not each.stood_in for each in self.lobby.members)

    def open(self, network: Network, bind: str = "", announce: bool = True) -> None:
        """Raises TroubleError."""
        self.lobby.port = self.listener.open(network, self.lobby.port, bind)
        if announce:
            self.listener.announce(lambda: self.lobby.notice(self.playing))

    def local_link(self, peer: str = "") -> Link:
        """For a guest in this process: the phone at `peer`, or else the person at this computer."""
        near, far = self._pipes.pair()
        far.peer, far.is_own = peer, not peer
        self.listener.greet(far)
        return near

    def close(self) -> None:
        """Tell the guests. An unfinished match or evening stays stored, and can be reopened."""
        self.listener.close()
        if (own := self.lobby.own) and not own.away and self.match is not None:
            self.match.fine(own)
        for member in list(self.lobby.members):
            self._reception.hang_up(member, Farewell.CLOSED)
            # Between matches a guest throws their ticket away, and so could not return to a seat.
            if not (self.playing or member.hosting):
                self.lobby.drop(member)
        self._store.keep(self.match)
        self._store.release()
        self._matches.clear()

    # What the host's window asks

    def set_terms(self, terms: Terms) -> None:
        if not self.playing:
            self.lobby.agree_terms(terms)
            self._matches.share()

    def set_clock(self, seconds: int) -> None:
        """In a match too."""
        self.lobby.terms = replace(self.lobby.terms, turn_seconds=seconds)
        self._matches.share()

    def set_turns(self, turns: Turns) -> None:
        self.lobby.turns = turns
        self._matches.share()

    def set_level(self, seat: int, level: str | None) -> None:
        """Keep an empty seat for an AI, or with None open it to guests."""
        if not self.playing and self.lobby.member_at(seat) is None:
            self.lobby.levels[seat] = level
            self._matches.share()

    def set_pace(self, pace: float) -> None:
        self._matches.pace = pace
        self._matches.share()

    def set_paused(self, paused: bool) -> None:
        if (match := self._matches.in_play) and paused != self.lobby.paused:
            self.lobby.paused = paused
            if paused:
                match.table.pause()
            self._matches.share()
            if not paused:
                match.table.start()

    def set_shared(self, shared: bool) -> None:
        """Make the host's window the shared table, or its own player's again."""
        if (own := self.lobby.own) and own.screen != shared and not self.playing:
            self.lobby.use_screen(own, shared)
        self._matches.share()

    def seat(self, person: int, seat: int) -> None:
        if member := self.lobby.member(person):
            seating.replace(self.lobby, member, seat, self.playing)
            self._matches.share()

    def draw_partners(self, rng: Random | None = None) -> None:
        if not self.playing:
            seating.draw_lots(self.lobby, rng or SystemRandom())
            self._matches.share()

    def nudge(self, person: int) -> None:
        """As chat, which an earlier release can show too."""
        if (member := self.lobby.member(person)) and (session := self._people.sessions.get(member)):
            who = self.lobby.own or member
            session.link.send(messages.Said(who.id, tr("The table is waiting for you."), messages.NUDGE))

    def stand_in(self, person: int) -> None:
        """Until they take over."""
        if self.playing and (member := self.lobby.member(person)) and member.seat is not None:
            member.autoplay = True
        self._matches.share()

    def hand_over(self, member: Member, token: str) -> None:
        """From now on this token opens the member's seat, and theirs no longer does."""
        self.lobby.give_key(member, token)
        self._matches.share()

    def remove(self, person: int) -> None:
        if (member := self.lobby.member(person)) and not member.hosting:
            self._reception.part(member, Farewell.REMOVED)

    def start(self, rng: Random | None = None) -> None:
        """An AI takes each seat that is still open. Give `rng` only to make the shuffles repeat."""
        if not self.playing:
            self._matches.start(rng)

    def settle(self) -> None:
        """End the match now, on the rounds that are decided."""
        self._matches.settle()
