"""Splitting a hand into plays that are few and easy to be rid of."""

from functools import cache, lru_cache
from operator import itemgetter

from qianfen_desktop.ai.dianzi.stock import (
    GUARDS,
    ONE,
    ONES,
    Move,
    Tally,
    all_moves,
    bomb_ranks,
    count_of,
    lowest,
    set_of,
)
from qianfen_desktop.rules.dianzi.combinations import SETS, Kind

Plan = tuple[float, tuple[Move, ...]]  # what it costs, and its plays from the lowest
_MOST_REMEMBERED = 3000  # a few rounds' worth, so that memory stays flat
# The trouble of shedding a middling play of a kind, and how much less it is for each rank above that.
_COSTS = {
    Kind.SINGLE: (2.0, 0.13),
    Kind.PAIR: (0.9, 0.02),
    Kind.TRIPLE: (0.65, 0.14),
    Kind.QUAD: (0.85, 0.18),
    Kind.FULL_HOUSE: (0.5, 0.09),
}
_COST_OF_A_RUN = 0.05, 0.08
_MIDDLING = 9


@cache
def _cost(kind: Kind, rank: int) -> float:
    base, fall = _COSTS.get(kind, _COST_OF_A_RUN)
    return base - fall * (rank - _MIDDLING)


@cache
def _joins(rank: int, count: int, two_in_runs: bool) -> tuple[tuple[Tally, tuple[Move, ...]], ...]:
    """The combinations of several ranks that could start from `count` cards of `rank`.

    They are grouped by their cards of this rank and the next, so that one test rules out many.
    """
    joins: dict[int, list[Move]] = {}
    for move in all_moves(two_in_runs):
        if move.ordinary and move.kind not in SETS.values() and lowest(move.cards) == rank:
            used = count_of(move.cards, rank)
            if used == count or (used < count and move.kind is not Kind.FULL_HOUSE):
                joins.setdefault(move.cards & 15 * (ONE[rank] + ONE[rank + 1]), []).append(move)
    return tuple((start, tuple(moves)) for start, moves in joins.items())


def _singles(cards: Tally) -> int:
    """Of counts up to four, only a 1 has its lowest bit set and the next one clear."""
    return (cards & ~(cards >> 1) & ONES).bit_count()


def plan(loose: Tally, two_in_runs: bool) -> Plan:
    """The cheapest split of those of the `loose` cards that are in no bomb."""
    for rank in bomb_ranks(loose):
        loose &= ~(15 * ONE[rank])
    return _split(loose, two_in_runs)


@lru_cache(_MOST_REMEMBERED)
def _split(cards: Tally, two_in_runs: bool) -> Plan:
    if not cards:
        return 0.0, ()
    rank, guarded, singles = lowest(cards), cards | GUARDS, _singles(cards)
    firsts = [set_of(rank, count_of(cards, rank))]
    for start, joins in _joins(rank, count_of(cards, rank), two_in_runs):
        for move in joins if guarded - start & GUARDS == GUARDS else ():
            # A run may strand one card, and a full house none. Trying more is slow and rarely pays.
            stranded = _singles(cards - move.cards) - singles
            if guarded - move.cards & GUARDS == GUARDS and stranded <= (move.kind is not Kind.FULL_HOUSE):
                firsts.append(move)
    rests = ((first, _split(cards - first.cards, two_in_runs)) for first in firsts)
    plans = ((_cost(first.kind, first.strength) + cost, (first, *rest)) for first, (cost, rest) in rests)
    return min(plans, key=itemgetter(0))
