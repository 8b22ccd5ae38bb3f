"""Settling a round (Q19 to Q21, Q23 and the `kitty` house rule)."""

from collections.abc import Sequence
from dataclasses import dataclass

from qianfen_desktop.rules.cards import Cards, Suit, points_in
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.qianfen.house_rules import HouseRules
from qianfen_desktop.rules.qianfen.revokes import VoidPlay, void_plays
from qianfen_desktop.rules.qianfen.tricks import Trick, played_by, team_of

TAKEOVER_POINTS = 40
SHUTOUT_SCORE = 200
ALL_POINTS = 100


@dataclass(frozen=True, slots=True)
class Redealt:
    seat: int
    hand: Cards
    counts = False
    scored = (0, 0)

    def report(self) -> dict[str, object]:
        return {"state": "redealt"}


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A trick that changed teams when the round was settled again."""

    trick: int
    to_team: int
    points: int


@dataclass(frozen=True, slots=True)
class Finished:
    dealer: int
    trump: Suit
    hands: tuple[Cards, ...]
    buried: Cards
    points_as_played: int
    void_plays: tuple[VoidPlay, ...]
    forfeits: tuple[Forfeit, ...]
    trick_points: int  # after the forfeits
    kitty_points: int
    counts = True

    @property
    def points(self) -> int:
        """The attackers' P."""
        return self.trick_points + self.kitty_points

    @property
    def scored(self) -> tuple[int, ...]:
        shares = (dealer_score(self.points), self.points)
        return shares if team_of(self.dealer) == 0 else shares[::-1]

    @property
    def next_dealer(self) -> int:
        return seat_after(self.dealer) if self.points >= TAKEOVER_POINTS else self.dealer

    def report(self) -> dict[str, object]:
        return {
            "state": "finished",
            "dealer": self.dealer,
            "trump": self.trump.value,
            "points": self.points,
            "scored": list(self.scored),
        }


def dealer_score(points: int) -> int:
    """What the dealer's team scores when the attackers have `points`."""
    if points >= TAKEOVER_POINTS:
        return 0
    return ALL_POINTS - points if points else SHUTOUT_SCORE


def captured(tricks: Sequence[Trick], dealer: int, trump: Suit) -> Cards:
    """The point cards in the tricks that the attackers won, as played."""
    won = (trick for trick in tricks if team_of(trick.ahead(trump).seat) != team_of(dealer))
    return tuple(card for trick in won for card in trick.cards if card.points)


def settle(tricks: Sequence[Trick], dealer: int, trump: Suit, buried: Cards, rules: HouseRules) -> Finished:
    voids = (
        [void for seat in SEATS for void in void_plays(seat, tricks, (), trump)] if rules.may_revoke else []
    )
    takers = [team_of(trick.ahead(trump).seat) for trick in tricks]
    forfeits = []
    for index, trick in enumerate(tricks):
        if {team_of(void.seat) for void in voids if void.trick == index} == {takers[index]}:
            takers[index] = 1 - takers[index]
            forfeits.append(Forfeit(index, takers[index], trick.points))
    attackers = 1 - team_of(dealer)
    return Finished(
        dealer=dealer,
        trump=trump,
        hands=tuple(played_by(seat, tricks) for seat in SEATS),
        buried=buried,
        points_as_played=points_in(captured(tricks, dealer, trump)),
        void_plays=tuple(sorted(voids, key=lambda void: void.trick)),
        forfeits=tuple(forfeits),
        trick_points=sum(t.points for t, team in zip(tricks, takers, strict=True) if team == attackers),
        kitty_points=rules.kitty_factor * points_in(buried) if takers[-1] == attackers else 0,
    )


def match_is_won(scores: Sequence[int], target: int) -> bool:
    return max(scores) >= target and scores[0] != scores[1]
