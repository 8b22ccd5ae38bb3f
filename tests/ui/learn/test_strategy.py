from datetime import date

import pytest

from qianfen_desktop.coach.puzzles import SITTING, daily_puzzle
from qianfen_desktop.coach.strategy import strategy_course, unaided
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.model import solving
from tests.model import jobs


@pytest.fixture(autouse=True)
def no_figures(monkeypatch, jobs_at_once):
    monkeypatch.setattr(solving, "contrast", jobs.nothing)


def solve(person, right=True):
    seat = person.shell.page.solving
    if right:
        seat.act(seat.right[0], 0)
    else:
        person.press("show_answer")
    said = person.reads()
    person.press("next_problem")
    return said


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_lesson_is_done_once_each_unaided_position_has_been_right(person, shell, game):
    lesson = strategy_course(game)[0]
    alone = len(unaided(game, lesson))
    shell.router.course(game)
    for button in ("strategy", "next_lesson", "solve"):
        person.press(button)
    for maxim in lesson.maxims:
        assert str(maxim.rule) in person.reads()
        solve(person)
    for at in range(alone):
        assert not any(str(maxim.rule) in person.reads() for maxim in lesson.maxims)
        said = solve(person, right=at > 0)
        assert ("first try" in said) == (at == alone - 1)
    total = alone + len(lesson.maxims)
    assert f"Right at the first try: {total - 1}\xa0/\xa0{total}" in said
    assert f"{alone - 1} / {alone}" in person.reads()
    for button in ("next_lesson", "solve"):
        person.press(button)
    solve(person)
    assert person.button("next_lesson").text() == "Start lesson 2"


def test_puzzles_are_chosen_by_theme_and_difficulty_and_counted(person, shell):
    shell.router.course("qianfen")
    for button in ("puzzles", "difficulty:2", "theme:following"):
        person.press(button)
    problems = shell.page.series.problems
    assert {(each.theme, each.difficulty) for each in problems} == {("following", 2)}
    for at in range(SITTING):
        solve(person, right=at > 1)
    assert f"Right at the first try: {SITTING - 2} /" in person.reads()
    person.press("theme:following")
    assert shell.page.series.problems[0] not in problems


def test_the_daily_puzzle_is_marked_for_the_day(person, shell):
    shell.router.puzzles("dianzi")
    person.press("daily")
    assert shell.page.solving.problem == daily_puzzle("dianzi", date.today())
    solve(person)
    assert "Done for today" in person.reads()
