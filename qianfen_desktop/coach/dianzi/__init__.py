"""Dianzi in words."""

from qianfen_desktop.coach.dianzi.words import DianziWords

WORDS = DianziWords()
