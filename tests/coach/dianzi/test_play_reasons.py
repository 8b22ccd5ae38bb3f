import pytest

from benchmarks.reasons import NAMES
from qianfen_desktop import i18n
from qianfen_desktop.coach.reasons import why
from qianfen_desktop.rules.dianzi.view import DianziView
from tests.rules.dianzi.builders import action, after, holding

SCRAPS = "3 5 7 9 J Q A"


def reason(hand, lead, better, worse=None):
    """For the first defender, who answers the banker's lead."""
    match = after(holding(f"{lead} {SCRAPS} | {hand} | {SCRAPS} | {SCRAPS}"), lead)
    view = match.view(1)
    return why("dianzi", view, action(match, better), worse and action(match, worse), NAMES.__getitem__).full


def test_a_pass_that_saves_a_bomb_also_tells_why_the_ordinary_answer_is_kept():
    said = reason("3 TTTT 88888", "4444", "-", "88888")
    assert "would be spent on a trick with no points" in said and "would put 40 points at risk" in said


@pytest.mark.parametrize("taken", [(155, 0, 0, 0), (0, 50, 50, 50)])
def test_points_are_no_reason_once_155_is_made_or_out_of_reach(taken, monkeypatch):
    monkeypatch.setattr(DianziView, "taken", taken)
    assert "points" not in reason("3 TTTT 88888", "4444", "-", "88888")
    assert "points" not in reason("3 4 KKKK", "TTTT", "KKKK")


def test_a_whole_rank_that_splits_a_run_names_the_run():
    assert "It splits your pair run 667788, but" in reason("3 66 77 88 K", "44", "77")


@pytest.mark.parametrize(
    ("language", "passing"), [("en", "If you pass, North leads again."), ("zh", "先出。")]
)
def test_what_a_pass_would_do_comes_after_all_that_is_said_of_the_play(language, passing):
    match = after(holding(f"4 {SCRAPS} | {SCRAPS} | {SCRAPS} | 3 3 2"), "4, -, -")
    i18n.set_language(language)
    facts = why("dianzi", match.view(3), action(match, "2"), action(match, "-"), lambda _: "North").facts
    assert len(facts) > 1 and facts[-1].endswith(passing)
