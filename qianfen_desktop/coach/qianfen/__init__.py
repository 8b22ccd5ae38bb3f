"""Qianfen in words."""

from qianfen_desktop.coach.qianfen.words import QianfenWords

WORDS = QianfenWords()
