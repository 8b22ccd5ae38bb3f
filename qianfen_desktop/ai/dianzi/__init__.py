"""The Dianzi AI."""

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.ai.dianzi.greedy import greedy
from qianfen_desktop.ai.dianzi.hints import arrange, sensible_plays

__all__ = ["PLAYERS", "arrange", "sensible_plays"]

PLAYERS: dict[str, Player] = {"easy": greedy, "normal": greedy}
