"""Every value of the four house rules."""

import pytest

from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import settled
from qianfen_desktop.rules.options import OptionError
from qianfen_desktop.rules.qianfen import GAME
from qianfen_desktop.rules.qianfen.view import QianfenWhy
from tests.rules.qianfen.builders import act, dealt, led, play, playing, refusal, worth


def test_the_defaults_are_1000_safe_everyone_and_blocked():
    named = {"target": 1000, "kitty": "safe", "throw_check": "everyone", "revokes": "blocked"}
    assert GAME.new_match({}) == GAME.new_match(named)


@pytest.mark.parametrize("target", [100, 555, 10000])
def test_target_is_the_score_that_wins(target):
    assert not worth(40, scores=(0, target - 41), target=target).over
    assert worth(40, scores=(0, target - 40), target=target).over


@pytest.mark.parametrize(
    "options",
    [{"target": 99}, {"target": 10001}, {"target": "500"}, {"target": 500.0}, {"kitty": "x"}, {"wild": True}],
)
def test_no_other_house_rule_or_value_exists(options):
    with pytest.raises(OptionError):
        GAME.new_match(options)


@pytest.mark.parametrize(("kitty", "points"), [("safe", 10), ("last_trick", 35), ("last_trick_double", 60)])
def test_kitty_says_what_attackers_who_win_the_last_trick_add(kitty, points):
    assert worth(10, buried="KD 10D 5D", kitty=kitty).results[-1].points == points


@pytest.mark.parametrize("kitty", ["last_trick", "last_trick_double"])
def test_kitty_adds_nothing_when_the_dealers_team_wins_the_last_trick(kitty):
    match = playing("3D 3C | AD 4C | 5D AC | 6D 6C", buried="KH", kitty=kitty)
    assert play(match, "3D | AD | 5D | 6D", "4C | AC | 6C | 3C").results[-1].points == 5


def test_kitty_last_trick_can_break_a_shut_out_and_take_the_deal():
    match = worth(0, buried="KD 10D KH 10H", kitty="last_trick")
    assert (match.scores, match.next_dealer) == ((0, 40), 1)


def test_kitty_last_trick_double_may_pass_100():
    assert worth(60, buried="KD 10D 5D", kitty="last_trick_double").scores == (0, 110)


def test_kitty_no_points_forbids_burying_point_cards():
    match = settled(dealt("5C |||", kitty="3D 4D 6D 7D 8D 9D", options={"kitty": "no_points"}))
    refused = refusal(match, 0, "bury", "3D 4D 6D 7D 8D 5C")
    assert (refused.reason, refused.cards) == (QianfenWhy.BURIES_POINTS, parse_cards("5C"))
    assert act(match, 0, "bury", "3D 4D 6D 7D 8D 9D").view(0).counts == (12, 12, 12, 12)


@pytest.mark.parametrize(
    ("throw_check", "others", "lead"),
    [
        ("everyone", "| KD |", "QD"),
        ("opponents", "| KD |", "AD QD"),
        ("opponents", "KD ||", "QD"),
        ("opponents", "|| KD", "QD"),
    ],
)
def test_throw_check_says_whose_cards_spoil_a_throw(throw_check, others, lead):
    assert led(play(playing(f"AD QD | {others}", throw_check=throw_check), "AD QD")) == parse_cards(lead)


def test_throw_check_opponents_leaves_the_trick_with_the_thrower():
    match = playing("QD JD 3C | 3D 4D 4C | AD KD 5C | 5D 6D 6C", throw_check="opponents")
    assert play(match, "QD JD | 3D 4D | AD KD | 5D 6D").turn == 0


def test_revokes_blocked_refuses_a_revoke():
    match = play(playing("AD | 3D 3C ||", revokes="blocked"), "AD")
    assert refusal(match, 1, "play", "3C").reason is QianfenWhy.MUST_FOLLOW_SUIT


def test_revokes_penalised_allows_a_revoke_but_not_a_wrong_number_of_cards():
    match = play(playing("AD | 3D 3C ||", revokes="penalised"), "AD")
    assert play(match, "3C").turn == 2
    assert refusal(match, 1, "play", "3D 3C").reason is QianfenWhy.WRONG_COUNT
