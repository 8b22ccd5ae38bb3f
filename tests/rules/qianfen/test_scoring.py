"""Scoring: Q19 to Q21."""

import pytest

from qianfen_desktop.rules.game import Start, StartError
from qianfen_desktop.rules.qianfen import GAME
from tests.rules.qianfen.builders import worth


@pytest.mark.parametrize("points", [40, 45, 65])
def test_q19_with_40_or_more_only_the_attackers_score_and_the_next_seat_deals(points):
    match = worth(points)
    assert (match.scores, match.next_dealer) == ((0, points), 1)


def test_q19_the_deal_passes_from_seat_3_to_seat_0():
    match = worth(50, dealer=3)
    assert (match.scores, match.next_dealer) == ((50, 0), 0)


def test_q20_a_shut_out_scores_200_and_the_dealer_stays():
    match = worth(0, dealer=1)
    assert (match.scores, match.next_dealer) == ((0, 200), 1)


@pytest.mark.parametrize(("points", "scores"), [(5, (95, 5)), (35, (65, 35))])
def test_q20_below_40_the_teams_share_100_and_the_dealer_stays(points, scores):
    match = worth(points, dealer=2)
    assert (match.scores, match.next_dealer) == (scores, 2)


def test_q21_the_match_ends_when_a_team_has_1000_after_a_round():
    assert not worth(40, scores=(0, 955)).over
    assert worth(40, scores=(0, 960)).over


def test_q21_if_both_reach_1000_the_higher_wins():
    match = worth(30, scores=(940, 990))
    assert (match.over, match.scores) == (True, (1010, 1020))


def test_q21_if_both_are_level_play_goes_on():
    match = worth(30, scores=(940, 980))
    assert (match.over, match.scores) == (False, (1010, 1010))


def test_q21_a_match_can_end_only_after_a_round():
    assert not GAME.new_match({}, Start(0, (1200, 0))).over


@pytest.mark.parametrize("start", [Start(4, (0, 0)), Start(-1, (0, 0)), Start(0, (0,)), Start(0, (-5, 0))])
def test_a_match_starts_from_a_real_seat_and_two_possible_scores(start):
    with pytest.raises(StartError):
        GAME.new_match({}, start)
