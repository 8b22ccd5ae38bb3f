"""Why one move beats another: facts that the seat can check at the table, then the search's figures.

The facts come from the view alone, so they hold whichever player chose the move, and betray no hidden card.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from unicodedata import east_asian_width

from qianfen_desktop.ai.advice import Estimate, Odds
from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.coach.commentary import Namer, sentences
from qianfen_desktop.coach.games import reasoner_for
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.game import Action, View

PHONE_WIDTH = 132  # three lines on a 360-pixel phone, in Latin letters
_MOST_FACTS = 4
_ERRORS = 2  # standard errors by which a move must trail to be called worse
_TELLING = 0.1  # the least difference between two chances that is mentioned
_WORTH_SAYING = 0.45  # the least chance of the trick that speaks for a move on its own
_SPACE_IN_CHINESE = re.compile(r"(?<=[\u3000-\u9fff，：；]) (?=[\u3000-\u9fff，：；])")
_LATIN_IN_CHINESE = re.compile(r"(?<=[\u4e00-\u9fff])(?=[A-Za-z])|(?<=[A-Za-z0-9])(?=[\u4e00-\u9fff])")


@dataclass(frozen=True, slots=True)
class Explanation:
    facts: tuple[str, ...]
    crux: str  # the fact that is said however little room there is
    chances: tuple[str, ...] = ()
    gain: str = ""

    @property
    def parts(self) -> tuple[str, ...]:
        return (*self.facts, *self.chances, *filter(None, [self.gain]))

    @property
    def full(self) -> str:
        return tidy(sentences(*self.parts))

    def within(self, room: int) -> str:
        """The crux, and as much more as fits."""
        said, rest = [self.crux], [each for each in self.facts if each != self.crux]
        for part in (*rest[:1], *self.chances[:1], *rest[1:], *self.chances[1:]):
            if width(tidy(sentences(*said, part))) <= room:
                said.append(part)
        return tidy(sentences(*(part for part in self.parts if part in said)))


def why(
    game: str,
    view: View,
    better: Action,
    worse: Action | None,
    name: Namer,
    estimates: Sequence[Estimate] = (),
) -> Explanation:
    """Said to the seat of `view`. Without `worse`, it tells what speaks for `better`."""
    reasoner, found = reasoner_for(game), {each.action: each for each in estimates}
    facts, crux = _facts(game, view, better, worse, name)
    best, other = found.get(better), found.get(worse) if worse else None
    chances = tuple(_chances(game, view, best, other)) if best else ()
    rival, gain, admission = reasoner.mention(view, worse) if worse else "", "", ""
    if best and other and (loss := shortfall(game, view, best, other)):
        gain = tr(
            "On average, {other} would cost you {amount}.", amount=reasoner.amount(view, loss), other=rival
        )
    if not crux and not any(rival in each for each in chances):
        admission = tr("No simple count tells the two apart: this is the expert's judgement.")
    return Explanation(facts, crux or facts[0], chances, sentences(admission, gain))


def move_name(game: str, view: View, action: Action) -> str:
    return reasoner_for(game).move_name(view, action)


def mention(game: str, view: View, action: Action) -> str:
    """As `move_name`, for the middle of a sentence."""
    return reasoner_for(game).mention(view, action)


def shortfall(game: str, view: View, best: Estimate, other: Estimate) -> float:
    """How far `other` trails, or 0 if that is too little to matter or may be chance."""
    least = max(_ERRORS * max(best.gap_error, other.gap_error), measure_for(game).noticeable(view) / 3)
    return loss if (loss := best.mean - other.mean) > least else 0.0


def width(text: str) -> int:
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)


def tidy(text: str) -> str:
    """Chinese sets a card's symbol and a Latin name off with spaces, but not a joker's name."""
    return _LATIN_IN_CHINESE.sub(" ", _SPACE_IN_CHINESE.sub("", text))


def _facts(
    game: str, view: View, better: Action, worse: Action | None, name: Namer
) -> tuple[tuple[str, ...], str]:
    """A few, and the first that tells the moves apart: it would not be said for `worse` as well."""
    reasoner = reasoner_for(game)
    facts = list(dict.fromkeys(filter(None, reasoner.facts(view, better, worse, name))))
    if worse is None:
        return tuple(facts[:_MOST_FACTS]), facts[0]
    shared = set(reasoner.facts(view, worse, better, name))
    crux = next((each for each in facts if each not in shared), "")
    if crux in facts[_MOST_FACTS:]:
        facts[_MOST_FACTS - 1] = crux
    del facts[_MOST_FACTS:]
    # What names the worse move comes last, so that "it" can only be the better one.
    facts.sort(key=lambda each: reasoner.move_name(view, worse).lower() in each.lower())
    return tuple(facts), crux


def _chances(game: str, view: View, best: Estimate, other: Estimate | None) -> Iterator[str]:
    """Those that speak for `best`: of the trick, and of whichever goal of the round differs most."""
    reasoner = reasoner_for(game)
    ours, theirs = best.odds, other.odds if other else Odds()
    rival = reasoner.mention(view, other.action) if other else ""
    sure = reasoner.takes_trick(view, best.action)
    if other and _lead(ours.trick, theirs.trick) > 0:
        yield tr(
            "This way your side takes the trick {often}; with {other}, {otherwise}.",
            often=_often(ours.trick, sure),
            other=rival,
            otherwise=_often(theirs.trick, reasoner.takes_trick(view, other.action)),
        )
    elif sure is None and (ours.trick or 0) >= _WORTH_SAYING and not _lead(ours.trick, theirs.trick):
        yield tr("This way your side takes the trick {often}.", often=_often(ours.trick))
    goals = (
        (_lead(ours.round, theirs.round), "round", ours.round, theirs.round),
        (_lead(ours.sweep, theirs.sweep) * reasoner.sweep_sign(view), "sweep", ours.sweep, theirs.sweep),
    )
    lead, goal, one, another = max(goals, key=lambda each: each[0])
    if lead > 0:
        event = reasoner.goal_text(view, goal, _often(one))
        yield tr("{event}; with {other}, {otherwise}.", event=event, other=rival, otherwise=_often(another))


def _lead(one: float | None, another: float | None) -> float:
    """0 where either is unknown, or they would sound alike."""
    if one is None or another is None or round(10 * one) == round(10 * another):
        return 0.0
    return one - another if abs(one - another) >= _TELLING else 0.0


def _often(chance: float | None, sure: bool | None = None) -> str:
    """Samples never prove a certainty: only counting does."""
    if sure is not None:
        return tr("for certain") if sure else tr("never")
    tenths = round(10 * (chance or 0))
    if tenths in (0, 10):
        return tr("almost always") if tenths else tr("almost never")
    return trn("about once in 10", "about {n} times in 10", tenths)
