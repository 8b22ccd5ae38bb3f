"""The strategy course: lessons of a few maxims, each with positions to solve. See docs/strategy.md."""

from functools import cache
from pathlib import Path

import msgspec

from qianfen_desktop.coach.problems import Problem
from qianfen_desktop.coach.texts import Data, Text, read_data
from qianfen_desktop.resources import ASSETS

EXERCISES_EACH = 3  # for a maxim: one that is solved with it on show, and the rest unaided


class Maxim(Data, frozen=True):
    name: str  # of its check in tools/study
    rule: Text
    why: Text


class Exercise(Data, frozen=True):
    maxim: str
    problem: Problem


class StrategyLesson(Data, frozen=True):
    themes: tuple[str, ...]  # of the mistakes that it helps with
    title: Text
    about: Text
    maxims: tuple[Maxim, ...] = msgspec.field(name="maxim")


class _Course(Data, frozen=True):
    lesson: tuple[StrategyLesson, ...]


@cache
def strategy_course(game: str) -> tuple[StrategyLesson, ...]:
    return read_data(ASSETS / "strategy" / f"{game}.toml", _Course).lesson


def exercises_path(game: str) -> Path:
    return ASSETS / "strategy" / f"{game}.jsonl"


@cache
def read_exercises(game: str) -> list[Exercise]:
    return msgspec.json.Decoder(Exercise).decode_lines(exercises_path(game).read_bytes())


def guided(game: str, lesson: StrategyLesson) -> list[Problem]:
    """One for each maxim, in their order."""
    return [_exercises(game, maxim)[0] for maxim in lesson.maxims]


def unaided(game: str, lesson: StrategyLesson) -> list[Problem]:
    """Mixed, so that their order does not tell which maxim applies."""
    return sorted(
        (each for maxim in lesson.maxims for each in _exercises(game, maxim)[1:]), key=lambda each: each.id
    )


def _exercises(game: str, maxim: Maxim) -> list[Problem]:
    return [each.problem for each in read_exercises(game) if each.maxim == maxim.name]
