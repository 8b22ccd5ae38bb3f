"""Whether the expert bears out each maxim of the strategy course: `python -m tools.study.maxims GAME`.

A maxim names, in the positions where it applies, a move that follows it and one that goes against it. The
expert weighs the two. It holds if following gains by over two standard errors, taken across positions.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev

from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.coach.problems import Move, Problem
from qianfen_desktop.coach.strategy import (
    EXERCISES_EACH,
    Exercise,
    Maxim,
    exercises_path,
    read_exercises,
    strategy_course,
)
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.cards import without
from qianfen_desktop.rules.game import PLAY, Action
from tools.study.positions import (
    GLANCE,
    Turn,
    candidates,
    part_for,
    rechecked,
    split,
    turns,
    weigh,
    write_lines,
)
from tools.study.work import Work

_FEWEST = 12  # positions
_OPENINGS_FOR_A_ROUND = 10  # a round that stops at its first lead costs so much less
_FRESH_SEED = 50_000  # the maxims were picked on the rounds from 1000


class Course:
    """The lessons' positions, which it changes only if it may `write`."""

    def __init__(self, game: str, write: bool) -> None:
        self.game, self._write = game, write
        self.exercises = {each.problem.id: each for each in read_exercises(game)}

    def count(self, name: str) -> int:
        return sum(each.maxim == name for each in self.exercises.values())

    def lacks(self, name: str) -> bool:
        return self._write and self.count(name) < EXERCISES_EACH

    def put(self, key: str, name: str, problem: Problem | None) -> None:
        if problem:
            self.exercises[key] = Exercise(name, problem)
        else:
            del self.exercises[key]
        write_lines(exercises_path(self.game), self.exercises.values())


def try_round(course: Course, names: Sequence[str], found: list[Turn], work: Work, most: int) -> None:
    """A round gives each maxim one position at most, so that they are independent."""
    game, rules = course.game, part_for(course.game).MAXIMS
    for name in names:
        applying = ((turn, moves) for turn in found if (moves := rules[name](turn.view)))
        turn, moves = next((each for each in applying if len(set(map(Move.of, each[1]))) > 1), (None, ()))
        weighed = weigh(game, turn.view, moves, work.effort * GLANCE) if turn else {}
        if turn is None or not set(moves) <= weighed.keys():
            continue
        best, own, other = (weighed[each].mean for each in (next(iter(weighed)), *moves))
        if len(gains := work.progress.gains[name]) < most:
            gains.append((own - other) / measure_for(game).unit(turn.view))
        least = measure_for(game).noticeable(turn.view)
        hopeful = course.lacks(name) and own - other > 1.5 * least and best - own < least
        if (
            hopeful
            and (problem := exercise(game, turn, moves, work.effort))
            and problem.id not in course.exercises
        ):
            course.put(problem.id, name, problem)
            work.progress.checked.add(problem.id)


def exercise(game: str, turn: Turn, pair: Sequence[Action], effort: float) -> Problem | None:
    """If a full search finds following the maxim as good as anything, and going against it clearly worse.

    A burial or a request need only share the cards that the maxim is about.
    """
    (own, other), view, least = pair, turn.view, measure_for(game).noticeable(turn.view)
    moves, listed = candidates(game, view, pair)
    found = weigh(game, view, moves, effort, seed=1)
    best = next(iter(found.values()))
    right = [move for move, each in found.items() if best.mean - each.mean < least / 2]
    point = without(own.cards, other.cards)
    following = [m for m in right if m == own or (own.do != PLAY and point and not without(point, m.cards))]
    if not following or other not in found or 2 * len(right) > len(found) + 1:
        return None
    gain = found[following[0]].mean - found[other].mean
    if gain < max(1.5 * least, 3 * found[other].gap_error):
        return None
    right = list(dict.fromkeys([following[0], *right]))
    closed = listed and set(right) == set(split(game, view, found, errors=2))
    return Problem.at(turn.position, view.seat, right, other, gain, closed=closed)


def report(maxim: Maxim, gains: Sequence[float], exercises: int) -> bool:
    """Prints its row of the table in docs/strategy.md, and says whether all is well."""
    gain, error = (mean(gains), stdev(gains) / sqrt(len(gains))) if len(gains) > 1 else (0.0, 0.0)
    faults = ["TOO FEW POSITIONS"] if len(gains) < _FEWEST else ["NOT BORNE OUT"] * (gain <= 2 * error)
    faults += [f"{exercises} EXERCISES"] * (exercises < 2)
    note = f" {maxim.name}: {', '.join(faults)}" if faults else ""
    print(f"| {maxim.rule.en.rstrip('.')} | {len(gains)} | {gain:.2f} ± {error:.2f} |{note}")
    return not faults


def main(words: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("maxims", nargs="*", help="by default, all")
    parser.add_argument("--positions", type=int, default=40, help="for each maxim")
    parser.add_argument("--rounds", type=int, default=300, help="at most, of whole ones")
    parser.add_argument(
        "--write", action="store_true", help="recheck the lessons' positions, and top them up"
    )
    Work.add_arguments(parser, _FRESH_SEED)
    arguments = parser.parse_args(words)
    game, work, course = arguments.game, Work("maxims", arguments), Course(arguments.game, arguments.write)
    every = (maxim for lesson in strategy_course(game) for maxim in lesson.maxims)
    maxims = {each.name: each for each in every if each.name in (arguments.maxims or [each.name])}
    early = (each for each in strategy_course(game) if part_for(game).OPENING_THEMES.issuperset(each.themes))
    openings = {maxim.name for lesson in early for maxim in lesson.maxims}
    if unknown := set(arguments.maxims) - maxims.keys():
        parser.error(f"no such maxim: {', '.join(unknown)}")
    gains, checked = (
        {name: work.progress.gains.setdefault(name, []) for name in maxims},
        work.progress.checked,
    )
    for key, each in list(course.exercises.items()):
        if arguments.write and each.maxim in maxims and key not in checked and not work.spent:
            course.put(key, each.maxim, rechecked(each.problem, work.effort))
            checked.add(key)
            work.save()
    for seed in work.seeds():
        played = seed - arguments.seed
        wanted = [
            name
            for name in maxims
            if (len(gains[name]) < arguments.positions or course.lacks(name))
            and played < arguments.rounds * (_OPENINGS_FOR_A_ROUND if name in openings else 1)
        ]
        if not wanted:
            work.finish()
            break
        found = list(turns(game, seed, whole=not openings.issuperset(wanted)))
        try_round(course, wanted, Random(seed).sample(found, len(found)), work, arguments.positions)
    else:
        print("Out of time: run it again to go on.")
    well = [report(maxim, gains[name], course.count(name)) for name, maxim in maxims.items()]
    return int(not all(well))


if __name__ == "__main__":
    sys.exit(main())
