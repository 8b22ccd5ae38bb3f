"""What has happened in a round of Qianfen, as one view tells it."""

from collections.abc import Iterator
from dataclasses import dataclass

from qianfen_desktop.coach.commentary import TrickBegan
from qianfen_desktop.rules.cards import Card, Cards, Suit
from qianfen_desktop.rules.qianfen.drawing import DRAWN_CARDS, deciding_card
from qianfen_desktop.rules.qianfen.house_rules import HouseRules
from qianfen_desktop.rules.qianfen.ranking import of_class
from qianfen_desktop.rules.qianfen.scoring import Finished, Redealt
from qianfen_desktop.rules.qianfen.tricks import Trick, Verdict, compare, played_by, spoilers, team_of
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView


@dataclass(frozen=True, slots=True)
class Drawing:
    first: int


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class KittyTurned:
    cards: Cards
    deciding: Card | None


@dataclass(frozen=True, slots=True)
class DealerNamed:
    seat: int
    first_round: bool
    called: bool
    learner: int | None


@dataclass(frozen=True, slots=True)
class Burial:
    seat: int
    rules: HouseRules
    cards: Cards  # empty unless the learner has buried them


@dataclass(frozen=True, slots=True)
class Led:
    seat: int
    cards: Cards
    trump: Suit
    partner_spoils: bool = True
    failed_throw: Cards = ()
    own_spoilers: Cards = ()  # the learner's cards that made the throw fail


@dataclass(frozen=True, slots=True)
class Followed:
    seat: int
    cards: Cards
    trump: Suit
    led: Suit
    best: Cards  # before this play
    verdict: Verdict
    ahead: int
    points: int  # in the trick, with this play
    shows_void: bool = False  # for the first time in this class
    may_revoke: bool = False


@dataclass(frozen=True, slots=True)
class TrickWon:
    seat: int
    points: int
    by_attackers: bool
    attackers_points: int
    first: bool


@dataclass(frozen=True, slots=True)
class Scored:
    result: Finished
    kitty_factor: int
    match_over: bool


Opening = Drawing | Called | KittyTurned | DealerNamed | Burial | Redealt
Fact = Opening | TrickBegan | Led | Followed | TrickWon | Scored


def round_facts(view: QianfenView, public: bool = False) -> list[Fact]:
    learner = None if public else view.seat
    result = view.results[-1] if view.round_over and view.results else None
    facts: list[Fact] = [*_opening(view, learner)]
    if isinstance(result, Redealt):
        return [*facts, result]
    if view.dealer is None or view.trump is None or view.phase in (Phase.DRAWING, Phase.OFFER):
        return facts
    facts.append(Burial(view.dealer, view.rules, () if public else view.buried))
    facts += _tricks(view, view.trump, view.dealer, learner)
    if result is not None:
        facts.append(Scored(result, view.rules.kitty_factor, view.over))
    return facts


def answers(trick: Trick, trump: Suit, may_revoke: bool, voids: set[tuple[int, Suit]]) -> Iterator[Followed]:
    """Every play but the lead. `voids` has the classes that seats have shown out of, and is added to."""
    lead, led = trick.plays[0].cards, trick.led_class(trump)
    for at, play in enumerate(trick.plays[1:], 1):
        best, after = Trick(trick.plays[:at]).ahead(trump).cards, Trick(trick.plays[: at + 1])
        shows_void = len(of_class(play.cards, led, trump)) < len(lead) and (play.seat, led) not in voids
        if shows_void:
            voids.add((play.seat, led))
        verdict, ahead = compare(play.cards, best, lead, trump), after.ahead(trump).seat
        yield Followed(
            play.seat, play.cards, trump, led, best, verdict, ahead, after.points, shows_void, may_revoke
        )


def _opening(view: QianfenView, learner: int | None) -> Iterator[Opening]:
    yield Drawing(view.first)
    if view.call is not None:
        yield Called(view.call.seat, view.call.card)
    if view.turned:
        yield KittyTurned(view.turned, deciding_card(view.turned))
    if view.trump is not None and view.dealer is not None:
        # Every round that counts scores something, so no score before this one makes it the first.
        scored_now = sum(view.results[-1].scored) if view.round_over else 0
        by_rule = view.first if view.call is None else view.call.seat
        first_round = sum(view.scores) == scored_now and view.dealer == by_rule
        yield DealerNamed(view.dealer, first_round, view.call is not None, learner)


def _tricks(view: QianfenView, trump: Suit, dealer: int, learner: int | None) -> Iterator[Fact]:
    tricks = [trick for trick in (*view.tricks, view.trick) if trick.plays]
    voids: set[tuple[int, Suit]] = set()
    collected = 0
    for index, trick in enumerate(tricks):
        lead, spoiled_by = trick.plays[0], Cards()
        if trick.failed_throw and learner is not None and _may_spoil(learner, lead.seat, view.rules):
            held = view.hand + played_by(learner, tricks[index:])
            spoiled_by = tuple(sorted(spoilers(trick.failed_throw, held, trump)))
        yield TrickBegan(index + 1)
        yield Led(
            lead.seat, lead.cards, trump, view.rules.partner_spoils_throw, trick.failed_throw, spoiled_by
        )
        yield from answers(trick, trump, view.rules.may_revoke, voids)
        if len(trick.plays) == len(view.counts):
            winner = trick.ahead(trump).seat
            by_attackers = team_of(winner) != team_of(dealer)
            collected += trick.points * by_attackers
            yield TrickWon(
                winner,
                trick.points,
                by_attackers,
                collected,
                first=index == 0 and len(lead.cards) < DRAWN_CARDS // 4,
            )


def _may_spoil(seat: int, thrower: int, rules: HouseRules) -> bool:
    return seat != thrower and (rules.partner_spoils_throw or team_of(seat) != team_of(thrower))
