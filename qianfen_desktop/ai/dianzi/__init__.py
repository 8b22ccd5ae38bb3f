"""The Dianzi AI."""

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.ai.dianzi.greedy import greedy

PLAYERS: dict[str, Player] = {"easy": greedy, "normal": greedy}
