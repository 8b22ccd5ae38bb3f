import shlex
import sys
from threading import Event, Thread

import psutil
import pytest

from qianfen_desktop.ai.arena import mean_and_margin
from qianfen_desktop.commands import contest
from qianfen_desktop.games import GAME_NAMES

PYTHON = shlex.quote(sys.executable.replace("\\", "/"))


def figures(qianfen, *words, jobs=1, deals=6):
    result = qianfen("arena", *words, "--deals", deals, "--jobs", jobs, "--json")
    assert result.status == 0, result.err
    return result.objects[0]["gain"], result.objects[0]["margin"]


@pytest.fixture
def program(tmp_path):
    def write(code):
        (tmp_path / "bot.py").write_text(f"import json, sys, time\n{code}")
        return f"{PYTHON} {shlex.quote((tmp_path / 'bot.py').as_posix())}"

    return write


@pytest.mark.parametrize("game", GAME_NAMES)
@pytest.mark.parametrize("seating", [(), ("--solo",), ("--partner", "easy")])
def test_the_luck_of_the_cards_cancels_between_equals(qianfen, game, seating):
    assert figures(qianfen, game, "easy", "easy", *seating, deals=3) == (0, 0)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_better_player_gains_what_the_other_loses(qianfen, game):
    gain, margin = figures(qianfen, game, "normal", "easy")
    assert gain > 0 < margin
    assert figures(qianfen, game, "easy", "normal") == (-gain, margin)


def test_the_seed_decides_the_figures_and_the_jobs_do_not(qianfen):
    words = "qianfen", "normal", "easy"
    assert (
        figures(qianfen, *words) == figures(qianfen, *words, jobs=2) != figures(qianfen, *words, "--seed", 1)
    )


def test_a_weak_partner_costs(qianfen):
    assert figures(qianfen, "qianfen", "normal", "normal", "--partner", "easy", deals=12)[0] < 0


def test_the_stake_does_not_change_a_gain_in_stakes(qianfen):
    words = "dianzi", "normal", "easy"
    assert (
        figures(qianfen, *words, deals=3)
        == figures(qianfen, *words, "--option", "stake=7", deals=3)
        != (0, 0)
    )


def test_the_report_gives_the_interval_and_both_sides_times(qianfen):
    _, gain, a, b = qianfen("arena", "dianzi", "normal", "easy", "--deals", 2, "--jobs", 1).lines
    assert "in stakes" in gain and "95% interval" in gain
    assert (a.partition(",")[0], b.partition(",")[0]) == ("normal", "easy")


@pytest.mark.parametrize(("count", "t"), [(2, 12.706), (6, 2.571), (31, 2.042), (1001, 1.962)])
def test_the_margin_follows_students_table(count, t):
    # One gain of 1 among zeros has a standard error of 1 / count.
    mean, margin = mean_and_margin([1] + [0] * (count - 1))
    assert (mean, margin) == pytest.approx((1 / count, t / count), rel=0.002)


@pytest.mark.parametrize("game", GAME_NAMES)
def test_advise_as_an_outside_program_plays_exactly_as_its_level(qianfen, game):
    assert figures(qianfen, game, f"{PYTHON} -m qianfen_desktop advise", "normal", deals=2) == (0, 0)


@pytest.mark.parametrize(
    ("code", "line"),
    [
        ("sys.exit('out of cheese')", "It ended without answering. out of cheese"),
        ("input(); print('hello')", "It answered “hello”, which is not an action."),
        ("input(); print(json.dumps({'error': 'no idea'}))", "It answered “no idea”"),
        ("input(); print('x' * 10**6)", "which is not an action."),
        (
            "input(); print(json.dumps({'seat': 3, 'do': 'bury'}))",
            "is not allowed: It is another player's turn.",
        ),
        ("input(); print(json.dumps({'seat': 0, 'do': 'bury', 'cards': ['3S']}))", "is not allowed"),
        ("input(); print(json.dumps({'seat': 0, 'do': 'leave'}))", "no such action"),
    ],
)
def test_a_program_that_goes_wrong_gets_one_line(qianfen, program, code, line):
    result = qianfen("arena", "qianfen", program(code), "easy", "--jobs", 1)
    assert (result.status, result.lines, result.err.count("\n")) == (1, [], 1)
    assert "Deal 1" in result.err and line in result.err


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_program_that_hangs_is_timed_out_and_ended(qianfen, program, tmp_path, jobs):
    result = qianfen("arena", "qianfen", program("time.sleep(600)"), "easy", "--jobs", jobs, "--timeout", 0.1)
    assert result.status == 1
    assert result.err.endswith("It gave no answer within 0.1 s.\n")
    script = (tmp_path / "bot.py").as_posix()
    assert not [each for each in psutil.process_iter(["cmdline"]) if script in (each.info["cmdline"] or ())]


@pytest.mark.parametrize(
    ("words", "line"),
    [
        (("nromal", "easy"), "neither a level"),
        (("'", "easy"), "neither a level"),
        (("easy", "easy", "--deals", "1"), "from 2 to"),
        (("easy", "easy", "--effort", "1e9"), "to 1000"),
        (("easy", "easy", "--solo", "--partner", "easy"), "not both"),
        (("easy", "easy", "--option", "stake=2"), "no house rule"),
    ],
)
def test_a_bad_argument_is_refused_before_any_play(qianfen, words, line):
    result = qianfen("arena", "qianfen", *words)
    assert (result.status, result.err.count("\n")) == (2, 1)
    assert line in result.err


def test_a_program_that_is_starting_when_its_referee_is_ended_is_ended_too(monkeypatch):
    started, closed = Event(), []

    class Starting:
        def __init__(self, *_):
            started.set()
            closing.wait()

        def close(self):
            closed.append(self)

    def close():
        started.wait()
        closing.set()
        referee.close()

    monkeypatch.setattr(contest, "Program", Starting)
    referee = contest._Referee(contest.Contest("qianfen", "bot", "easy", None, False, {}, 0, 1, 1))
    closing, closer = Event(), Thread(target=close)
    closer.start()
    program = referee._entrant("a", "bot")
    closer.join()
    assert closed == [program]
