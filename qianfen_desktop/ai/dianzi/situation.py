"""What a seat knows when it is to play, in rank counts."""

from functools import cache
from math import comb, exp, prod
from typing import NamedTuple

from qianfen_desktop.ai.dianzi.stock import Move, Stock, Tally, count_of, tally
from qianfen_desktop.rules.cards import ACE
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, TWO, Kind
from qianfen_desktop.rules.dianzi.view import DianziView
from qianfen_desktop.rules.game import SEATS

# For ordinary kinds: how deep the compared ranks are held, and how many cards go with each of them.
_SHAPES = {
    Kind.SINGLE: (1, 1),
    Kind.PAIR: (2, 2),
    Kind.TRIPLE: (3, 3),
    Kind.QUAD: (4, 4),
    Kind.PAIR_RUN: (2, 2),
    Kind.FULL_HOUSE: (3, 5),
    Kind.TRIPLE_RUN: (3, 3),
    Kind.BUTTERFLY: (3, 5),
    Kind.QUAD_RUN: (4, 4),
}
_SHARES = 20  # a rival's share of the unseen cards is rounded to this many steps


class Situation(NamedTuple):
    seat: int
    banker: int
    stock: Stock
    counts: tuple[int, ...]
    unseen: Tally
    table: Move | None
    ahead: int  # who played `table`; the seat itself when it leads
    trick_points: int
    banker_points: int
    defender_points: int

    @staticmethod
    def of(view: DianziView) -> "Situation":
        banker, taken, table = view.banker, view.taken, view.to_beat
        assert banker is not None
        return Situation(
            seat=view.seat,
            banker=banker,
            stock=Stock.of(view.hand),
            counts=view.counts,
            unseen=tally(view.unseen),
            table=Move.of(table) if table else None,
            ahead=view.trick.ahead.seat if table else view.seat,
            trick_points=view.trick.points,
            banker_points=taken[banker],
            defender_points=sum(taken) - taken[banker],
        )

    @property
    def rivals(self) -> list[int]:
        """How many cards each opponent still in the round holds."""
        if self.seat != self.banker:
            return [self.counts[self.banker]]
        return [count for seat, count in enumerate(self.counts) if count and seat != self.seat]

    @property
    def partners(self) -> list[int]:
        """Likewise for the other defenders."""
        others = () if self.seat == self.banker else SEATS
        return [
            self.counts[seat] for seat in others if self.counts[seat] and seat not in (self.seat, self.banker)
        ]

    def answers_after(self, seat: int) -> bool:
        """Whether `seat` has yet to answer the play on the table."""
        return 0 < (seat - self.seat) % 4 < (self.ahead - self.seat) % 4 and self.counts[seat] > 0

    def chance_to_stand(self, move: Move, rivals: list[int]) -> float:
        """Roughly, that no rival holds a higher play of the same kind. Bombs are left out of account."""
        if not move.ordinary:
            return 1.0
        able = [count for count in rivals if count >= move.size]
        if not able:
            return 1.0
        width, per_rank = _SHAPES[move.kind]
        length = move.size // per_rank
        share = sum(able) / len(able) / (sum(self.counts) - self.counts[self.seat])
        odds, unseen = _chances_to_hold(width, max(1, round(share * _SHARES))), self.unseen
        if length == 1:
            higher = sum([odds[count_of(unseen, rank)] for rank in range(move.strength + 1, TWO + 1)])
        else:
            tops = range(move.strength + 1, ACE + 1)
            higher = sum(prod(odds[count_of(unseen, top - down)] for down in range(length)) for top in tops)
        return exp(-higher * len(able))


@cache
def _chances_to_hold(width: int, share: int) -> list[float]:
    """By the number of unseen cards of a rank: that one hand has `width` of them, and no bomb."""
    p = share / _SHARES
    return [
        sum(comb(n, k) * p**k * (1 - p) ** (n - k) for k in range(width, min(n + 1, SHORTEST_BOMB)))
        for n in range(13)
    ]
