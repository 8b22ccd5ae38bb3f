"""Thousands of tables at which the policy plays itself, its past selves, erratic players and beginners."""

from typing import NamedTuple, Protocol

import numpy as np

from qianfen_desktop.ai.network import Array, Network
from qianfen_desktop.ai.sampler import Belief
from qianfen_desktop.ai.simulation import PLACES, Options, Simulator, Tables, joined, of_seat, some
from tools.training.learning import Learner

TABLES, STEPS = 4096, 24  # a lap plays so many moves at so many tables
_LEARNER, _PAST, _ERRATIC, _BEGINNER = range(4)
_MIXED_TABLES = 0.35  # the share that have other styles
_MIX = (0.6, 0.2, 0.1, 0.1)  # of the seats there, by style
_SLIPS = 0.25  # of an erratic seat's moves


class Game(Protocol):
    simulator: Simulator
    opener: Learner  # the caller or the bidder

    def deal(self, count: int, critic: Network, pace: float) -> Tables:
        """About so many, bid or called for by the opener, which learns from them meanwhile."""

    def worth(self, tables: Tables) -> Array:
        """Of each outcome at each table, to seat 0's side."""

    def belief(self, net: Network, tables: Tables) -> Belief:
        """Of the seat on turn."""

    def hidden(self, tables: Tables) -> Array:
        """The truth: copies by table, place and face."""

    def habits(self, tables: Tables, options: Options) -> Array:
        """A beginner's score for each option."""


class Step(NamedTuple):
    """The decisions of one move at every table, and the rounds that it ended."""

    where: Array
    tables: Tables
    options: Options
    chosen: Array  # of the options
    log_chances: Array
    learns: Array
    ended: Array
    ends: Tables


class Hall:
    """`critic` and `pace` are for the game's `deal`."""

    def __init__(self, game: Game, rng: np.random.Generator, critic: Network) -> None:
        self._game, self._rng = game, rng
        self._stock, self._styles = game.deal(TABLES, critic, 0), np.zeros((4, TABLES), int)
        self.tables = self._fresh(np.arange(TABLES), critic, 0)

    def stagger(self, policy: Network, critic: Network) -> None:
        """So that the tables do not go through their rounds in step."""
        for where in np.array_split(np.arange(TABLES), 2 * STEPS):
            self.step(policy, policy, critic, 0)
            self._restart(where, critic, 0)

    def _fresh(self, where: Array, critic: Network, pace: float) -> Tables:
        while len(self._stock.turn) <= len(where):
            self._stock = joined([self._stock, self._game.deal(1024, critic, pace)])
        first = np.arange(len(self._stock.turn)) < len(where)
        tables, self._stock = some(self._stock, first), some(self._stock, ~first)
        styles = self._rng.choice(4, (4, len(where)), p=_MIX) * (self._rng.random(len(where)) < _MIXED_TABLES)
        self._styles[:, where] = styles
        return tables._replace(careless=((styles >= _ERRATIC) << PLACES).sum(0))

    def _restart(self, where: Array, critic: Network, pace: float) -> None:
        for field, fresh in zip(self.tables, self._fresh(where, critic, pace), strict=True):
            field[..., where] = fresh

    def step(self, policy: Network, past: Network, critic: Network, pace: float) -> Step:
        simulator, rng, every = self._game.simulator, self._rng, self._game.simulator.options(self.tables)
        free = every.sizes > 1
        tables, options = some(self.tables, free), every.at(free)
        style = of_seat(self._styles, self.tables.turn)[free]
        scores = simulator.policy(policy, tables, options)
        if (old := style == _PAST).any():
            scores[old[options.rows]] = simulator.policy(past, some(tables, old), options.at(old))
        if (new := style == _BEGINNER).any():
            scores[new[options.rows]] = self._game.habits(some(tables, new), options.at(new))
        scores *= ((style != _ERRATIC) | (rng.random(len(style)) > _SLIPS))[options.rows]
        chosen = options.best(scores + rng.gumbel(size=len(scores)))
        moves = every.moves[np.cumsum(every.sizes) - 1]
        moves[free] = options.moves[chosen]

        after = simulator.play(self.tables, moves)
        ended = np.flatnonzero(after.over)
        self.tables = type(after)(*(field.copy() for field in after))
        self._restart(ended, critic, pace)
        decided = (
            np.flatnonzero(free),
            tables,
            options,
            chosen,
            options.log_chances(scores),
            style == _LEARNER,
        )
        return Step(*decided, ended, some(after, ended))
