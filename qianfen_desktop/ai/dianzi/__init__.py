"""The Dianzi AI. docs/ai-dianzi.md describes it."""

from qianfen_desktop.ai.advice import Player
from qianfen_desktop.ai.dianzi import easy, normal
from qianfen_desktop.ai.dianzi.hints import arrange, sensible_plays

__all__ = ["PLAYERS", "arrange", "sensible_plays"]

PLAYERS: dict[str, Player] = {"easy": easy.easy, "normal": normal.normal}
