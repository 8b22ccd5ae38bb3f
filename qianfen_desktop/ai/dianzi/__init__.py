"""The Dianzi AI. docs/ai.md describes it."""

from qianfen_desktop.ai.dianzi.hints import arrange, sensible_plays

__all__ = ["arrange", "sensible_plays"]
