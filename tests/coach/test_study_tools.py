"""The miner and the maxims' check, with a stand-in for the search."""

import msgspec
import pytest

from qianfen_desktop.ai.advice import Estimate
from qianfen_desktop.coach.problems import Problem
from qianfen_desktop.coach.puzzles import puzzles
from tools.study import maxims, positions
from tools.study import puzzles as miner
from tools.study.work import Work


def searching(worth, efforts):
    def weigh(game, view, moves, effort, seed=0):
        efforts.append(effort)
        found = (Estimate(move, worth(at, move), 1, 0.5) for at, move in enumerate(moves))
        return {each.action: each for each in sorted(found, key=lambda each: -each.mean)}

    return weigh


@pytest.mark.parametrize(
    ("right", "tempting", "others", "efforts", "kept"),
    [
        (20, 0, 0, [0.25], (20, True)),
        (20, 0, 18, [0.25], (20, False)),  # so near that the app should weigh such an answer
        (20, 19, 0, [0.25, 1], None),
        (20, 0, 30, [0.25, 1], None),
    ],
)
def test_a_recheck_looks_again_only_in_doubt_and_drops_what_is_disputed(
    monkeypatch, right, tempting, others, efforts, kept
):
    def has_other_moves(problem):
        view = problem.position().match.view(problem.seat)
        return len(positions.candidates("qianfen", view, ())[0]) > 2

    single = (each for each in puzzles("qianfen").values() if each.closed and len(each.right) == 1)
    problem, asked = next(filter(has_other_moves, single)), []
    worth = {problem.right[0].by(problem.seat): right, problem.tempting.by(problem.seat): tempting}
    monkeypatch.setattr(positions, "weigh", searching(lambda _, move: worth.get(move, others), asked))
    found = positions.rechecked(problem, 1)
    assert asked == efforts and (found and (found.gain, found.closed)) == kept


def test_the_miner_fills_only_the_thin_theme(monkeypatch, tmp_path):
    path = tmp_path / "puzzles.jsonl"
    kept = {key: each for key, each in puzzles("qianfen").items() if each.theme != "burying"}
    monkeypatch.setattr(miner, "puzzles", lambda _: kept)
    monkeypatch.setattr(miner, "puzzles_path", lambda _: path)
    monkeypatch.setattr(miner, "_TOTAL", 0)
    monkeypatch.setattr(miner, "_FEWEST_OF_STARS", 0)
    monkeypatch.setattr(miner, "weigh", searching(lambda at, _: 20 * at, []))
    assert miner.main(["qianfen", "--fewest", "2", "--minutes", "0.2", "--notes", str(tmp_path)]) == 0
    added = msgspec.json.Decoder(Problem).decode_lines(path.read_bytes())[len(kept) :]
    assert [each.theme for each in added] == ["burying"] * 2 and list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize(("gain", "status"), [(5, 0), (-5, 1)])
def test_a_check_of_maxims_goes_on_from_where_it_stopped(monkeypatch, tmp_path, capsys, gain, status):
    efforts, words = (
        [],
        ["qianfen", "no_points_in_small_trumps", "--positions", "3", "--notes", str(tmp_path)],
    )
    monkeypatch.setattr(maxims, "weigh", searching(lambda at, _: -gain * at, efforts))
    monkeypatch.setattr(maxims, "_FEWEST", 3)
    with monkeypatch.context() as hurried:
        hurried.setattr(Work, "spent", property(lambda _: len(efforts) == 2))
        assert maxims.main(words) == 1 and "run it again" in capsys.readouterr().out
    assert maxims.main(words) == status and len(efforts) == 3
    assert f"| 3 | {gain:.2f} ± 0.00 |" in capsys.readouterr().out
