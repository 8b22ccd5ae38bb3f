"""Cards as 52 bits, four for each rank from the 3 to the 2.

The simulator needs them in one 64-bit word, so these are narrower than a `Stock`'s and do not mix with them.

A *tally* has each rank's count there, and its *marks* have only the lowest of the four set or not.
A set of *faces* has a bit for each suit, from ♦ to ♠.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.simulation import lowest
from qianfen_desktop.rules.cards import SUITED_CARDS, Card
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, STRENGTHS, in_order

RANKS = len(STRENGTHS)
FACES = in_order(SUITED_CARDS)
FACE = {card: at for at, card in enumerate(FACES)}
ONES = sum(1 << 4 * rank for rank in range(RANKS))


def tally_of_cards(cards: Iterable[Card]) -> int:
    return sum(1 << (FACE[card] & ~3) for card in cards)


def faces_of(cards: Iterable[Card]) -> int:
    return sum({1 << FACE[card] for card in cards})


def tally_of(faces: Array) -> Array:
    halves = faces - (faces >> 1 & 5 * ONES)
    return (halves & 3 * ONES) + (halves >> 2 & 3 * ONES)


def at_least(cards: Array, depth: Array) -> Array:
    """The marks of the ranks that have so many, from 1 to 8."""
    return ((cards & 7 * ONES) + (8 - depth) * ONES | cards) >> 3 & ONES


def by_rank(cards: Array) -> Array:
    """The counts, on a new first axis."""
    pairs = np.moveaxis(np.ascontiguousarray(cards, "<i8")[..., None].view(np.uint8), -1, 0)[:7].copy()
    return np.stack([pairs & 15, pairs >> 4], 1).reshape(-1, *cards.shape)[:RANKS]


def below_highest(marks: Array) -> Array:
    for shift in (4, 8, 16, 32):
        marks = marks | marks >> shift
    return marks >> 4


def fives(cards: Array) -> Array:
    """The points of a tally, divided by five."""
    return (cards >> 8 & 15) + 2 * ((cards >> 28 & 15) + (cards >> 40 & 15))


class Split(NamedTuple):
    """A quick split of a hand's loose cards into plays, each marked at its top rank."""

    singles: Array
    pairs: Array
    bigger: Array
    bombs: Array

    @staticmethod
    def of(loose: Array, runnable: Array) -> "Split":
        bombs = at_least(loose, SHORTEST_BOMB)
        plain = loose & ~(bombs * 15)
        odd, even = plain & ONES, plain >> 1 & ONES
        pairs, triples, quads = even & ~odd, even & odd, plain >> 2 & ONES
        starts = pairs & pairs >> 4 & (pairs & runnable) >> 8
        pair_runs, pairs = starts << 8 & ~(starts << 4), pairs & ~(starts | starts << 4 | starts << 8)
        starts = triples & (triples & runnable) >> 4
        triple_runs, triples = starts << 4 & ~starts, triples & ~(starts | starts << 4)
        wings = lowest(pairs & pairs >> 4)
        pairs &= ~(wings * 17 * (starts & ~(starts << 4 | starts >> 4) > wings))
        spare = triples
        for _ in range(2):  # full houses
            pair = lowest(pairs)
            triple = lowest(spare & -pair)
            pairs, spare = pairs ^ pair * (triple != 0), spare ^ triple
        quads &= ~((quads & runnable) >> 4)
        return Split(odd & ~even, pairs, pair_runs | triple_runs | triples | quads, bombs)

    @property
    def plays(self) -> Array:
        """All but the bombs."""
        return self.singles | self.pairs | self.bigger

    def within(self, ranks: Array) -> Array:
        """The plays that lie in these marks, which have a row each for singles, pairs and the rest."""
        return self.singles & ranks[0] | self.pairs & ranks[1] | self.bigger & ranks[2]
