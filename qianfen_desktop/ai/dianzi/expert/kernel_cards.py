"""Cards, hands and plays as machine integers.

Ranks run from 0 (the 3) to 12 (the 2), and each has four bits. A *tally* keeps a count in them. *Marks* are a
tally of zeros and ones. *Faces* have one bit for each suit, and a face's number is the place of its bit.
A *move* is the tally of its cards, with its kind and then its rank in the bits above. A pass is 0.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

ONES: Final = 0x1111111111111
CARDS: Final = 0xFFFFFFFFFFFFF
ACE: Final = 11
TWO: Final = 12
FACES: Final = 52

PASS: Final = 0
# A set's kind is its size.
SINGLE: Final = 1
PAIR: Final = 2
TRIPLE: Final = 3
QUAD: Final = 4
FULL_HOUSE: Final = 5
PAIR_RUN: Final = 6
TRIPLE_RUN: Final = 7
QUAD_RUN: Final = 8
BUTTERFLY: Final = 9
BOMB: Final = 10
DIANZI: Final = 11

# The thirteen marks leave thirteen different remainders by 53.
_RANK_OF: Final = vec[i64]([next((r for r in range(13) if 16**r % 53 == left), 0) for left in range(53)])


def mark(rank: i64) -> i64:
    return i64(1) << (rank << 2)


def above(rank: i64) -> i64:
    """The marks of all higher ranks."""
    return ONES & -(i64(2) << (rank << 2))


def count_of(tally: i64, rank: i64) -> i64:
    return tally >> (rank << 2) & 15


def at_least(tally: i64, depth: i64) -> i64:
    """Marks the ranks that are held so deep, for a depth from 1 to 8."""
    return ((tally & 7 * ONES) + (8 - depth) * ONES | tally) >> 3 & ONES


def size_of(tally: i64) -> i64:
    sums = (tally & 0xF0F0F0F0F0F0F) + (tally >> 4 & 0x0F0F0F0F0F0F)
    sums += sums >> 32
    sums += sums >> 16
    return sums + (sums >> 8) & 255


def how_many(marks: i64) -> i64:
    return (marks + (marks >> 28) & 0xFFFFFFF) * 0x1111111 >> 24 & 15


def lowest(marks: i64) -> i64:
    return _RANK_OF[(marks & -marks) % 53]


def up_to_highest(marks: i64) -> i64:
    marks |= marks >> 4
    marks |= marks >> 8
    marks |= marks >> 16
    return marks | marks >> 32


def highest(marks: i64) -> i64:
    return how_many(up_to_highest(marks)) - 1


def points_of(tally: i64) -> i64:
    return 5 * count_of(tally, 2) + 10 * (count_of(tally, 7) + count_of(tally, 10))


def move_of(kind: i64, rank: i64, cards: i64) -> i64:
    return cards | kind << 52 | rank << 56


def kind_of(move: i64) -> i64:
    return move >> 52 & 15


def rank_of(move: i64) -> i64:
    return move >> 56


def least(a: i64, b: i64) -> i64:
    return a if a < b else b


def when(condition: bool, value: i64) -> i64:
    """Or else 0. mypyc would box the result of `value if condition else 0`."""
    return value & -i64(condition)


def within(value: i64, top: i64) -> i64:
    return least(when(value > 0, value), top)


def tally_of(faces: i64) -> i64:
    return (faces & ONES) + (faces >> 1 & ONES) + (faces >> 2 & ONES) + (faces >> 3 & ONES)


@final
class Hand:
    """The faces that are held at least once, at least twice, and three times."""

    def __init__(self) -> None:
        self.once: i64 = 0
        self.twice: i64 = 0
        self.thrice: i64 = 0

    def become(self, other: "Hand") -> None:
        self.once = other.once
        self.twice = other.twice
        self.thrice = other.thrice

    def add(self, faces: i64) -> None:
        self.thrice |= self.twice & faces
        self.twice |= self.once & faces
        self.once |= faces

    def remove(self, faces: i64) -> None:
        self.once &= ~faces | self.twice
        self.twice &= ~faces | self.thrice
        self.thrice &= ~faces

    def add_all(self, cards: "Hand") -> None:
        self.add(cards.once)
        self.add(cards.twice)
        self.add(cards.thrice)

    def remove_all(self, cards: "Hand") -> None:
        self.remove(cards.once)
        self.remove(cards.twice)
        self.remove(cards.thrice)

    def loose(self) -> i64:
        """The tally of the cards that are in no dianzi."""
        return tally_of(self.once & ~self.thrice) + tally_of(self.twice & ~self.thrice)

    def dianzi(self) -> i64:
        return tally_of(self.thrice)


@final
class Chance:
    """Xorshift on 32 bits, so that nothing overflows and the interpreter draws the same numbers."""

    def __init__(self, seed: i64) -> None:
        self.state: i64 = seed % 0xFFFFFFFF + 1

    def below(self, bound: i64) -> i64:
        state = self.state
        state ^= state << 13 & 0xFFFFFFFF
        state ^= state >> 17
        state ^= state << 5 & 0xFFFFFFFF
        self.state = state
        return state * bound >> 32

    def fraction(self) -> float:
        return float(self.below(1 << 30)) / (1 << 30)
