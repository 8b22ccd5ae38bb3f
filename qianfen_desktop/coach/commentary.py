"""What the coach says of a round. Each game finds the facts in a view, and puts each fact into words.

A view holds its round's whole public history, so nothing here keeps state.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple, Protocol

from qianfen_desktop.coach.ladder import Ladder
from qianfen_desktop.i18n import language, tr
from qianfen_desktop.rules.cards import Card, Cards, Suit
from qianfen_desktop.rules.refusal import Refusal

Namer = Callable[[int], str]


class Topic(Enum):
    HEADING = auto()
    EVENT = auto()
    PLAY = auto()
    RESULT = auto()
    HINT = auto()
    OBJECTION = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    topic: Topic
    title: str
    text: str = ""
    # Of a play: who made it, whose play is the best once it is down, and the points then in the trick.
    seat: int | None = None
    ahead: int | None = None
    points: int = 0


@dataclass(frozen=True, slots=True)
class Judgement:
    """Which of some plays wins, and for each play a sentence or two on how it stands."""

    winner: int
    reasons: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Question:
    plays: tuple[Cards, ...]  # the lead first
    trump: Suit | None = None


class QuestionKind(NamedTuple):
    lesson: str  # the one after which it can be answered
    ask: Callable[[Random], Question]


QuestionKinds = Mapping[str, QuestionKind]


class Commentator(Protocol):
    @property
    def questions(self) -> QuestionKinds:
        """For the drill: one kind for each rule that surprises a newcomer."""

    def facts(self, view: Any, public: bool = False) -> Sequence[Hashable]:
        """The round so far, oldest first. With `public`, only what all four seats know."""

    def remark(self, fact: Any, name: Namer) -> Remark: ...

    def ladder(self, view: Any) -> Ladder: ...

    def about_card(self, view: Any, card: Card) -> str:
        """Its rank, and how many unseen cards beat it."""

    def objection(self, view: Any, cards: Cards) -> Remark | None:
        """The rule that this selection breaks, and what may be played. None if it is legal or unfinished."""

    def judge(self, plays: Sequence[Cards], trump: Suit | None = None) -> Judgement:
        """A made-up trick under the usual rules, lead first. A throw is taken to stand."""


@dataclass(frozen=True, slots=True)
class TrickBegan:
    number: int  # from 1


def trick_heading(fact: TrickBegan) -> Remark:
    return Remark(Topic.HEADING, tr("Trick {n}", n=fact.number))


def objection_to(refusal: Refusal, why: str, way_out: str) -> Remark:
    title = tr("Not allowed (rule {rule})", rule=refusal.rule)
    return Remark(Topic.OBJECTION, title, sentences(why, way_out))


def points_added(added: int, total: int) -> str:
    if not added:
        return ""
    if added == total:
        return tr("It puts {n} points at stake.", n=added)
    return tr("It adds {n} points, making {total}.", n=added, total=total)


def sentences(*parts: str) -> str:
    return ("" if language() == "zh" else " ").join(filter(None, parts))


def capitalised(text: str) -> str:
    """To open a sentence. The names of cards keep their capitals."""
    return text[0].upper() + text[1:]


def listed(parts: Iterable[str]) -> str:
    return ("、" if language() == "zh" else ", ").join(parts)


def both(parts: Sequence[str]) -> str:
    """With "and" before the last."""
    if len(parts) < 2:
        return listed(parts)
    return tr("{some} and {last}", some=listed(parts[:-1]), last=parts[-1])


def ordinal(number: int) -> str:
    """Up to 20."""
    if language() == "zh":
        return f"第 {number}"
    return str(number) + {1: "st", 2: "nd", 3: "rd"}.get(number, "th")
