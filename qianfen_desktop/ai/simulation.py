"""Playing many rounds at once by the networks, for the search and for training.

A game's `Tables` is a named tuple of arrays, whose last axis is the table. It has `hands`, `turn`, `over`,
`between_tricks`, `taker` and `outcome`, which numbers the ways that a round can end.
Seat 0 is the dealer or the banker.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import numpy as np

from qianfen_desktop.ai.network import Array, Network, network

Tables = Any
_Rows = TypeVar("_Rows", bound=tuple[Array, ...])
_BEAM = 12  # unfinished actions that are followed up
PLACES = np.arange(4)[:, None]  # a column of the seats


class Options(NamedTuple):
    """The moves worth making: at least one for each table, in the order of the tables."""

    rows: Array  # the table of each
    moves: Array

    @property
    def sizes(self) -> Array:
        return np.bincount(self.rows)

    def at(self, wanted: Array) -> "Options":
        """Those of the flagged tables, which are numbered afresh."""
        kept = np.flatnonzero(wanted[self.rows])
        return Options((np.cumsum(wanted) - 1)[self.rows[kept]], self.moves[kept])

    def best(self, scores: Array) -> Array:
        """For each table, the index of an option with its highest score."""
        tops = np.flatnonzero(scores == self._each(np.maximum, scores))
        best = np.empty(self.rows[-1] + 1, int)
        best[self.rows[tops]] = tops
        return best

    def log_chances(self, scores: Array) -> Array:
        scores = scores - self._each(np.maximum, scores)
        return scores - np.log(self._each(np.add, np.exp(scores)))

    def _each(self, operation: np.ufunc, values: Array) -> Array:
        sizes = self.sizes
        return operation.reduceat(values, np.cumsum(sizes) - sizes)[self.rows]


class Simulator(NamedTuple):
    game: str
    sides: Array  # by seat: 1 on seat 0's side, and else -1
    options: Callable[[Tables], Options]
    play: Callable[[Tables, Array], Tables]  # a move at each table
    policy: Callable[[Network, Tables, Options], Array]  # a score for each option, from what its seat knows
    critic: Callable[[Network, Tables], Array]  # a score for each outcome, with every hand open

    def network(self, role: str) -> Network:
        return network(f"{self.game}-{role}")

    def favourites(self, table: Tables, unfinished: Callable[[Tables], Array]) -> list[tuple[Array, float]]:
        """The policy's actions at one table, likeliest first: the hand that each leaves, and its chance.

        An action of several moves has the chances of all the orders that make it.
        """
        seat, tables = table.turn[0], table
        chances: Array = np.ones(1)
        found: list[tuple[Array, float]] = []
        while True:
            options = self.options(tables)
            scores = self.policy(self.network("policy"), tables, options)
            tables = self.play(some(tables, options.rows), options.moves)
            hands = tables.hands[..., seat, :].T
            firsts = same = np.arange(len(hands))
            if len(chances) > 1:
                _, firsts, same = np.unique(hands, return_index=True, return_inverse=True, axis=0)
            chances = np.bincount(same.ravel(), chances[options.rows] * np.exp(options.log_chances(scores)))
            going = unfinished(tables)[firsts]
            found += zip(hands[firsts[~going]], chances[~going].tolist(), strict=True)
            if not going.any():
                return sorted(found, key=lambda each: -each[1])
            best = np.argsort(-chances[going])[:_BEAM]
            tables, chances = some(tables, firsts[going][best]), chances[going][best]

    def play_on(self, tables: Tables) -> Tables:
        """The policy's first choice at each table. It is not asked about a forced move."""
        options = self.options(tables)
        free = options.sizes > 1
        scores = np.zeros(len(options.rows), np.float32)
        if free.any():
            scores[free[options.rows]] = self.policy(
                self.network("policy"), some(tables, free), options.at(free)
            )
        return self.play(tables, options.moves[options.best(scores)])


def listed(words: Array) -> Options:
    """From a row of 64-bit words for each table, with a bit for each move."""
    flags = np.unpackbits(np.ascontiguousarray(words, "<i8").view(np.uint8), bitorder="little")
    return Options(*np.divmod(np.flatnonzero(flags.view(bool)), 64 * words.shape[1]))


def some(tables: _Rows, which: Array) -> _Rows:
    """By index, or by a flag for each."""
    which = np.flatnonzero(which) if which.dtype == bool else which
    return type(tables)(*(field.take(which, -1) for field in tables))


def joined(several: Sequence[_Rows]) -> _Rows:
    return type(several[0])(*(np.concatenate(fields, -1) for fields in zip(*several, strict=True)))


def of_seat(by_seat: Array, seat: Array) -> Array:
    """Each table's entry for its seat, or for each of its column of seats."""
    tables = by_seat.shape[-1]
    return by_seat.take(seat * tables + np.arange(tables))


def count(cards: Array) -> Array:
    """The bits that are set."""
    return np.bitwise_count(cards).view(np.int8)


def lowest(cards: Array) -> Array:
    return cards & -cards
