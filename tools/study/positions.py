"""Decisions from self-play, and the searches that show one of them to have a clear answer."""

from collections.abc import Iterable, Iterator, Sequence
from importlib import import_module
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import msgspec

from qianfen_desktop.ai.advice import Estimate
from qianfen_desktop.ai.games import expert_for, measure_for, player_for
from qianfen_desktop.ai.selfplay import next_position
from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.problems import Move, Problem
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.rules.game import PLAY, SEATS, Action, View
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.record import Record

GLANCE, LOOK = 1 / 16, 1 / 4  # shares of the effort of a proof
_MOST_RIGHT = 3  # moves that are as good as each other, such as neighbouring cards
_MOST_LISTED = 12  # with more legal moves than this, the app's expert weighs an unlisted answer

Found = dict[Action, Estimate]  # the best first


class Turn(NamedTuple):
    position: Position
    view: View
    usual: Action  # what the normal player did


def part_for(game: str) -> Any:
    """The game's module here, with `OPTIONS`, `OPENING_THEMES`, `MAXIMS` and `all_moves`."""
    return import_module(f"tools.study.{game}")


def turns(game: str, seed: int, whole: bool = True) -> Iterator[Turn]:
    """The unforced ones of a round between normal players, or only those before its first lead."""
    players, options, rng = [player_for(game, "normal")] * 4, part_for(game).OPTIONS, Random(seed)
    position = measure_for(game).dealt(options, rng)
    if rng.random() < 0.25:
        first = Position.opening(Record(game, options))
        position = first.deal(first.match.shuffle(rng))
    while (match := position.match).in_round:
        after = next_position(position, players, rng)
        made = after.record.rounds[-1].actions[-1] if after.record is not position.record else None
        if made and made.do == PLAY and not whole:
            return
        for view in map(match.view, SEATS if match.turn is None else [match.turn]):
            if view.may_act and not study_for(game).is_forced(view):
                yield Turn(
                    position, view, made if made and made.seat == view.seat else Action(view.seat, WAIT)
                )
        position = after


def weigh(game: str, view: View, moves: Sequence[Action], effort: float, seed: int = 0) -> Found:
    """These moves, and the expert's own that differ from them."""
    expert = expert_for(game)
    given = {expert.effect(view, move) for move in moves}
    found = expert.evaluate(
        view, Random(seed), effort, [move for move in dict.fromkeys(moves) if move.do != WAIT]
    )
    return {e.action: e for e in found if e.action in moves or expert.effect(view, e.action) not in given}


def split(game: str, view: View, found: Found, errors: float) -> list[Action]:
    """The right moves, if they are few and every other is clearly worse. Otherwise none."""
    least, best = measure_for(game).noticeable(view), max((each.mean for each in found.values()), default=0)
    right = [move for move, each in found.items() if best - each.mean < least / 3]
    wrong = [each for move, each in found.items() if move not in right]
    clear = all(best - each.mean > max(1.5 * least, errors * each.gap_error) for each in wrong)
    return right if wrong and clear and len(right) <= _MOST_RIGHT else []


def candidates(game: str, view: View, suspects: Sequence[Action]) -> tuple[list[Action], bool]:
    """These moves, with all the others if there are few; and whether there are."""
    every = part_for(game).all_moves(view)
    closed = 0 < len(every) <= _MOST_LISTED
    effect = expert_for(game).effect
    moves = list({effect(view, move): move for move in (*(every if closed else ()), *suspects)}.values())
    return moves, closed


def rechecked(problem: Problem, effort: float) -> Problem | None:
    """As today's expert sees it, if that bears it out. Most do at a first look, and get no second."""
    game, view = problem.game, problem.position().match.view(problem.seat)
    right, tempting = [move.by(problem.seat) for move in problem.right], problem.tempting.by(problem.seat)
    least, (moves, _) = measure_for(game).noticeable(view), candidates(game, view, (*right[::-1], tempting))
    for seed, share in enumerate((LOOK, 1), 3):
        found = weigh(game, view, moves, effort * share, seed)
        if right[0] not in found or tempting not in found:
            return None
        top, own = next(iter(found.values())).mean, found[right[0]]
        good = [move for move, each in found.items() if top - each.mean < least / 2 or move == right[0]]
        gain = own.mean - found[tempting].mean
        # The best of many noisy estimates looks better than it is.
        sound = top - own.mean < max(least / 2, own.gap_error) and len(good) <= max(_MOST_RIGHT, len(right))
        if sound and gain > max(least, 2 * found[tempting].gap_error):
            near = [move for move, each in found.items() if own.mean - each.mean < least]
            return msgspec.structs.replace(
                problem,
                right=tuple(map(Move.of, dict.fromkeys([right[0], *good]))),
                gain=round(gain, 2),
                closed=problem.closed and near == good,
            )
    return None


def write_lines(path: Path, items: Iterable[object]) -> None:
    path.write_bytes(msgspec.json.Encoder().encode_lines(items))
