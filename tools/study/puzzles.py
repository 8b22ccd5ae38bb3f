"""Tops up the puzzles from self-play: `python -m tools.study.puzzles GAME [--recheck]`.

Only a decision that could fill a gap is searched, and each longer search is only for what passed a shorter.
"""

import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random

import msgspec

from qianfen_desktop.ai.games import expert_for, player_for
from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.problems import Move, Problem
from qianfen_desktop.coach.puzzles import puzzles, puzzles_path
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import Action, View
from tools.study.positions import (
    GLANCE,
    LOOK,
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

_TOTAL, _FEWEST_OF_STARS, _MOST_OF_A_THEME, _MOST_EASY = 210, 25, 35, 70
_TRIES = 3  # for a theme, in one round
_MANY_MOVES = 6
_ERRORS = {GLANCE: 0.9, LOOK: 1.2, 1: 3}  # by which every wrong move must trail, at each share of the effort


class Collection:
    def __init__(self, game: str, problems: dict[str, Problem], fewest: int) -> None:
        """It wants at least `fewest` of each theme."""
        self.game, self.problems, self._fewest = game, problems, fewest

    @property
    def themes(self) -> Counter[str]:
        return Counter(each.theme for each in self.problems.values())

    @property
    def stars(self) -> Counter[int]:
        return Counter(each.difficulty for each in self.problems.values())

    def gaps(self) -> list[tuple[str, int]]:
        """The themes and stars that it has room for, the thinnest theme first."""
        themes, stars, short = self.themes, self.stars, len(self.problems) < _TOTAL
        wanted = [
            n
            for n in (1, 2, 3)
            if stars[n] < _FEWEST_OF_STARS or (short and (n > 1 or stars[n] < _MOST_EASY))
        ]
        return [
            (theme, n)
            for theme in sorted(study_for(self.game).themes(), key=themes.__getitem__)
            for n in (1, 2, 3)
            if themes[theme] < self._fewest or (n in wanted and themes[theme] < _MOST_OF_A_THEME)
        ]

    def put(self, key: str, problem: Problem | None) -> None:
        if problem:
            self.problems[key] = problem
        else:
            del self.problems[key]
        write_lines(puzzles_path(self.game), self.problems.values())


def move_of(game: str, level: str, view: View) -> Action:
    advice = player_for(game, level)(view, Random(0))
    return advice.action if advice else Action(view.seat, WAIT)


def stars_of(game: str, view: View, right: Sequence[Action], easy: Action, normal: Action) -> int:
    effect = expert_for(game).effect
    answers = [effect(view, move) for move in right]
    if effect(view, easy) in answers:
        return 1
    few = 0 < len(part_for(game).all_moves(view)) < _MANY_MOVES
    return 2 if few and effect(view, normal) in answers else 3


def regraded(problem: Problem) -> Problem:
    """Right moves differ by little but chance, so `normal`'s is put first, if it keeps to the theme."""
    game, view = problem.game, problem.position().match.view(problem.seat)
    right, usual = [move.by(problem.seat) for move in problem.right], move_of(game, "normal", view)
    if not problem.text:
        effect, tempting = expert_for(game).effect, problem.tempting.by(problem.seat)
        right.sort(key=lambda move: effect(view, move) != effect(view, usual))
        right.sort(key=lambda move: study_for(game).theme_of(view, move, tempting) != problem.theme)
    stars = stars_of(game, view, right, move_of(game, "easy", view), usual)
    return msgspec.structs.replace(problem, right=tuple(map(Move.of, right)), difficulty=stars)


def proven(game: str, turn: Turn, easy: Action, theme: str, effort: float) -> Problem | None:
    """Three searches on different deals must find it clear, and the last two agree on the best move."""
    position, view, usual = turn
    moves, closed = candidates(game, view, (easy, usual))
    effect, right = expert_for(game).effect, list[Action]()
    for seed, (share, errors) in enumerate(_ERRORS.items()):
        found = weigh(game, view, moves, effort * share, seed)
        earlier, right = right, split(game, view, found, errors)
        # A beginner's move tempts most, and after it the strongest.
        wrong = (move for move in (easy, usual, *found) if right and move in found and move not in right)
        tempting = next(
            (move for move in wrong if study_for(game).theme_of(view, right[0], move) == theme), None
        )
        if tempting is None:
            return None
    assert tempting is not None
    if effect(view, right[0]) not in [effect(view, move) for move in earlier]:
        return None
    gain = found[right[0]].mean - found[tempting].mean
    return regraded(Problem.at(position, view.seat, right, tempting, gain, closed=closed))


def mined(collection: Collection, seed: int, effort: float) -> Iterator[Problem]:
    """From one round, at most one of each theme that has a gap."""
    game, gaps = collection.game, collection.gaps()
    themes, study, part = dict.fromkeys(theme for theme, _ in gaps), study_for(game), part_for(game)
    found = [
        (turn, part.all_moves(turn.view))
        for turn in turns(game, seed, not themes.keys() <= part.OPENING_THEMES)
    ]
    Random(seed).shuffle(found)
    found.sort(key=lambda each: len(each[1]) or sys.maxsize)  # among few moves, one is most often clear
    taken: list[Turn] = []
    for theme in themes:
        tries = 0
        for turn, moves in found:
            view, usual = turn.view, turn.usual
            others = [move for move in moves if move != usual] or [usual]
            if turn in taken or all(study.theme_of(view, usual, move) != theme for move in others):
                continue
            easy = move_of(game, "easy", view)
            stars = stars_of(game, view, [usual], easy, usual)
            if (theme, stars) not in gaps or (
                stars == 1 and easy.do == "pass"
            ):  # a beginner's pass is no puzzle
                continue
            if problem := proven(game, turn, easy, theme, effort):
                taken.append(turn)
                yield problem
            tries += 1
            if problem or tries == _TRIES:
                break


def main(words: Sequence[str] | None = None) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_NAMES)
    parser.add_argument("--recheck", action="store_true", help="first drop those that the expert disputes")
    parser.add_argument("--fewest", type=int, default=10, help="of each theme")
    Work.add_arguments(parser, seed=1_000_000)
    arguments = parser.parse_args(words)
    work, collection = (
        Work("puzzles", arguments),
        Collection(arguments.game, dict(puzzles(arguments.game)), arguments.fewest),
    )
    checked = work.progress.checked
    unchecked = [key for key in collection.problems if arguments.recheck and key not in checked]
    while unchecked and not work.spent:
        problem = rechecked(collection.problems[key := unchecked.pop()], work.effort)
        collection.put(key, problem and regraded(problem))
        checked.add(key)
        work.save()
    for seed in takewhile(lambda _: collection.gaps(), work.seeds()):
        for problem in mined(collection, seed, work.effort):
            collection.put(problem.id, problem)
            checked.add(problem.id)
    thin = list(dict.fromkeys(theme for theme, _ in collection.gaps()))
    print(
        len(collection.problems),
        dict(collection.themes.most_common()),
        dict(sorted(collection.stars.items())),
    )
    if unchecked or thin:
        print(f"Run it again: {len(unchecked)} to recheck, and room in {thin}")
        return 1
    work.finish()
    return 0


if __name__ == "__main__":
    sys.exit(main())
