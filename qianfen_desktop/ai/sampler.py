"""Deals of the hidden cards, each exactly as often as a belief network expects it.

The network scores each further copy of a face in each hidden place, and each further card of a group there:
a class in Qianfen, a rank in Dianzi. A deal is as likely as e to the sum of its scores. Only the sizes of
the hands tie one group to another, so the odds of every split can be summed, and deals drawn from the sums.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.network import Array

_LEAST_ODDS = 1e-280  # below which a float is too coarse to draw by


class NoDealError(ValueError):
    """No deal agrees with the view, as in a lesson's made-up position."""


class Belief(NamedTuple):
    by_face: Array  # by table, place, face and the copies already held
    by_group: Array  # by table, place, group and the cards already held. The faces are in their groups' order


class _Splits(NamedTuple):
    """The ways that some cards can lie."""

    counts: Array  # by place and way
    odds: Array

    def scored(self, scores: Array) -> "_Splits":
        """`scores` is by place and the cards already held. The last goes for any more."""
        steps = scores.take(range(self.counts.max()), 1, mode="clip")
        totals = np.take_along_axis(np.pad(steps, ((0, 0), (1, 0))).cumsum(1, float), self.counts, 1).sum(0)
        return self._replace(odds=self.odds * np.exp(totals - totals.max()))


def sampled(belief: Belief, hidden: Array, room: list[int], deals: int, rng: np.random.Generator) -> Array:
    """Copies by place, face and deal, for the belief's one table.

    `hidden` has each card's face. Raises NoDealError.
    """
    if len(hidden) != sum(room):
        raise NoDealError
    (by_face,), (by_group,) = belief
    copies = np.bincount(hidden, minlength=by_face.shape[1])
    faces = [each[copies[each] > 0] for each in np.split(np.arange(len(copies)), by_group.shape[1])]
    groups = [
        _Pile([_shuffled(copies[face], len(room)).scored(by_face[:, face]) for face in its], room)
        for its in faces
    ]
    whole = _Pile([group.splits.scored(by_group[:, at]) for at, group in enumerate(groups)], room)
    found = np.zeros((len(room), len(copies), deals), np.int8)
    shares = whole.drawn(np.repeat(np.array(room)[:, None], deals, 1), rng)
    for its, group, share in zip(faces, groups, shares, strict=True):
        for face, counts in zip(its, group.drawn(share, rng), strict=True):
            found[:, face] = counts
    return found


@cache
def _shuffled(copies: int, places: int) -> _Splits:
    """The copies of one face, by chance alone."""
    orders = [np.bincount(order, minlength=places) for order in product(range(places), repeat=copies)]
    counts, odds = np.unique(orders, return_counts=True, axis=0)
    return _Splits(counts.T, odds)


class _Pile:
    """Several parts dealt together, into places with so much room. Raises NoDealError.

    A split is kept as a number, with a digit for each place but the last, so that splits add as numbers do.
    The last place gets the rest, even if in `splits` that is too many.
    """

    def __init__(self, parts: Sequence[_Splits], room: list[int]) -> None:
        cards = sum(int(part.counts[:, 0].sum()) for part in parts)
        most = np.minimum(room, cards)
        # Digits have room to spare, so a sum that overfills a place lands on a number without odds.
        # So does a difference that borrows, or that is negative and indexes from the end.
        shape = 2 * most[:-1] + 1
        self._units = np.append(shape.prod() // shape.cumprod(), 0)
        digits = np.indices(tuple(most[:-1] + 1)).reshape(len(shape), -1)
        numbers, size = self._units[:-1] @ digits, shape.prod()
        fitting = ((part, (part.counts <= most[:, None]).all(0)) for part in parts)
        self._parts = [_Splits(part.counts[:, fits], part.odds[fits]) for part, fits in fitting]
        self._odds = [np.bincount([0], [1.0], size)]  # of each number, before each part and after the last
        for counts, odds in self._parts:
            before = np.flatnonzero(self._odds[-1])
            sums = before[:, None] + self._units @ counts
            after = np.bincount(sums.ravel(), np.outer(self._odds[-1][before], odds).ravel(), size)[numbers]
            if not after.any():
                raise NoDealError
            self._odds.append(np.bincount(numbers, after / after.max(), size))
        found = self._odds[-1][numbers]
        self.splits = _Splits(np.vstack([digits, cards - digits.sum(0)])[:, found > 0], found[found > 0])

    def drawn(self, counts: Array, rng: np.random.Generator) -> list[Array]:
        """Each part's share of these counts, which are by place and deal."""
        left, shares = self._units @ counts, []
        for part, before in reversed(list(zip(self._parts, self._odds[:-1], strict=True))):
            numbers = self._units @ part.counts
            odds = (before[left[:, None] - numbers] * part.odds).cumsum(1)
            if odds[:, -1].min() < _LEAST_ODDS:
                raise NoDealError
            ways = (odds > odds[:, -1:] * rng.random((len(left), 1))).argmax(1)
            left = left - numbers[ways]
            shares.append(part.counts[:, ways])
        return shares[::-1]
