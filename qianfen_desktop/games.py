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


def game_module(layer: str, game: str, name: str) -> ModuleType:
    """A module in that folder which the folder itself does not import, to keep the start short."""
    return import_module(f"{game_package(layer, game).__name__}.{name}")
