"""The people of an evening, their seats and their score. It is plain data, so that it can be stored."""

from collections.abc import Collection
from hashlib import sha256
from itertools import count
from secrets import token_hex

from msgspec import Struct, field
from msgspec.structs import replace

from qianfen_desktop.net.host.evening import ScoredRound, Spell, totals
from qianfen_desktop.net.protocol import limits, messages
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.games import game_named
from qianfen_desktop.rules.options import OptionValue, portable

_REMEMBERED = 50  # people who have gone, and tokens that are barred


class Member(Struct, eq=False):
    """A person, for the whole evening. Fields that a `Person` has too are explained there."""

    id: int
    name: str
    key: str  # a hash of the token, so that the stored match opens no seat
    seat: messages.SeatNumber | None = None
    hosting: bool = False
    ready: bool = False
    wants: messages.SeatNumber | None = None
    autoplay: bool = False
    away: bool = False
    stood_in: bool = False
    screen: bool = False
    evening: bool = False
    stepped_out: bool = False
    seen: messages.SeatNumber | None = None
    asks_to_see: messages.SeatNumber | None = None
    looks_at: messages.SeatNumber | None = None
    refused_by: int | None = None
    since: int = 0  # the higher, the later they sat down
    knows: tuple[str, ...] = ()  # as in their hello
    portrait: messages.Word = ""

    def may_see(self, seat: int) -> bool:
        return self.seen in (None, seat)


class Lobby(Struct):
    terms: messages.Terms  # in force
    levels: list[str | None] = field(default_factory=lambda: [None] * len(SEATS))  # of seats kept for an AI
    pin: str = ""
    port: int = limits.PORTS[0]
    table: str = field(default_factory=lambda: token_hex(16))
    members: list[Member] = []
    removed: list[str] = []
    superseded: list[str] = []  # keys whose seat was handed to another browser
    admitted: int = 0
    set_aside: dict[str, OptionValue] = {}  # house rules that the host chose, but someone's app lacks
    paused: bool = False
    turns: messages.Turns = messages.Turns()
    queue: list[int] = []  # of people, by id
    departed: list[Member] = []  # whose score stays, and goes on if they come again
    evening: list[ScoredRound] = []
    match: str | None = None  # in play, or the last
    spells: list[Spell] = []  # of that match

    @property
    def own(self) -> Member | None:
        """The person at the host's window. `qianfen host` has none."""
        return next((each for each in self.members if each.hosting), None)

    @property
    def everyone(self) -> list[Member]:
        return [*self.members, *self.departed]

    @property
    def open_seats(self) -> list[int]:
        return [seat for seat in SEATS if self.levels[seat] is None and self.member_at(seat) is None]

    @property
    def free_seats(self) -> list[int]:
        """Those that no person has, or is about to take."""
        taken = {each.wants if each.seat is None else each.seat for each in self.members}
        return [seat for seat in SEATS if seat not in taken]

    @property
    def waiting(self) -> list[Member]:
        """Those of the queue who could sit down now."""
        return [each for each in filter(None, map(self.member, self.queue)) if not each.away]

    @property
    def has_room_to_watch(self) -> bool:
        return sum(each.seat is None and not each.screen for each in self.members) < limits.WATCHERS

    @property
    def standings(self) -> tuple[messages.Standing, ...]:
        everyone = (
            messages.Standing(each.id, each.name, *totals(self.evening, each.id), each.portrait)
            for each in self.everyone
        )
        return tuple(each for each in everyone if each.rounds)

    @property
    def withheld(self) -> dict[str, tuple[int, ...]]:
        """As in a `Room`."""
        return {
            name: tuple(each.id for each in self.members if name not in each.knows) for name in self.set_aside
        }

    def is_too_new_for(self, knows: tuple[str, ...]) -> bool:
        return bool(self._unknown(self.terms, knows))

    def agree_terms(self, chosen: messages.Terms | None = None) -> None:
        """Put the host's choice, or its last one, in force, less the house rules that someone's app lacks."""
        chosen = chosen or replace(self.terms, options=self.terms.options | self.set_aside)
        options = portable(game_named(chosen.game).options, chosen.options)
        lacking = {name for each in self.members for name in self._unknown(chosen, each.knows)}
        self.set_aside = {name: options.pop(name) for name in list(options) if name in lacking}
        if (terms := replace(chosen, options=options)) != self.terms:
            self.terms = terms
            self.reset_marks()

    def book(self, match: str, rounds: list[ScoredRound]) -> None:
        """All of a match's rounds so far, so that none can count twice."""
        self.evening = [*(each for each in self.evening if each.match != match), *rounds]

    def member(self, person: int) -> Member | None:
        return next((each for each in self.members if each.id == person), None)

    def member_at(self, seat: int) -> Member | None:
        return next((each for each in self.members if each.seat == seat), None)

    def holder_of(self, token: str) -> Member | None:
        key = _key(token)
        return next((each for each in self.members if each.key == key), None)

    def was_removed(self, token: str) -> bool:
        return _key(token) in self.removed

    def was_superseded(self, token: str) -> bool:
        return _key(token) in self.superseded

    def admit(
        self, hello: messages.Hello, playing: bool, hosting: bool = False
    ) -> Member | messages.Farewell:
        seat = None if hello.watch or playing else next(iter(self.open_seats), None)
        if seat is None and not hosting:
            if not (hello.watch or hello.evening):
                return messages.Farewell.PLAYING if playing else messages.Farewell.FULL
            if not self.has_room_to_watch:
                return messages.Farewell.FULL
        member = self._recognise(hello)
        member.hosting = hosting
        self.members.append(member)
        self.move(member, seat)
        if seat is None and not (hello.watch or hosting):
            self.queue.append(member.id)
        return member

    def move(self, member: Member, seat: int | None) -> None:
        """What was asked or agreed about a seat was with whoever sat there then."""
        for each in self.members if member.seat is not None else ():
            each.wants = None if each.seat is not None and each.wants == member.seat else each.wants
            each.asks_to_see = None if each.asks_to_see == member.seat else each.asks_to_see
            each.looks_at = None if each.looks_at == member.seat else each.looks_at
        member.wants = member.asks_to_see = member.looks_at = member.refused_by = None
        if seat is not None:
            self.release_claims(seat)
        if member.seat is None:
            member.since = 1 + max(each.since for each in self.members)
        member.seat, member.autoplay = seat, False
        self.queue = [each for each in self.queue if each != member.id]

    def release_claims(self, seat: int) -> None:
        """Whoever was to take it at the next deal is first in the queue instead."""
        for each in self.members:
            if each.seat is None and each.wants == seat:
                each.wants, self.queue = None, [each.id, *(other for other in self.queue if other != each.id)]

    def use_screen(self, member: Member, shared: bool) -> None:
        """The host's window as the shared table, which has no seat, or as a person's again."""
        self.move(member, None if shared else next(iter(self.open_seats), None))
        if shared:
            # Its person is as good as gone, and may come again on a phone.
            self.departed = [*self.departed, replace(member, hosting=False)][-_REMEMBERED:]
            self.admitted += 1
            member.id = self.admitted
        else:
            member.name = self._label(member.name)
            if before := next((each for each in self.departed if each.name == member.name), None):
                self.departed.remove(before)
                member.id = before.id
            self.queue += [member.id] * (member.seat is None)
        member.screen = shared

    def give_key(self, member: Member, token: str) -> None:
        self.superseded = [*self.superseded, member.key][-_REMEMBERED:]
        member.key = _key(token)

    def rename(self, member: Member, name: str) -> None:
        member.name = ""
        member.name = self._label(name)

    def drop(self, member: Member, removed: bool = False) -> None:
        self.move(member, None)
        self.members.remove(member)
        if (
            member.seen is not None
            or any(each.person == member.id for each in self.spells)
            or totals(self.evening, member.id)[0]
        ):
            self.departed = [*self.departed, member][-_REMEMBERED:]
        if removed:
            self.removed = [*self.removed, member.key][-_REMEMBERED:]

    def reset_marks(self) -> None:
        for each in self.members:
            each.ready, each.wants, each.autoplay, each.refused_by = False, None, False, None

    def room(self, playing: bool = False, pace: float = 0, awaited: Collection[int] = ()) -> messages.Room:
        """With nobody as `you`. `awaited` are seats."""
        shared = [name for name in messages.Person.__struct_fields__ if name != "awaited"]
        people = tuple(
            messages.Person(awaited=each.seat in awaited, **{name: getattr(each, name) for name in shared})
            for each in self.members
        )
        first, second, third, fourth = self.levels
        return messages.Room(
            messages.PROTOCOL,
            self.table,
            0,
            self.terms,
            people,
            (first, second, third, fourth),
            playing,
            pace,
            self.withheld,
            self.paused,
            turns=self.turns,
            match=self.match,
            queue=tuple(self.queue),
            standings=self.standings,
        )

    def notice(self, playing: bool) -> messages.Notice:
        host = self.own.name if self.own else ""
        free = 0 if playing else len(self.open_seats)
        return messages.Notice(
            messages.PROTOCOL,
            self.table,
            self.port,
            self.terms.game,
            host,
            free,
            playing,
            bool(self.pin),
            self.has_room_to_watch,
        )

    @staticmethod
    def _unknown(terms: messages.Terms, knows: tuple[str, ...]) -> set[str]:
        added = {option.name for option in game_named(terms.game).options if option.added}
        return (added & terms.options.keys()).difference(knows)

    def _recognise(self, hello: messages.Hello) -> Member:
        """Someone who comes again goes on with their score. A phone that is passed on has seen the same."""
        key, name = _key(hello.token), self._label(hello.name)
        device = next((each for each in reversed(self.departed) if each.key == key), None)
        before = device if hello.table else None
        before = before or next((each for each in self.departed if each.name == name), None)
        seen = next((each.seen for each in (device, before) if each and each.seen is not None), None)
        if before is None:
            self.admitted += 1
            return Member(self.admitted, name, key, seen=seen)
        self.departed.remove(before)
        taken = any(each.name == before.name and not each.screen for each in self.members)
        return Member(before.id, name if taken else before.name, key, seen=seen)

    def _label(self, name: str) -> str:
        name, taken = (
            messages.plain(name, limits.NAME) or "?",
            {each.name for each in self.members if not each.screen},
        )
        labels = (name if number == 1 else f"{name} ({number})" for number in count(1))
        return next(label for label in labels if label not in taken)


def _key(token: str) -> str:
    return sha256(token.encode()).hexdigest()
