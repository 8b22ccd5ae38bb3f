"""The host's dealings with its guests: letting them in, doing what they ask, and seeing them off."""

from functools import partial

from PySide6.QtCore import QObject

from qianfen_desktop.net.host import seating
from qianfen_desktop.net.host.attendance import Attendance
from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.host.matches import Matches
from qianfen_desktop.net.host.pins import PinGuard
from qianfen_desktop.net.protocol import limits, messages
from qianfen_desktop.net.protocol.messages import Farewell, FromGuest, Goodbye, Hello, plain
from qianfen_desktop.net.transport.link import Link
from qianfen_desktop.rules.cards import parse_card
from qianfen_desktop.rules.game import Action


class Reception(QObject):
    def __init__(self, lobby: Lobby, people: Attendance, matches: Matches, pins: PinGuard) -> None:
        super().__init__(people)
        self._lobby, self._people, self._matches, self._pins = lobby, people, matches, pins
        people.lost.connect(matches.share)
        people.overdue.connect(self._stop_holding)

    def arrive(self, link: Link, hello: Hello) -> None:
        was_dropped = hello.table is not None and self._lobby.holder_of(hello.token) is None
        member = self._member_for(link, hello)
        if isinstance(member, Farewell):
            link.send(Goodbye(member))
            link.close()
            return
        self._people.arrive(member, link, partial(self._hear, member))
        member.knows, member.evening, member.portrait = hello.knows, hello.evening, hello.portrait
        self._matches.tell(but=member)
        match, owed = self._matches.current, self._people.owed(member.id)
        if match and (not match.over or was_dropped or any(each.match == match.id for each in owed)):
            match.catch_up(member)
        self._people.redeliver(member)
        self._matches.changed.emit()

    def part(self, member: Member, reason: Farewell) -> None:
        """For good."""
        if (match := self._matches.in_play) and reason is Farewell.LEFT:
            match.fine(member)
        self.hang_up(member, reason)
        if member in self._lobby.members:
            self._lobby.drop(member, removed=reason is Farewell.REMOVED)
        self._matches.share()
        self._people.forget(member.id)

    def hang_up(self, member: Member, reason: Farewell) -> None:
        session, match = self._people.sessions.get(member), self._matches.in_play
        if session and match and match.seats_held(member.id):
            for record in match.record_messages(member.id):
                session.link.send(record)
        self._people.hang_up(member, reason)

    def _member_for(self, link: Link, hello: Hello) -> Member | Farewell:
        lobby, playing = self._lobby, bool(self._matches.in_play)
        if link.is_own:
            return lobby.own or lobby.admit(hello, playing, hosting=True)
        if hello.table not in (None, lobby.table):
            return Farewell.OTHER_TABLE
        if lobby.was_removed(hello.token):
            return Farewell.REMOVED
        if playing and lobby.is_too_new_for(hello.knows):
            return Farewell.OTHER_VERSION
        known = lobby.holder_of(hello.token)
        if not known and hello.table and lobby.was_superseded(hello.token):
            return Farewell.REPLACED
        return known or self._pins.check(link.peer, hello.pin, lobby.pin) or lobby.admit(hello, playing)

    def _hear(self, member: Member, message: FromGuest) -> None:
        match, seat = self._matches.in_play, member.seat
        match message:
            case messages.Act(number, do, cards, drawn) if match and seat is not None:
                match.table.act(Action(seat, do, tuple(map(parse_card, cards)), drawn), number)
            case messages.Say(text, phrase) if text := plain(text, limits.CHAT):
                phrase = "" if phrase == messages.NUDGE else plain(phrase, len(phrase))
                for session in self._people.sessions.values():
                    session.link.send(messages.Said(member.id, text, phrase))
            case messages.Leave():
                self.part(member, Farewell.LEFT)
            case messages.Act() | messages.Say() | messages.Ping() | messages.Hello():
                pass
            case _:
                self._grant(member, message)
                self._matches.share()

    def _grant(self, member: Member, message: FromGuest) -> None:
        """What may change the room."""
        lobby, match, seat = self._lobby, self._matches.in_play, member.seat
        match message:
            case messages.GoOn(number) if match and seat is not None:
                match.table.go_on(seat, number)
            case messages.Autoplay(on) if match and seat is not None:
                member.autoplay = on
            case messages.StepOut():
                self.hang_up(member, Farewell.STEPPED_OUT)
                member.away = member.stood_in = member.stepped_out = True
            case messages.Received():
                self._people.received(member.id)
            case messages.Sit(int() as wanted) if match:
                seating.take_free(lobby, member, wanted)
            case messages.Sit(wanted) if not match:
                seating.sit(lobby, member, wanted)
            case messages.Rename(name) if not match:
                lobby.rename(member, name)
            case messages.Wear(portrait):
                member.portrait = portrait
            case messages.Ready(ready) if not match:
                member.ready = ready
            case messages.Queue(on):
                seating.set_queued(lobby, member, on)
            case messages.GiveSeat(person) if seat is not None and (heir := lobby.member(person)):
                if not heir.away:
                    seating.put(lobby, heir, seat, bool(match))
            case messages.Look(wanted) if match:
                seating.ask_to_look(lobby, member, wanted)
            case messages.Show(person, on) if match and (watcher := lobby.member(person)):
                seating.show_hand(member, watcher, on)

    def _stop_holding(self, member: Member) -> None:
        if member.seat is not None and (self._matches.in_play or self._people.owed(member.id)):
            member.stood_in = True
        else:
            self._lobby.drop(member)
        self._matches.share()
