"""The expert searches asks, gifts and plays. It bids as `normal` does."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import islice
from random import Random

from qianfen_desktop.ai import search
from qianfen_desktop.ai.advice import Advice, Estimate, by_guess
from qianfen_desktop.ai.dianzi import normal
from qianfen_desktop.ai.dianzi.belief import deals
from qianfen_desktop.ai.dianzi.networks import SIMULATOR
from qianfen_desktop.ai.dianzi.reading import after, combination_of, place_of
from qianfen_desktop.ai.dianzi.stock import Stock
from qianfen_desktop.ai.dianzi.tables import STAKES, WORTH
from qianfen_desktop.rules.cards import without
from qianfen_desktop.rules.dianzi.holdings import dianzi_in
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import LEAVE, Action

TUNING = search.Tuning(deals=400, horizon=24, trust=0.006)  # in stakes for one defender
_MOST_CANDIDATES = 5
_BIDDERS_ERROR = 0.3  # stakes, at a guess


def effect(view: DianziView, action: Action) -> Hashable:
    """The same for actions that differ only in suits that do not matter."""
    left = view.hand + action.cards if action.do == "ask" else without(view.hand, action.cards)
    play = combination_of(view, action.cards) if action.do == "play" else None
    suits = tuple(dianzi_in(left)) if view.rules.dianzi_suits else ()
    return action.do, play and play.kind, Stock.of(left), suits


def choose(view: DianziView, rng: Random, effort: float) -> Advice:
    if view.phase is Phase.BIDDING:
        return normal.advise(view, rng)
    return Advice(search.chosen(decision(view), candidates(view), rng, effort))


def evaluate(view: DianziView, rng: Random, effort: float, also: Sequence[Action] = ()) -> list[Estimate]:
    if any(action.do == LEAVE for action in also):
        return []
    if view.phase is Phase.BIDDING:
        stake = view.rules.stake
        return by_guess(
            {bid: stake * worth for bid, worth in normal.bids(view).items()}, stake * _BIDDERS_ERROR
        )
    return search.estimates(decision(view), candidates(view), also, partial(effect, view), rng, effort)


def candidates(view: DianziView) -> dict[Action, float]:
    return dict(islice(normal.favourites(view), _MOST_CANDIDATES))


def decision(view: DianziView) -> search.Decision:
    seat, robbed = place_of(view, view.seat), int(view.robbed)
    side = SIMULATOR.sides[seat]
    return search.Decision(
        SIMULATOR,
        TUNING,
        seat,
        partial(deals, view),
        partial(after, view),
        worth=side * WORTH[robbed],
        score=(-1 if seat else 3) * view.rules.stake * STAKES[robbed],
        wins=side * STAKES[robbed] > 0,
        in_play=view.phase is Phase.PLAYING,
    )
