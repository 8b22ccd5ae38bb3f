"""Dianzi rounds are compared in stakes. A side's stakes are all that pass between banker and defenders."""

from random import Random

from qianfen_desktop.ai.selfplay import next_position
from qianfen_desktop.rules.dianzi.view import DianziView
from qianfen_desktop.rules.game import RoundResult
from qianfen_desktop.rules.options import Options
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record


def dealt(options: Options, rng: Random) -> Position:
    opening = Position.opening(Record("dianzi", options))
    return opening.deal(opening.match.shuffle(rng))


def with_sides(options: Options, rng: Random) -> tuple[Position, tuple[int, ...]]:
    """Four normal players bid, so that both tables have the same banker, with a hand worth the bank."""
    from qianfen_desktop.ai.dianzi.normal import advise  # late, as it needs numpy

    position = dealt(options, rng)
    while True:
        view = position.match.public_view()
        assert isinstance(view, DianziView)
        if view.banker is not None:
            return position, (view.banker,)
        position = dealt(options, rng) if view.round_over else next_position(position, [advise] * 4, rng)


def result_for(result: RoundResult, seat: int) -> int:
    return result.scored[seat]


def unit(view: DianziView) -> int:
    return view.rules.stake


def noticeable(view: DianziView) -> float:
    defending = view.banker not in (None, view.seat)
    return view.rules.stake * (0.1 if defending else 0.3)
