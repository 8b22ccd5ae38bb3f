"""Each game's AI, and what it must offer."""

from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from qianfen_desktop.ai import EXPERT, LEVELS, TABLE_EFFORT
from qianfen_desktop.ai.advice import Advice, Estimate, Player
from qianfen_desktop.ai.dianzi import easy as dianzi_easy
from qianfen_desktop.ai.dianzi import measure as dianzi_measure
from qianfen_desktop.ai.qianfen import easy as qianfen_easy
from qianfen_desktop.ai.qianfen import measure as qianfen_measure
from qianfen_desktop.games import PerGame
from qianfen_desktop.rules.game import Action, RoundResult, View
from qianfen_desktop.rules.options import Options
from qianfen_desktop.rules.position import Position


class Expert(Protocol):
    """What each game's `expert` module offers. An effort of 1 is the search made at the table."""

    def choose(self, view: Any, rng: Random, effort: float) -> Advice | None:
        """As a `Player`."""

    def evaluate(self, view: Any, rng: Random, effort: float, also: Sequence[Action] = ()) -> list[Estimate]:
        """The candidates, highest mean first, with one for each of the legal actions in `also`.

        Empty for a kind of decision that it does not search.
        """

    def effect(self, view: Any, action: Action) -> Hashable:
        """Equal for legal actions that are the same move."""


class Measure(Protocol):
    """How a game's rounds are compared: each game's `measure` module."""

    def dealt(self, options: Options, rng: Random) -> Position:
        """A typical round, just dealt."""

    def with_sides(self, options: Options, rng: Random) -> tuple[Position, tuple[int, ...]]:
        """A typical round, gone just far enough for there to be two sides, and the seats of one."""

    def result_for(self, result: RoundResult, seat: int) -> int:
        """What the round was worth to this seat, in units of the score."""

    def unit(self, view: Any) -> int:
        """How much score is one unit of the arena's figures."""

    def noticeable(self, view: Any) -> float:
        """The least gain, in units of the score, that is worth telling a player about."""


class _GameAI(NamedTuple):
    easy: Player
    measure: Measure
    # Normal and the expert. They need numpy, which is slow to load, and much of the app never does.
    load: Callable[[], tuple[Player, Expert]]


def _load_qianfen() -> tuple[Player, Expert]:
    from qianfen_desktop.ai.qianfen import expert, normal

    return normal.advise, expert


def _load_dianzi() -> tuple[Player, Expert]:
    from qianfen_desktop.ai.dianzi import expert, normal

    return normal.advise, expert


_AI = PerGame(
    qianfen=_GameAI(qianfen_easy.advise, qianfen_measure, _load_qianfen),
    dianzi=_GameAI(dianzi_easy.advise, dianzi_measure, _load_dianzi),
)


def player_for(game: str, level: str, effort: float = 1.0) -> Player:
    """`effort` scales the expert's search. It counts work and never time, so a seed fixes the answer."""
    if level == EXPERT:
        choose = expert_for(game).choose
        return lambda view, rng: choose(view, rng, effort)
    return _AI[game].easy if level == LEVELS[0] else _AI[game].load()[0]


def expert_advice(game: str, view: View, seed: int) -> Advice | None:
    """At a live table."""
    return player_for(game, EXPERT, TABLE_EFFORT)(view, Random(seed))


def expert_for(game: str) -> Expert:
    return _AI[game].load()[1]


def measure_for(game: str) -> Measure:
    return _AI[game].measure
