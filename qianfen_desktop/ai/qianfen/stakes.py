"""What each end of a round is worth, with the match score and the next deal counted in."""

from functools import cache

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS, dealer_score

OUTCOMES = 27  # the fives that the attackers end with. More, by a doubled kitty, count as the last
FARTHEST = 200  # fives from the target
_ATTACKERS = np.arange(OUTCOMES)
_DEALERS = np.array([dealer_score(5 * taken) // 5 for taken in range(OUTCOMES)])
TAKES_OVER = 5 * _ATTACKERS >= TAKEOVER_POINTS
LEADS = 5.0 * (_ATTACKERS - _DEALERS)  # the attackers', in score points
# How often self-play ends with 0, 5 … 100 points.
_SHARES = np.array([70, 25, 70, 50, 85, 70, 90, 75, 90, 70, 70, 55, 50, 35, 30, 20, 15, 10, 5, 3, 2.0])
_MATCH = 5000  # points. They still count beside it, so a match that is all but decided is played as usual.


def needs(scores: tuple[int, int], target: int) -> tuple[int, int]:
    """How many fives each of the scores lacks. A longer race is taken to be shorter, by the same for both."""
    one, other = (max(1, -((score - target) // 5)) for score in scores)
    skipped = max(0, min(max(one, other) - FARTHEST, min(one, other) - FARTHEST // 2))
    return min(one - skipped, FARTHEST), min(other - skipped, FARTHEST)


def is_settled(dealers_need: int, attackers_need: int, outcomes: slice) -> bool:
    """Whether the same team wins the match with this round, whichever of these outcomes it has."""
    ours, theirs = dealers_need - _DEALERS[outcomes], attackers_need - _ATTACKERS[outcomes]
    return bool((np.minimum(ours, theirs) <= 0).all() and ((ours < theirs).all() or (theirs < ours).all()))


def payoffs(dealers_need: Array, attackers_need: Array) -> Array:
    """For the attackers, by table and outcome, scaled to span as much as `LEADS` from no points to all."""
    worth = LEADS + _MATCH * (0.5 - _chances_after(_dealers_chances(), dealers_need, attackers_need))
    return worth * (LEADS[20] - LEADS[0]) / (worth[:, 20:21] - worth[:, :1])


def _chances_after(chances: Array, dealers_need: Array, attackers_need: Array) -> Array:
    """That the dealer's team wins the match, after each outcome of this round."""
    ours, theirs = dealers_need[:, None] - _DEALERS, attackers_need[:, None] - _ATTACKERS
    a, b = ours.clip(0), theirs.clip(0)
    later = np.where(TAKES_OVER, 1 - chances[b, a], chances[a, b])
    return np.where(np.minimum(a, b) > 0, later, (1 + np.sign(theirs - ours)) / 2)


@cache
def _dealers_chances() -> Array:
    """By what the dealer's team and the attackers need. Every round lowers the sum of the two."""
    chances, shares = np.zeros((FARTHEST + 1, FARTHEST + 1)), _SHARES / _SHARES.sum()
    for total in range(2, 2 * FARTHEST + 1):
        ours = np.arange(max(1, total - FARTHEST), min(total, FARTHEST + 1))
        chances[ours, total - ours] = _chances_after(chances, ours, total - ours)[:, : len(shares)] @ shares
    return chances
