import numpy as np
import pytest

from qianfen_desktop.ai.qianfen.stakes import FARTHEST, LEADS, is_settled, needs, payoffs


def worth(dealers, attackers, target=1000):
    """To the attackers, by the points that they end the round with."""
    row = payoffs(*np.array(needs((dealers, attackers), target))[:, None])[0]
    return {5 * fives: each for fives, each in enumerate(row)}


def test_early_in_a_match_points_count_evenly_and_the_next_deal_counts_too():
    early = worth(0, 0)
    assert early[60] - early[55] == pytest.approx(early[90] - early[85], rel=0.1)
    assert (early[40] - early[35]) / (early[45] - early[40]) > (LEADS[8] - LEADS[7]) / 5


def test_attackers_who_need_sixty_care_most_for_the_points_that_get_them_there():
    late = worth(990, 940)
    assert late[60] - late[55] > 20 * (late[65] - late[60]) > 0


def test_a_shut_out_is_no_worse_than_any_other_way_of_losing_the_match():
    late = worth(990, 900)
    assert late[40] - late[35] > 10 * (late[5] - late[0])


def test_if_both_teams_pass_the_target_the_higher_wins():
    late = worth(960, 995)  # 30 points make it 1030 to 1025, and 35 make it 1025 to 1030
    assert late[35] - late[30] > 0.9 * (late[100] - late[0])


def test_more_points_are_always_better():
    for dealers in range(0, 1000, 35):
        for attackers in range(0, 1000, 45):
            assert (np.diff(list(worth(dealers, attackers).values())) > 0).all()


@pytest.mark.parametrize(
    ("scores", "target", "expected"),
    [
        ((0, 95), 103, (21, 2)),
        ((0, 100), 10000, (FARTHEST, FARTHEST - 20)),
        ((9990, 0), 10000, (2, FARTHEST)),
        ((1005, 1005), 1000, (1, 1)),
    ],
)
def test_any_target_and_scores_fit_the_table(scores, target, expected):
    assert needs(scores, target) == expected


@pytest.mark.parametrize(
    ("scores", "least", "most", "settled"),
    [
        ((990, 940), 60, 100, True),
        ((990, 940), 55, 100, False),
        ((990, 940), 0, 35, True),
        ((990, 940), 40, 55, False),  # another round follows
        ((960, 995), 5, 30, True),
        ((960, 995), 5, 35, False),
        ((955, 995), 30, 30, False),  # level, so they play on
    ],
)
def test_a_match_is_settled_when_no_end_of_the_round_changes_its_winner(scores, least, most, settled):
    assert is_settled(*needs(scores, 1000), slice(least // 5, most // 5 + 1)) == settled
