"""The AI: a seat's view in, an action out."""

from collections.abc import Mapping

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.games import game_package

LEVELS = ("easy", "normal")
DEFAULT_LEVEL = "normal"


def player_for(game: str, level: str) -> Player:
    players: Mapping[str, Player] = game_package(__name__, game).PLAYERS
    return players[level]
