"""The Qianfen expert. docs/ai-qianfen.md gives the method."""

from qianfen_desktop.ai.qianfen.expert.search import choose, effect, evaluate

__all__ = ["choose", "effect", "evaluate"]
