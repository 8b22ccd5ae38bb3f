"""All that one seat sees and may do, as plain data. Each front end decides where things lie."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from typing import Any, NamedTuple

import msgspec

from qianfen_desktop.present.face import Face, Held
from qianfen_desktop.present.reports import Summary
from qianfen_desktop.present.sounds import Sound, Speech
from qianfen_desktop.rules.cards import Card, Cards, Suit
from qianfen_desktop.rules.game import Action


class Place(IntEnum):
    """A seat as the viewer sees it. Play goes counter-clockwise."""

    BOTTOM = 0
    RIGHT = 1
    TOP = 2
    LEFT = 3


class Tone(StrEnum):
    QUIET = auto()
    PLAIN = auto()
    GOOD = auto()
    WARNING = auto()


@dataclass(frozen=True, slots=True)
class Note:
    text: str
    tone: Tone = Tone.PLAIN


class Power(StrEnum):
    """How far some cards stand above ordinary ones."""

    NONE = auto()
    HIGH = auto()
    HIGHEST = auto()


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    power: Power = Power.NONE
    own: bool = False  # of a group that the player made


@dataclass(frozen=True, slots=True)
class Group:
    """Cards of the viewer's hand that belong together."""

    faces: tuple[Face, ...]
    label: Label | None = None
    picks: tuple[Held, ...] = ()  # what a click on the label touches


class ZoneKind(StrEnum):
    HAND = auto()  # one that the viewer cannot play from
    DECK = auto()
    KITTY = auto()
    CUT = auto()
    CALL = auto()
    BURIED = auto()
    PLAY = auto()
    BEATEN = auto()
    SAID = auto()  # words alone
    ASKED = auto()
    GIVEN = auto()
    REMINDER = auto()  # words alone


@dataclass(frozen=True, slots=True)
class Zone:
    kind: ZoneKind
    faces: tuple[Face, ...] = ()
    place: Place | None = None  # whose the cards are, or were
    caption: Note | None = None
    goes_to: Place | None = None  # who is about to take them


@dataclass(frozen=True, slots=True)
class Bubble:
    """What a seat has just said."""

    number: int  # a front end speaks it when this is new
    text: str
    reaction: str = ""  # a drawing, in place of the text
    speech: Speech | None = None


@dataclass(frozen=True, slots=True)
class Plate:
    place: Place
    name: str
    portrait: str
    role: str  # its side, or what it is to the viewer
    count: str  # of its cards, or the place in which it went out
    ours: bool
    to_move: bool
    badge: str = ""
    figure: str = ""
    alarm: str = ""  # the seat is about to go out
    status: str = ""  # why its person is not playing
    bubble: Bubble | None = None
    level: str = ""  # of an AI, where they differ


@dataclass(frozen=True, slots=True)
class Tally:
    """The round's points so far against the line that matters."""

    text: str
    points: int
    line: int
    heading: str
    suit: Suit | None = None
    detail: str = ""  # after the heading and the suit
    note: str = ""
    cards: Cards = ()


@dataclass(frozen=True, slots=True)
class RankOut:
    rank: str
    count: int
    whole: tuple[Suit, ...]  # the suits of which one hand could hold every copy


@dataclass(frozen=True, slots=True)
class SuitOut:
    suit: Suit
    trump: bool  # it stands for all trumps
    cards: tuple[Note, ...]  # strongest first. Those with points are in a good tone


@dataclass(frozen=True, slots=True)
class Void:
    """The suits that a seat has run out of."""

    place: Place
    text: str
    suits: tuple[SuitOut, ...]


@dataclass(frozen=True, slots=True)
class Tracker:
    """The card counter: what is still out, by rank or by suit."""

    title: str
    points: str  # in a word, for a front end that has no room for the title
    legend: str = ""
    ranks: tuple[RankOut, ...] = ()
    suits: tuple[SuitOut, ...] = ()
    voids: tuple[Void, ...] = ()


@dataclass(frozen=True, slots=True)
class Meter:
    text: str
    value: int
    target: int
    ours: bool


@dataclass(frozen=True, slots=True)
class Header:
    game: str = ""
    round: str = ""
    facts: tuple[str, ...] = ()
    meters: tuple[Meter, ...] = ()
    switches: tuple[tuple[str, str], ...] = ()  # a name in the settings, and its label
    has_last_trick: bool = False

    @property
    def title(self) -> str:
        return " · ".join(filter(None, (self.game, self.round)))


class Command(StrEnum):
    HINT = auto()
    TAKE_BACK = auto()
    GO_ON = auto()
    UNDO = auto()  # the last `Rearrange`
    CLAIM_REST = auto()


class Rearrange(NamedTuple):
    """How the hand is to lie, in its game's own notation, and what is then selected."""

    arrangement: str
    selected: tuple[Held, ...] = ()


@dataclass(frozen=True, slots=True)
class Choice:
    """A button. Each meaning has its own name."""

    name: str
    text: str
    does: Action | Command | Rearrange
    enabled: bool = True
    primary: bool = False  # Enter presses it
    keys: tuple[str, ...] = ()
    suit: Suit | None = None  # drawn before the text


@dataclass(frozen=True, slots=True)
class GridCell:
    card: Card
    description: str
    held: int
    chosen: int
    enabled: bool
    label: Label | None


@dataclass(frozen=True, slots=True)
class CardGrid:
    """For choosing cards that are not in the hand."""

    title: str
    legend: str
    columns: tuple[tuple[GridCell, ...], ...]

    @property
    def cards(self) -> Cards:
        return tuple(cell.card for column in self.columns for cell in column)


class Emblem(StrEnum):
    """The files in assets/art/emblems."""

    RUFF = auto()
    BOMB = auto()
    DIANZI = auto()
    TAKEOVER = auto()
    SHUT_OUT = auto()
    FULL_CUT = auto()


@dataclass(frozen=True, slots=True)
class Flourish:
    """A short moment of its own. A round's summary waits for it."""

    emblem: Emblem
    text: str
    place: Place | None = None  # None for the whole table


@dataclass(frozen=True, slots=True)
class Cue:
    """What marks an event, once."""

    sound: Sound | None = None
    spoken: str = ""  # for a screen reader
    flourish: Flourish | None = None
    turn: bool = False  # the viewer's has just come
    speech: tuple[Speech, ...] = ()


@dataclass(frozen=True, slots=True)
class Screen:
    header: Header
    tally: Tally
    plates: tuple[Plate, ...]
    zones: tuple[Zone, ...]
    hand: tuple[Group, ...]
    note: Note | None  # the message line
    choices: tuple[Choice, ...]
    stacked: bool = False  # the hand's groups are columns
    dealing: bool = False  # new cards come from the middle
    tracker: Tracker | None = None
    grid: CardGrid | None = None
    automatic: Action | None = None  # taken for the player after a moment
    summary: Summary | None = None  # of a round that is over. The screen's choices belong to it
    tools: tuple[Choice, ...] = ()  # for the hand itself: only those that apply now
    my_turn: bool = False
    secret_turn: bool = False  # nobody in the room may hear that it has come
    watching: bool = False
    cue: Cue = Cue()
    cue_number: int = 0  # a front end gives the cue when this changes
    large: bool = False  # big print


def as_json(data: object) -> Any:
    """A screen, or any part of one, in JSON's types. A card is its name."""
    return msgspec.to_builtins(data, enc_hook=str)
