"""The one place where games are registered."""

from importlib import import_module
from types import ModuleType

# Each name is a folder in rules/, ai/, coach/ and ui/.
GAME_NAMES = ("qianfen", "dianzi")


def game_package(layer: str, game: str) -> ModuleType:
    """The folder of `game` in the package `layer`, imported on first use."""
    if game not in GAME_NAMES:
        raise KeyError(game)
    return import_module(f"{layer}.{game}")
