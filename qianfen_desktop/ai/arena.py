"""Duplicate deals: each is played twice with the sides swapped, so that the luck of the cards cancels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.ai.selfplay import asking_order, chance_for
from qianfen_desktop.rules.game import SEATS, Action, View
from qianfen_desktop.rules.position import Position

# The position is for an outside program, which is sent the record. A level is given the view alone.
Entrant = Callable[[Position, View], Action | None]


def entrant(player: Player, seed: int) -> Entrant:
    """It plays as `advise` would with this seed, and so alike at both tables until they differ."""

    def act(position: Position, view: View) -> Action | None:
        advice = player(view, chance_for(view, seed))
        return None if advice is None else advice.action

    return act


@dataclass
class Timed:
    entrant: Entrant
    seconds: list[float] = field(default_factory=list)

    def __call__(self, position: Position, view: View) -> Action | None:
        start = perf_counter()
        action = self.entrant(position, view)
        if action is not None:
            self.seconds.append(perf_counter() - start)
        return action


def duplicate_gain(
    position: Position,
    side: Sequence[int],
    a: Entrant,
    b: Entrant,
    rng: Random,
    partner: Entrant | None = None,
) -> float:
    """What `a` wins a round from `b`, holding each side once. With a `partner` it has one seat."""
    results, races = [], rng.random()
    for seats in (side, [seat for seat in SEATS if seat not in side]):
        own = rng.choice(seats)
        table = [a if seat == own else (partner or a) if seat in seats else b for seat in SEATS]
        results.append(result_of(position, table, side[0], Random(races)))
    return (results[0] - results[1]) / 2


def solo_gain(position: Position, a: Entrant, b: Entrant, rng: Random) -> float:
    """How much better `a` does than `b` in one seat, with `b` in the other three."""
    own, races = rng.choice(SEATS), rng.random()
    table = [a if seat == own else b for seat in SEATS]
    return result_of(position, table, own, Random(races)) - result_of(position, [b] * 4, own, Random(races))


def mean_and_margin(gains: Sequence[float]) -> tuple[float, float]:
    """The margin is half the width of the 95% interval. It takes two gains or more."""
    return fmean(gains), _student(len(gains) - 1) * stdev(gains) / sqrt(len(gains))


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t. From 5 degrees on, the series is within 0.2%."""
    if freedom < 5:
        return (12.706, 4.303, 3.182, 2.776)[freedom - 1]
    return 1.96 + 2.372 / freedom + 2.823 / freedom**2 + 2.556 / freedom**3


def result_of(position: Position, table: Sequence[Entrant], seat: int, races: Random) -> float:
    """Plays the round out, and gives what it was worth to this seat."""
    while (match := position.match).in_round:
        views = (match.view(each) for each in asking_order(match, races))
        actions = (table[view.seat](position, view) for view in views if view.may_act)
        action = next(filter(None, actions), None)
        position = position.apply(action) if action else position.step()
    measure = measure_for(position.record.game)
    return measure.result_for(match.results[-1], seat) / measure.unit(match.view(seat))
