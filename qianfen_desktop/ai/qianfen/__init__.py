"""The Qianfen AI."""

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.ai.qianfen import easy, normal

PLAYERS: dict[str, Player] = {"easy": easy.advise, "normal": normal.advise}
