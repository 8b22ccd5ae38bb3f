"""Qianfen rounds are compared by a team's lead in score points, with the calling left to the players."""

from random import Random

from qianfen_desktop.rules.game import RoundResult, Start
from qianfen_desktop.rules.options import Options
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.qianfen.view import QianfenView
from qianfen_desktop.rules.record import Record


def dealt(options: Options, rng: Random) -> Position:
    # As in every round but a match's first, the dealer is known before the call.
    opening = Position.opening(Record("qianfen", options, start=Start(dealer=0, scores=(0, 0))))
    return opening.deal(opening.match.shuffle(rng))


def with_sides(options: Options, rng: Random) -> tuple[Position, tuple[int, ...]]:
    return dealt(options, rng), (0, 2)


def result_for(result: RoundResult, seat: int) -> int:
    return result.scored[seat % 2] - result.scored[1 - seat % 2]


def unit(view: QianfenView) -> int:
    return 1


def noticeable(view: QianfenView) -> float:
    return 3
