"""What each game's `reasons` module offers, for the seat of a view and its legal actions."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol

from qianfen_desktop.coach.commentary import Namer
from qianfen_desktop.rules.game import Action


class Reasoner(Protocol):
    def move_name(self, view: Any, action: Action) -> str: ...

    def mention(self, view: Any, action: Action) -> str:
        """As `move_name`, for the middle of a sentence."""

    def facts(self, view: Any, better: Action, worse: Action | None, name: Namer) -> Iterator[str]:
        """A sentence each, the most telling first. Some may be empty or come twice, but not all are empty."""

    def takes_trick(self, view: Any, action: Action) -> bool | None:
        """Whether the seat's side then takes the trick. None unless counting proves it."""

    def other_moves(self, view: Any) -> Sequence[Action]:
        """For Hint to offer after those that were searched."""

    def amount(self, view: Any, gain: float) -> str:
        """A gain in units of the score, with its unit."""

    def sweep_sign(self, view: Any) -> int:
        """1 if the seat wants `Odds.sweep`, and −1 if it fears it."""

    def goal_text(self, view: Any, goal: str, often: str) -> str:
        """That what the field `goal` of `Odds` counts comes about so often. No full stop."""
