"""The AI: a seat's view in, an action out. docs/ai.md describes it."""

from collections.abc import Mapping
from importlib import import_module
from typing import cast

from qianfen_desktop import kernels
from qianfen_desktop.ai.advice import Expert, Player
from qianfen_desktop.games import game_package

EXPERT = "expert"
LEVELS = ("easy", "normal", EXPERT)
DEFAULT_LEVEL = "normal"
HINT_SEED = 0  # so that a position has one hint, which the review can find again
# The interpreter is far slower, and a move must still come within about a second.
_INTERPRETED_EFFORT = 0.015

kernels.prefer_compiled()


def player_for(game: str, level: str, effort: float = 1.0) -> Player:
    """`effort` scales the expert's search. It counts work and never time, so a seed fixes the answer."""
    if level == EXPERT:
        choose = expert_for(game).choose
        return lambda view, rng: choose(view, rng, effort)
    players: Mapping[str, Player] = game_package(__name__, game).PLAYERS
    return players[level]


def expert_for(game: str) -> Expert:
    return cast("Expert", import_module(kernels.expert_package(game)))


def table_effort(game: str) -> float:
    """The effort that keeps a live table moving."""
    return 1.0 if kernels.is_compiled(game) else _INTERPRETED_EFFORT
