import re
from collections import Counter
from datetime import date, timedelta

import pytest

from benchmarks.reasons import Decision, verdicts
from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.problems import Move
from qianfen_desktop.coach.puzzles import SITTING, daily_puzzle, matching, next_puzzles, puzzles
from qianfen_desktop.coach.strategy import guided, read_exercises, strategy_course, unaided
from qianfen_desktop.coach.study import WAIT
from qianfen_desktop.games import GAME_NAMES
from tools.study.positions import part_for

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)


def test_every_theme_has_one_lesson_that_ends_in_unaided_positions(game):
    lessons = strategy_course(game)
    assert sorted(theme for each in lessons for theme in each.themes) == sorted(study_for(game).themes())
    for lesson in lessons:
        assert len(guided(game, lesson)) == len(lesson.maxims) and len(unaided(game, lesson)) >= 2
    ids = [each.problem.id for each in read_exercises(game)]
    assert len(ids) == len(set(ids))


def test_every_maxim_has_its_check_and_both_languages_name_the_same_cards(game):
    maxims = [maxim for lesson in strategy_course(game) for maxim in lesson.maxims]
    assert sorted(each.name for each in maxims) == sorted(part_for(game).MAXIMS)
    for text in (text for each in maxims for text in (each.rule, each.why)):
        assert len({frozenset(re.findall("[♠♥♦♣].", words)) for words in (text.en, text.zh)}) == 1


def test_in_a_lessons_positions_the_wrong_move_is_the_one_against_the_maxim(game):
    for exercise in read_exercises(game):
        problem = exercise.problem
        _, against = part_for(game).MAXIMS[exercise.maxim](problem.position().match.view(problem.seat))
        assert Move.of(against) == problem.tempting and problem.tempting not in problem.right


def test_every_puzzle_opens_with_legal_moves_and_a_true_reason(game):
    for problem in (*puzzles(game).values(), *(each.problem for each in read_exercises(game))):
        match = problem.position().match
        view = match.view(problem.seat)
        moves = [each.by(problem.seat) for each in (*problem.right, problem.tempting)]
        assert view.may_act and all(each.do == WAIT or view.check(each) is None for each in moves)
        assert all(true for *_, true in verdicts(game, Decision(match, moves[0], moves[-1]))), problem.id


def test_a_puzzles_shown_answer_is_of_its_theme(game):
    for each in puzzles(game).values():
        if len(each.right) > 1:
            view = each.position().match.view(each.seat)
            moves = each.right[0].by(each.seat), each.tempting.by(each.seat)
            assert study_for(game).theme_of(view, *moves) == each.theme


def test_there_are_puzzles_of_many_themes_and_each_difficulty(game):
    themes = Counter(each.theme for each in puzzles(game).values())
    assert themes.total() >= 200 and len(themes) >= 8 and themes.keys() <= study_for(game).themes().keys()
    assert all(len(matching(game, "", stars)) >= 20 for stars in (1, 2, 3))


def test_new_puzzles_come_first_and_then_those_that_were_missed(game):
    choice = dict(list(puzzles(game).items())[: SITTING + 2])
    keys = list(choice)
    right = {keys[0]: True, keys[1]: True, keys[2]: False}
    assert {each.id for each in next_puzzles(choice, right)} == set(keys[2:])


def test_the_daily_puzzle_does_not_come_back_for_months(game):
    days = [date(2027, 1, 1) + timedelta(day) for day in range(120)]
    assert len({daily_puzzle(game, day).id for day in days}) == len(days)
