"""The expert's search: each candidate is played on by the policy, on the same sampled deals, until the critic
can foretell the end."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import log
from random import Random
from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.advice import Estimate, Odds
from qianfen_desktop.ai.network import Array, chances
from qianfen_desktop.ai.sampler import NoDealError
from qianfen_desktop.ai.simulation import Simulator, Tables, joined, some
from qianfen_desktop.rules.game import Action

_FEWEST_DEALS = 6
_MOST_AT_ONCE = 1000  # deals, so that memory does not grow with the effort
_FULL_HORIZON_FROM = 0.1  # of effort
_STAGES = (80, 260)  # deals, after which candidates that trail clearly are dropped
_ERRORS_TO_DROP = 1.3
_WORTH, _SCORE, _WIN, _SWEEP, _TRICK = range(5)  # what is noted of each deal
_LEAST_CHANCE = 1e-6  # that the policy is taken to give a move


class Tuning(NamedTuple):
    """How a game is searched."""

    deals: int  # at an effort of 1
    horizon: int  # moves that the policy plays on
    trust: float  # in the policy: the worth of e times its chance


@dataclass(frozen=True)
class Decision:
    simulator: Simulator
    tuning: Tuning
    seat: int  # at the simulator's table
    deal: Callable[[int, np.random.Generator], Tables]  # up to so many. Raises NoDealError
    act: Callable[[Tables, Action], Tables]
    # By outcome, for this seat.
    worth: Array  # what it plays for, in the units of `tuning`
    score: Array  # as the game's `result_for` counts it
    wins: Array
    sweep: int | None = None  # the outcome in which Qianfen's attackers take nothing
    in_play: bool = True  # there is a trick to take


def chosen(decision: Decision, candidates: Mapping[Action, float], rng: Random, effort: float) -> Action:
    """The candidates come with the policy's chances, likeliest first."""
    actions = list(candidates)
    if len(actions) == 1:
        return actions[0]
    priors = [decision.tuning.trust * log(max(chance, _LEAST_CHANCE)) for chance in candidates.values()]
    try:
        race = _Race(decision, actions, rng, effort, priors, kept=())
    except NoDealError:
        return actions[0]
    return actions[race.leader]


def estimates(
    decision: Decision,
    candidates: Iterable[Action],
    also: Sequence[Action],
    effect: Callable[[Action], Hashable],
    rng: Random,
    effort: float,
) -> list[Estimate]:
    """As `Expert.evaluate`. The first candidate and those in `also` are tried on every deal."""
    distinct = {effect(action): action for action in (*candidates, *also)}
    asked = {action: list(distinct).index(effect(action)) for action in also}
    actions = list(distinct.values())
    try:
        race = _Race(decision, actions, rng, effort, [0.0] * len(actions), {0, *asked.values()})
    except NoDealError:
        return []
    shown = asked | {action: at for at, action in enumerate(actions) if at not in asked.values()}
    found = {action: race.estimate(action, at) for action, at in shown.items()}
    return sorted(found.values(), key=lambda each: (-each.mean, shown[each.action] != race.leader))


class _Race:
    """`priors` are head starts. Those `kept` are never dropped. Raises NoDealError."""

    def __init__(
        self,
        decision: Decision,
        actions: Sequence[Action],
        rng: Random,
        effort: float,
        priors: Sequence[float],
        kept: Collection[int],
    ) -> None:
        self._decision, self._actions, self._priors = decision, actions, priors
        # With few deals, the critic's error is less than the luck of playing on.
        self._horizon = round(decision.tuning.horizon * min(1.0, effort / _FULL_HORIZON_FROM))
        self._notes = [np.empty((_TRICK + 1, 0)) for _ in actions]  # for each, a column for each deal
        running, self.leader = list(range(len(actions))), 0
        for deals in _batches(decision, effort, np.random.default_rng(rng.getrandbits(64))):
            self._try(running, deals)
            self.leader = max(running, key=lambda at: self._merit(at, running[0])[0])
            running = [at for at in running if at in kept or self._has_hope(at)]
            if len(running) == 1 and not kept:
                break

    def estimate(self, action: Action, at: int) -> Estimate:
        """A mean is reckoned from the leader's, lest a dropped candidate's own deals flatter it.

        None is put above the leader's: a move that scores more but is worth less is not the better one.
        """
        decision, means = self._decision, self._notes[at].mean(1).round(6).tolist()
        lead, gap_error = self._gap(self.leader, at, _SCORE)
        mean = float(self._notes[self.leader][_SCORE].mean()) - max(lead, 0.0)
        trick, sweep = (
            means[_TRICK] if decision.in_play else None,
            None if decision.sweep is None else means[_SWEEP],
        )
        error = _mean_and_error(self._notes[at][_SCORE])[1]
        return Estimate(action, mean, error, gap_error, Odds(trick, means[_WIN], sweep))

    def _gap(self, one: int, other: int, row: int) -> tuple[float, float]:
        """How far `one` leads on the deals that both were tried on, and the standard error of that."""
        ones, others = self._notes[one][row], self._notes[other][row]
        return _mean_and_error(ones[: len(others)] - others[: len(ones)])

    def _merit(self, at: int, other: int) -> tuple[float, float]:
        """Its lead in worth with the policy's opinion counted in, and the standard error of that."""
        lead, error = self._gap(at, other, _WORTH)
        return lead + self._priors[at] - self._priors[other], error

    def _has_hope(self, at: int) -> bool:
        lead, error = self._merit(at, self.leader)
        return at == self.leader or lead + _ERRORS_TO_DROP * error > 0

    def _try(self, running: list[int], deals: Tables) -> None:
        decision, sides = self._decision, self._decision.simulator.sides
        tables = joined([decision.act(deals, self._actions[at]) for at in running])
        ends, takers = played_on(decision.simulator, tables, self._horizon, len(decision.worth))
        results = np.array([decision.worth, decision.score, decision.wins]) @ ends.T
        notes = np.vstack([results, ends[:, decision.sweep or 0], sides[takers] == sides[decision.seat]])
        for at, more in zip(running, np.split(notes, len(running), 1), strict=True):
            self._notes[at] = np.hstack([self._notes[at], more])


def _batches(decision: Decision, effort: float, rng: np.random.Generator) -> Iterator[Tables]:
    wanted = max(_FEWEST_DEALS, round(decision.tuning.deals * effort))
    for done in range(0, wanted, _MOST_AT_ONCE):
        deals = decision.deal(min(wanted - done, _MOST_AT_ONCE), rng)
        count = len(deals.turn)
        if not done and 2 * count < _FEWEST_DEALS:  # a rare history, which few deals fit
            deals = decision.deal(_MOST_AT_ONCE // 4, rng)
            count = len(deals.turn)
        # A stage has a fixed cost, so none is made for a few deals.
        stages = [stage for stage in _STAGES if not done and 1.5 * stage < count]
        yield from (some(deals, part) for part in np.split(np.arange(count), stages))


def played_on(simulator: Simulator, tables: Tables, horizon: int, outcomes: int) -> tuple[Array, Array]:
    """For each table the chance of each outcome, and who takes the trick that is on it."""
    ends, takers = np.zeros((len(tables.turn), outcomes)), np.full(len(tables.turn), -1)
    where, stopped, moves = np.arange(len(takers)), [], 0
    while True:
        over = tables.over
        taken = (takers[where] < 0) & (tables.between_tricks | over)
        takers[where[taken]] = tables.taker[taken]
        ends[where[over], tables.outcome[over]] = 1
        # The critic judges best between tricks, but a long one is not waited for.
        stops = ~over & (takers[where] >= 0) & (moves + 3 * tables.between_tricks >= horizon + 3)
        if stops.any():
            stopped.append((where[stops], some(tables, stops)))
        going = ~(over | stops)
        if not going.any():
            break
        where, moves = where[going], moves + 1
        tables = simulator.play_on(tables if going.all() else some(tables, going))
    if stopped:
        places, left = zip(*stopped, strict=True)
        ends[np.concatenate(places)] = chances(simulator.critic(simulator.network("critic"), joined(left)))
    return ends, takers


def _mean_and_error(values: Array) -> tuple[float, float]:
    return float(values.mean()), float(values.std() / np.sqrt(max(1, len(values) - 1)))
