"""The messages of the protocol, and reading them from untrusted bytes. Nothing here knows of sockets."""

import re
import unicodedata
from enum import StrEnum, auto
from typing import Annotated, Any, Generic, TypeVar, get_args

from msgspec import DecodeError, Meta, Raw, Struct, json

from qianfen_desktop.net.protocol import limits
from qianfen_desktop.outside_text import is_blank, one_line
from qianfen_desktop.rules.cards import ALL_CARDS
from qianfen_desktop.rules.options import OptionValue

PROTOCOL = 1
NUDGE = "nudge"  # the phrase of a `said` that only the host sends, to someone who keeps the table waiting

Number = Annotated[int, Meta(ge=0, lt=2**31)]
SeatNumber = Annotated[int, Meta(ge=0, le=3)]
Word = Annotated[str, Meta(max_length=40)]
Name = Annotated[str, Meta(max_length=limits.NAME)]
Label = Annotated[str, Meta(max_length=limits.NAME + 5)]  # a name, numbered if another has it too
Chat = Annotated[str, Meta(max_length=limits.CHAT)]
Id = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}$", max_length=32)]
Score = Annotated[int, Meta(gt=-(2**31), lt=2**31)]
CardName = StrEnum("CardName", {card.name: card.name for card in ALL_CARDS})  # type: ignore[misc]
T = TypeVar("T")


class JunkError(Exception):
    """The bytes are not a message of this protocol, or the message makes no sense."""


class Message(Struct, frozen=True, tag=lambda name: re.sub(r"\B(?=[A-Z])", "_", name).lower()):
    """On the wire, the field `type` holds the name of the class in snake case."""


class Ping(Message, frozen=True):
    pass


# From a guest. None names the sender's seat: the host knows that from the connection.


class Hello(Message, frozen=True):
    protocol: Number
    token: Id  # the guest's own secret, so that a hello whose answer was lost can be repeated
    name: Name = ""
    pin: Annotated[str, Meta(max_length=limits.PIN)] = ""
    watch: bool = False
    table: Id | None = None  # given when coming back
    knows: Annotated[tuple[Word, ...], Meta(max_length=50)] = ()  # house rules added since the first release
    portrait: Word = ""
    evening: bool = False  # a person who will queue for a seat, and can answer a `look`


class Sit(Message, frozen=True):
    seat: SeatNumber | None  # None to watch


class Rename(Message, frozen=True):
    name: Name


class Wear(Message, frozen=True):
    """Another portrait."""

    portrait: Word


class Ready(Message, frozen=True):
    ready: bool


class Act(Message, frozen=True):
    number: Number
    do: Word
    cards: Annotated[tuple[CardName, ...], Meta(max_length=60)] = ()
    drawn: Number | None = None


class GoOn(Message, frozen=True):
    number: Number


class Autoplay(Message, frozen=True):
    on: bool


class Say(Message, frozen=True):
    text: Chat
    phrase: Word = ""  # a quick phrase, which each reader puts in their own language


class Received(Message, frozen=True):
    """The record has arrived."""


class Leave(Message, frozen=True):
    pass


class StepOut(Message, frozen=True):
    """Go, and keep the seat."""


class Queue(Message, frozen=True):
    on: bool


class GiveSeat(Message, frozen=True):
    person: Number


class Look(Message, frozen=True):
    seat: SeatNumber | None  # None to stop


class Show(Message, frozen=True):
    """A player's answer to a `look`, or the end of it."""

    person: Number
    on: bool


# From the host


class Changes(StrEnum):
    """How those in the queue get a seat."""

    BY_HAND = auto()
    ROTATION = auto()
    LOSERS = auto()


class Turns(Struct, frozen=True):
    changes: Word = Changes.BY_HAND.value  # or one of a later version
    each_round: bool = False  # or else after each match


class Standing(Struct, frozen=True):
    """One person's evening so far. They may have gone home."""

    id: Number
    name: Label
    rounds: Number
    scores: Annotated[dict[Word, Score], Meta(max_length=10)]  # by game
    portrait: Word = ""


class Terms(Struct, frozen=True):
    game: Word
    options: Annotated[dict[Word, OptionValue], Meta(max_length=50)] = {}
    hints: bool = True
    turn_seconds: Annotated[int, Meta(ge=0, le=limits.TURN_SECONDS)] = 0  # 0 for no clock
    counter: bool = True  # the card counter may be used


class Person(Struct, frozen=True):
    id: Number
    name: Label
    seat: SeatNumber | None = None
    hosting: bool = False
    ready: bool = False
    wants: SeatNumber | None = None  # the seat to swap with; or for a spectator, to take at the next deal
    autoplay: bool = False
    away: bool = False
    stood_in: bool = False  # away for so long that an AI plays
    screen: bool = False  # no person, but the host's window as the shared table
    portrait: Word = ""
    evening: bool = False  # as in their hello
    stepped_out: bool = False
    awaited: bool = False  # to go on from a summary
    seen: SeatNumber | None = None  # whose hand they have seen in this round
    asks_to_see: SeatNumber | None = None
    looks_at: SeatNumber | None = None
    refused_by: Number | None = None  # the player who would not show their hand, or no longer does


class Room(Message, frozen=True):
    protocol: Number
    table: Id
    you: Number
    terms: Terms
    people: Annotated[tuple[Person, ...], Meta(max_length=64)]
    levels: tuple[Word | None, Word | None, Word | None, Word | None]  # of seats kept for an AI
    playing: bool
    pace: Annotated[float, Meta(ge=0, le=limits.SLOWEST_PACE)] = 1.0  # for an AI guest to match
    # House rules that the host chose but are off, each with the ids of those whose app lacks it.
    withheld: Annotated[dict[Word, tuple[Number, ...]], Meta(max_length=50)] = {}
    paused: bool = False
    # By the id of someone who is away, the milliseconds until an AI stands in.
    holds: Annotated[dict[Number, Number], Meta(max_length=64)] = {}
    turns: Turns | None = None  # None from an earlier host, which knows nothing of an evening
    match: Id | None = None  # in play, or whose result is on show
    queue: Annotated[tuple[Number, ...], Meta(max_length=64)] = ()
    standings: Annotated[tuple[Standing, ...], Meta(max_length=64)] = ()
    next_players: Annotated[tuple[Number, ...], Meta(max_length=4)] | None = None  # between two rounds

    @property
    def me(self) -> Person:
        return next(person for person in self.people if person.id == self.you)

    @property
    def unready(self) -> list[Person]:
        """Those whom a start would surprise. Someone who is away is not waited for."""
        seated = (each for each in self.people if each.seat is not None)
        return [each for each in seated if not (each.ready or each.hosting or each.away)]

    def person_at(self, seat: int) -> Person | None:
        return next((person for person in self.people if person.seat == seat), None)


class Sitter(Struct, frozen=True):
    name: Label = ""  # empty for the AI
    portrait: Word = ""


class Update(Message, frozen=True):
    match: Id
    game: Word
    number: Number
    names: tuple[Label, Label, Label, Label]
    scores: Annotated[tuple[Score, ...], Meta(max_length=4)]
    view: Raw
    results_from: Number  # how many results this connection has had already
    results: Annotated[tuple[Raw, ...], Meta(max_length=10_000)] = ()
    events: Annotated[tuple[Raw, ...], Meta(max_length=20)] = ()
    awaited: bool = False
    watching: bool = False
    clock: Number | None = None  # milliseconds left of this seat's turn
    shoulder: bool = False  # a spectator's view, with the hand of a player who has agreed
    # For each of `results`, whose round it was in each seat.
    played_by: Annotated[tuple[tuple[Sitter, Sitter, Sitter, Sitter], ...], Meta(max_length=10_000)] = ()


class Refused(Message, frozen=True):
    reason: Word
    rule: Word = ""


class Said(Message, frozen=True):
    who: Number
    text: Chat
    phrase: Word = ""


class MatchRecord(Message, frozen=True):
    match: Id
    record: Raw
    played_for: Annotated[tuple[Number, ...], Meta(max_length=10_000)] = ()  # rounds that do not count
    absent: Annotated[tuple[Number, ...], Meta(max_length=10_000)] = ()  # rounds that were not theirs
    seat: SeatNumber | None = None  # in which the others were


class RoundsSoFar(Message, frozen=True):
    """For a review between rounds. Unlike a `MatchRecord`, it is neither kept nor answered."""

    match: Id
    decided: Number  # how many deals the record has
    record: Raw
    played_for: Annotated[tuple[Number, ...], Meta(max_length=10_000)] = ()


class Farewell(StrEnum):
    OTHER_VERSION = auto()
    FULL = auto()
    PLAYING = auto()
    PIN_NEEDED = auto()
    WRONG_PIN = auto()
    TOO_MANY_TRIES = auto()
    OTHER_TABLE = auto()
    REMOVED = auto()
    REPLACED = auto()
    CLOSED = auto()
    LEFT = auto()
    STEPPED_OUT = auto()


class Goodbye(Message, frozen=True):
    reason: Word  # a Farewell, or one of a later version


# In datagrams


class Probe(Message, frozen=True, tag="search"):
    protocol: Number


class Notice(Message, frozen=True):
    protocol: Number
    table: Id
    port: Annotated[int, Meta(ge=1, le=65535)]
    game: Word
    host: Label = ""
    free: Annotated[int, Meta(ge=0, le=4)] = 0
    playing: bool = False
    pin: bool = False
    queue: bool = False  # someone with `evening` may join though no seat is free


FromGuest = (
    Hello
    | Ping
    | Sit
    | Rename
    | Wear
    | Ready
    | Act
    | GoOn
    | Autoplay
    | Say
    | Received
    | Leave
    | StepOut
    | Queue
    | GiveSeat
    | Look
    | Show
)
FromHost = Room | Ping | Update | Refused | Said | MatchRecord | RoundsSoFar | Goodbye


class OtherVersionError(JunkError):
    pass


class _Envelope(Struct):
    type: Word
    protocol: Number = PROTOCOL


class Reader(Generic[T]):
    """Reads any of some tagged Structs."""

    def __init__(self, kinds: Any) -> None:
        self._decoder: json.Decoder[T] = json.Decoder(kinds)
        self._tags = {kind.__struct_config__.tag for kind in get_args(kinds) or [kinds]}

    def read(self, data: bytes | Raw) -> T | None:
        """None for a type that a later version may have added. Raises JunkError."""
        envelope = decode(_ENVELOPE, data)
        if envelope.protocol != PROTOCOL:
            raise OtherVersionError
        return decode(self._decoder, data) if envelope.type in self._tags else None


def decode(decoder: "json.Decoder[T]", data: bytes | Raw) -> T:
    try:
        return decoder.decode(data)
    except (DecodeError, UnicodeError, RecursionError) as error:
        raise JunkError(str(error)) from error


def typed_pin(typed: str) -> str:
    """Takes spaces and full-width digits."""
    return "".join(unicodedata.normalize("NFKC", typed).split())[: limits.PIN]


def encode(message: Message) -> bytes:
    return json.encode(message)


def plain(text: str, limit: int) -> str:
    """On one line and without control characters. Empty if it would show nothing."""
    shown = one_line(text)[:limit]
    return "" if is_blank(shown) else shown


_ENVELOPE = json.Decoder(_Envelope)
FROM_GUEST: Reader[FromGuest] = Reader(FromGuest)
FROM_HOST: Reader[FromHost] = Reader(FromHost)
