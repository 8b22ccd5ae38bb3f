"""What the playout policy looks at, each thing graded from 0 to 7."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from qianfen_desktop.ai.dianzi.expert.kernel_cards import (
    BOMB,
    DIANZI,
    FULL_HOUSE,
    ONES,
    above,
    at_least,
    highest,
    how_many,
    kind_of,
    least,
    rank_of,
    when,
)
from qianfen_desktop.ai.dianzi.expert.kernel_table import ALL_POINTS, Table

HAND_GRADES: Final = vec[i64]([sum(cards > most for most in (0, 2, 5, 8, 12, 18, 26)) for cards in range(64)])
# By kind: the kind with all runs as one, and how many cards it has of the rank that is compared.
FAMILIES: Final = vec[i64]([0, 0, 1, 2, 3, 4, 5, 5, 5, 5, 6, 7])
DEPTHS: Final = vec[i64]([0, 1, 2, 3, 4, 3, 2, 3, 4, 3, 3, 3])
_WINNING_POINTS: Final = 155


def plays_in(loose: i64, runnable: i64) -> i64:
    """A quick split of the cards that are in no bomb: for each play, how deep it is, at its top rank."""
    plain = loose & ~(at_least(loose, 5) * 15)
    quads, triples = plain >> 2 & ONES, plain & plain >> 1 & ONES
    pairs, singles = plain >> 1 & ~plain & ONES, plain & ~(plain >> 1) & ONES
    linked = pairs & pairs >> 4 & (pairs & runnable) >> 8
    lone_pairs = pairs & ~(linked | linked << 4 | linked << 8)
    pairs &= ~(linked | linked << 4)
    linked = triples & (triples & runnable) >> 4
    lone_triples = triples & ~(linked | linked << 4)
    triples &= ~linked
    quads &= ~((quads & runnable) >> 4)
    while lone_triples and lone_pairs:
        pair = lone_pairs & -lone_pairs
        if pair < lone_triples & -lone_triples:
            pairs ^= pair
            lone_pairs ^= pair
        lone_triples &= lone_triples - 1
    return singles + 2 * pairs + 3 * triples + 4 * quads


def singles_among(plays: i64) -> i64:
    return plays & ~(plays >> 1) & ONES


def pairs_among(plays: i64) -> i64:
    return plays >> 1 & ~plays & ONES


def race_of(table: Table) -> i64:
    """0 or 1 once the points are settled; else by who leads in them, and whether a defender is out."""
    if table.won >= _WINNING_POINTS:
        return 0
    if table.lost > ALL_POINTS - _WINNING_POINTS:
        return 1
    lead = table.won - table.lost
    return 2 + i64(lead >= -30) + i64(lead >= 30) + when(table.gone > 0, 3)


def for_depth(depth: i64, one: i64, two: i64, three: i64, four: i64) -> i64:
    return when(depth == 1, one) | when(depth == 2, two) | when(depth == 3, three) | when(depth == 4, four)


def threat_to(move: i64, size: i64, reach: i64, deep: i64, feared: i64) -> i64:
    """0 to 3 by how many ranks may beat an ordinary move; 4 and 5 for bombs, 6 and 7 for dianzi."""
    kind, rank = kind_of(move), rank_of(move)
    if kind == DIANZI:
        return 7 - i64(feared >> (rank + 1 << 2) != 0 or (rank < 8 and feared == 0))
    if kind == BOMB:
        return 4 + i64(size > 5)
    deep &= when(size <= reach, above(rank))
    if kind > FULL_HOUSE:
        return i64(deep & deep >> 4 != 0)
    ranks = how_many(deep)
    return least(ranks, 2) + i64(ranks >= 5)


def decisive(table: Table, points: i64) -> i64:
    """Whether a trick of so many points would settle them for either side, and whether a defender is out."""
    return (
        i64(table.won + points >= _WINNING_POINTS)
        + when(table.lost + points > ALL_POINTS - _WINNING_POINTS, 2)
        + when(table.gone > 0, 4)
    )


def control(bombs: i64, dianzi: i64) -> i64:
    """By the strongest bomb or dianzi in a hand."""
    return 2 + (highest(at_least(dianzi, 1)) * 7 >> 4) if dianzi else i64(bombs != 0)
