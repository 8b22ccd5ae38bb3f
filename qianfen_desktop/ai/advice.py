"""What an AI gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from qianfen_desktop.rules.game import Action


@dataclass(frozen=True, slots=True)
class Advice:
    action: Action


# Takes the game's view of a seat that `may_act`. Gives None only to stay out of a race for now.
Player = Callable[[Any, Random], Advice | None]


@dataclass(frozen=True, slots=True)
class Odds:
    """Shares of the sampled deals. None where the search cannot tell."""

    trick: float | None = None  # in which the seat's side takes the trick that is on the table, or now led
    round: float | None = None  # in which it wins the round
    sweep: float | None = None  # in which Qianfen's attackers take no points


_UNKNOWN = Odds()


@dataclass(frozen=True, slots=True)
class Estimate:
    """How the round ends after one action, over the deals that agree with what the seat knows."""

    action: Action
    mean: float  # as the game's `result_for` counts it, in units of the score
    error: float  # the standard error of `mean`
    gap_error: float  # of the difference from the best candidate, taken deal by deal; 0 for the best
    odds: Odds = _UNKNOWN


def by_guess(means: Mapping[Action, float], error: float) -> list[Estimate]:
    """Estimates from a network, which does not know its own error. The highest mean comes first."""
    ranked = sorted(means, key=lambda action: -means[action])
    return [Estimate(action, means[action], error, error * (at > 0)) for at, action in enumerate(ranked)]
