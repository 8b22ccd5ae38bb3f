"""Settling a round (D17 to D19), and who opens the next (D8)."""

from collections.abc import Sequence
from dataclasses import dataclass

from qianfen_desktop.rules.cards import Cards, points_in
from qianfen_desktop.rules.game import SEATS, seat_after

ALL_POINTS = 300
WINNING_POINTS = 155
FIRST, LAST = 1, 4


def stakes_won(place: int, points: int, robbed: bool) -> int:
    """How many stakes each defender pays the banker; negative when the banker pays each."""
    half = 1 if points >= WINNING_POINTS else -1
    stakes = {FIRST: 2, LAST: -2}.get(place, half)
    if robbed:
        return stakes * (2 if stakes > 0 else 4)
    return stakes


def leaving_stakes(is_banker: bool, robbed: bool, someone_out: bool) -> int:
    if is_banker:
        return 40 if robbed else 10
    return (5 if someone_out else 10) * (2 if robbed else 1)


@dataclass(frozen=True, slots=True)
class Redealt:
    """All four passed."""

    opener: int
    counts = False
    scored = (0, 0, 0, 0)

    @property
    def next_opener(self) -> int:
        return seat_after(self.opener)

    def report(self) -> dict[str, object]:
        return {"state": "redealt"}


@dataclass(frozen=True, slots=True)
class Finished:
    banker: int
    robbed: bool
    stake: int
    out: tuple[int, ...]  # in the order of going out
    taken: tuple[int, ...]  # points in tricks, by seat
    hands: tuple[Cards, ...]  # as left at the end
    counts = True

    @property
    def place(self) -> int:
        return self.out.index(self.banker) + 1 if self.banker in self.out else LAST

    @property
    def trick_points(self) -> int:
        return self.taken[self.banker]

    @property
    def hand_points(self) -> int:
        """What the banker gains from the defenders' hands."""
        return 0 if self.place == LAST else sum(map(points_in, self.hands))

    @property
    def points(self) -> int:
        return self.trick_points + self.hand_points

    @property
    def full(self) -> bool:
        """全刀, decided by place alone; otherwise 半刀, decided by points."""
        return self.place in (FIRST, LAST)

    @property
    def stakes(self) -> int:
        return stakes_won(self.place, self.points, self.robbed)

    @property
    def scored(self) -> tuple[int, ...]:
        each = self.stakes * self.stake
        return tuple(3 * each if seat == self.banker else -each for seat in SEATS)

    @property
    def next_opener(self) -> int:
        return self.banker if self.stakes > 0 else seat_after(self.banker)

    def report(self) -> dict[str, object]:
        return {
            "state": "finished",
            "banker": self.banker,
            "robbed": self.robbed,
            "place": self.place,
            "points": self.points,
            "scored": list(self.scored),
        }


@dataclass(frozen=True, slots=True)
class Abandoned:
    banker: int
    robbed: bool
    leaver: int
    fine: int  # in score: stakes times the stake
    hands: tuple[Cards, ...]
    counts = True

    @property
    def scored(self) -> tuple[int, ...]:
        return tuple(-self.fine if seat == self.leaver else 0 for seat in SEATS)

    @property
    def next_opener(self) -> int:
        return seat_after(self.banker) if self.leaver == self.banker else self.banker

    def report(self) -> dict[str, object]:
        return {"state": "abandoned", "scored": list(self.scored)}


Result = Finished | Abandoned | Redealt


def winners(scores: Sequence[int]) -> tuple[int, ...]:
    """The seats with the highest total: a tie is shared."""
    return tuple(seat for seat in SEATS if scores[seat] == max(scores))
