"""What the review asks of a game's folder in ui/."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, cast

from qianfen_desktop.games import game_module
from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.game import Action


@dataclass(frozen=True, slots=True)
class Scene:
    """Enough of the table to bring a decision back to mind."""

    place: str  # in the round, such as "Trick 4"
    standing: str
    plays: Sequence[tuple[int, Cards]]  # on the table, by seat
    hand: Cards


class Scenes(Protocol):
    """Each game's `review` module."""

    def scene(self, view: Any) -> Scene: ...

    def move(self, view: Any, action: Action) -> Cards | str:
        """Its cards in order, or words for an action that has none."""

    def measure_text(self) -> str:
        """What the chart shows."""


def scenes_for(game: str) -> Scenes:
    return cast("Scenes", game_module("qianfen_desktop.ui", game, "review"))
