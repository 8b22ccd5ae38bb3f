"""Cards, records and the rules of each game: no Qt, no I/O, no clock, no global random state."""

from qianfen_desktop.games import game_package
from qianfen_desktop.rules.game import Game


def game_named(name: str) -> Game:
    """Raises KeyError for a game that is not registered."""
    game: Game = game_package(__name__, name).GAME
    return game
