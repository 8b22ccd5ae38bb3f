"""A trick, and whose turn it is in and after one (D14, D15)."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

from qianfen_desktop.rules.cards import Cards, points_in
from qianfen_desktop.rules.dianzi.combinations import Combination
from qianfen_desktop.rules.game import SEATS, seat_after


@dataclass(frozen=True, slots=True)
class Play:
    seat: int
    combination: Combination

    @property
    def cards(self) -> Cards:
        return self.combination.cards


@dataclass(frozen=True, slots=True)
class Pass:
    seat: int


@dataclass(frozen=True, slots=True)
class Trick:
    turns: tuple[Play | Pass, ...] = ()

    @property
    def plays(self) -> tuple[Play, ...]:
        return tuple(turn for turn in self.turns if isinstance(turn, Play))

    @property
    def cards(self) -> Cards:
        return tuple(card for play in self.plays for card in play.cards)

    @property
    def points(self) -> int:
        return points_in(self.cards)

    @property
    def ahead(self) -> Play:
        """The last play; of a whole trick, the winner. The trick must have been led."""
        return self.plays[-1]

    def latest(self, seat: int) -> Play | Pass | None:
        """What this seat last did in this trick."""
        return next((turn for turn in reversed(self.turns) if turn.seat == seat), None)


def next_seat(seat: int, skipped: Collection[int]) -> int:
    return next(other for places in SEATS if (other := seat_after(seat, places + 1)) not in skipped)


def trick_is_won(seat: int, ahead: int, out: Collection[int]) -> bool:
    """Whether `seat`, having passed, was the last who could answer the play of `ahead`."""
    return next_seat(seat, set(out) - {ahead}) == ahead


def next_leader(winner: int, banker: int, out: Collection[int], partner_leads: bool) -> int:
    if winner not in out:
        return winner
    return next_seat(winner, {*out, banker} if partner_leads else out)


def points_taken(tricks: Iterable[Trick]) -> tuple[int, ...]:
    """By seat."""
    taken = [0] * len(SEATS)
    for trick in tricks:
        taken[trick.ahead.seat] += trick.points
    return tuple(taken)
