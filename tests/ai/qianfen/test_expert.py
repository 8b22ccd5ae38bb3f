from dataclasses import replace
from random import Random

import pytest

from benchmarks.qianfen_blunders import blunder
from qianfen_desktop.ai.qianfen import expert, normal
from qianfen_desktop.rules.cards import parse_cards, points_in
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.view import Phase
from tests.ai.qianfen.positions import table
from tests.ai.qianfen.rounds import random_round
from tests.rules.qianfen.builders import act, called, dealt, playing, stepped, until

EFFORT = 0.001


def decisions(rounds, **options):
    for seed in range(rounds):
        moves = random_round(seed, **options)[0]
        for match, action in (*moves[:2], *moves[2 + seed % 9 :: 9]):
            yield match, match.view(action.seat), action


def test_its_moves_are_legal_and_it_never_overrules_normal_for_a_blunder():
    overruled = 0
    for _, view, _ in decisions(4):
        advice, usual = expert.choose(view, Random(0), EFFORT), normal.advise(view, Random(0))
        if advice is None:
            assert view.phase is Phase.DRAWING
            continue
        assert replace(view, rules=replace(view.rules, may_revoke=False)).check(advice.action) is None
        if usual and set(advice.action.cards) != set(usual.action.cards):
            assert blunder(view, advice.action) is None
            overruled += 1
    assert overruled


def test_it_estimates_any_legal_action_and_puts_the_best_first():
    for _, view, action in decisions(2, revokes="penalised"):
        estimates = expert.evaluate(view, Random(0), EFFORT, [action])
        assert [estimate.action for estimate in estimates].count(action) == 1
        assert estimates[0].mean == max(estimate.mean for estimate in estimates)
        assert estimates[0].gap_error == 0


@pytest.mark.parametrize("seed", range(8))
def test_the_last_card_is_estimated_at_the_rounds_real_result(seed):
    moves, ended = random_round(seed, revokes="blocked", kitty="safe")
    match, action = moves[-1]
    (estimate,) = expert.evaluate(match.view(action.seat), Random(0), EFFORT)
    scored, side = ended.results[-1].scored, action.seat % 2
    assert (estimate.mean, estimate.error) == pytest.approx((scored[side] - scored[1 - side], 0))


def test_it_calls_the_longer_of_two_suits_and_waits_with_a_bare_two():
    view = stepped(dealt("2C 2D 3D AD KD QD 9D 4H |||", later=True), 29).view(0)
    assert str(expert.choose(view, Random(0), 0.015).action.cards) == "(2D,)"
    view = stepped(dealt("2C AD KD 9D 4H 5H 6S |||", later=True), 25).view(0)
    assert expert.choose(view, Random(0), 0.015) is None


def test_no_rival_that_it_tries_is_plainly_bettered():
    left_to_the_search = {
        None,
        "leaves points that a side card would win",
    }
    for _, view, _ in decisions(3, revokes="blocked"):
        if view.trump:
            usual = set(normal.advise(view, Random(0)).action.cards)
            for each in expert.evaluate(view, Random(0), EFFORT):
                assert blunder(view, each.action) in left_to_the_search or set(each.action.cards) == usual


def test_last_to_a_lost_trick_it_tries_no_ten_that_has_a_blank_below_it():
    view = table("AC|JC|4C|3C 9C 10C QC 10H", "AC|JC|4C").view(3)
    assert blunder(view, Action(3, "play", parse_cards("10C"))) == "hands points to a lost trick"
    assert [each.action.cards for each in expert.evaluate(view, Random(0), EFFORT)] == [parse_cards("3C")]


def test_the_odds_of_a_trick_that_it_ends_are_certain():
    view = table("4D|3D|6D|10D 5D", "4D|3D|6D").view(3)
    plays = [Action(3, "play", parse_cards(card)) for card in ("10D", "5D")]
    odds = {each.action: each.odds for each in expert.evaluate(view, Random(0), EFFORT, plays)}
    assert (odds[plays[0]].trick, odds[plays[0]].sweep, odds[plays[1]].trick) == (1, 0, 0)


def test_a_call_is_weighed_against_waiting():
    view = stepped(dealt("2C 2D 3D AD KD QD 9D 4H |||", later=True), 29).view(0)
    found = expert.evaluate(view, Random(0), EFFORT, [Action(0, "wait")])
    assert sorted(each.action.do for each in found) == ["call", "call", "wait"]


def test_a_position_that_no_deal_fits_gets_normals_move():
    match = act(playing("AD 4D | KD 5D | 6D 7D | 8D 9D"), 0, "play", "4D")
    view = match.view(1)
    assert expert.choose(view, Random(0), 1) == normal.advise(view, Random(0))
    assert expert.evaluate(view, Random(0), 1, [Action(1, "play", view.hand[:1])]) == []


def test_a_dealer_likes_a_hand_of_points_less_where_they_may_not_be_buried():
    match = dealt("KD KC KH 10D 10C 10H 5D 4D 4C 4H 6D 6C|2S||", later=True)
    usual = until(Phase.OFFER, called(match, 1, "2S")).view(0)
    strict = replace(usual, rules=replace(usual.rules, may_bury_points=False))
    gains = [normal.gains(view)[Action(0, "redeal")] for view in (usual, strict)]
    assert gains[0] < gains[1]


def test_attackers_near_the_end_of_the_match_give_up_points_for_the_chance_of_winning_it():
    match, action = random_round(117, revokes="blocked", kitty="safe", throw_check="everyone")[0][38]
    early = match.view(action.seat)
    assert (points_in(early.captured), set(early.hand)) == (30, set(parse_cards("10C 9C 7S")))
    for view, best in ((early, "9C 7S"), (replace(early, scores=(955, 990)), "10C")):
        assert expert.choose(view, Random(1), 0.3).action.cards[0] in parse_cards(best)
        assert expert.evaluate(view, Random(1), 0.3)[0].action.cards[0] in parse_cards(best)


def test_once_the_match_is_settled_it_plays_for_points_as_usual():
    moves = random_round(3, revokes="blocked", kitty="safe")[0]
    views = [match.view(action.seat) for match, action in moves]
    settled = [view for view in views if points_in(view.captured) >= 40]
    assert len(settled) > 8
    for view in settled:
        late = replace(view, scores=(990, 990))
        assert list(normal.favourites(late)) == list(normal.favourites(view))
        assert expert.choose(late, Random(0), EFFORT) == expert.choose(view, Random(0), EFFORT)
