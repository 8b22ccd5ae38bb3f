from random import Random

import pytest

from qianfen_desktop.ai.advice import Odds
from qianfen_desktop.ai.dianzi.expert import choose, evaluate
from qianfen_desktop.ai.dianzi.normal import advise
from qianfen_desktop.rules.dianzi.view import Phase
from qianfen_desktop.rules.game import Action
from tests.ai.dianzi.games import decisions, positions
from tests.rules.dianzi.builders import holding

EFFORT = 0.004


@pytest.mark.parametrize("seed", range(4))
def test_any_legal_action_is_estimated_once_and_the_best_comes_first(seed):
    for match, action in decisions(seed, every=31, give_back=seed % 2 == 0):
        view = match.view(match.turn)
        estimates = evaluate(view, Random(seed), EFFORT, [action])
        assert [each.action for each in estimates].count(action) == 1
        assert [each.mean for each in estimates] == sorted((each.mean for each in estimates), reverse=True)
        assert min(each.gap_error for each in estimates) == 0
        assert all(view.check(each.action) is None for each in estimates)


@pytest.mark.parametrize("seed", range(8))
def test_the_last_play_of_a_round_is_worth_exactly_its_score(seed):
    *_, (match, action), (end, _) = positions(seed)
    if match.round.phase is Phase.BIDDING:
        *_, (match, action), (end, _) = positions(seed, wild=0)
    estimates = evaluate(match.view(action.seat), Random(1), EFFORT, [action])
    (own,) = (each for each in estimates if each.action == action)
    assert own.mean == pytest.approx(end.results[-1].scored[action.seat])
    assert own.error == pytest.approx(0)


def test_normal_plays_a_position_that_no_deal_fits():
    view = holding("3 4 55|6|7|8").view(0)
    assert choose(view, Random(1), EFFORT) == advise(view, Random(1))
    assert evaluate(view, Random(1), EFFORT) == []


def test_asking_for_nothing_is_judged_far_worse_than_asking():
    match = next(m for m, _ in positions(3, wild=0, stake=1) if m.round.phase is Phase.ASKING)
    nothing = Action(match.turn, "ask")
    best, *_, worst = evaluate(match.view(match.turn), Random(1), 0.1, [nothing])
    assert worst.action == nothing
    assert best.mean - worst.mean > 2 * worst.gap_error


def test_the_odds_are_certain_for_the_last_play():
    *_, (match, action), (end, _) = positions(1, wild=0)
    view, won = match.view(action.seat), end.results[-1].scored[action.seat] > 0
    assert [each.odds for each in evaluate(view, Random(1), EFFORT, [action])] == [Odds(trick=1, round=won)]


def test_the_last_to_answer_a_rival_never_takes_the_trick_by_passing():
    views = (match.view(match.turn) for seed in range(1, 9) for match, _ in decisions(seed, 1, wild=0))
    view = next(
        v for v in views if v.to_beat and v.trick.ahead.seat == v.banker == (v.seat + 1) % 4 and v.legal_plays
    )
    tricks = {each.action: each.odds.trick for each in evaluate(view, Random(1), 0.03)}
    assert tricks.pop(Action(view.seat, "pass")) == 0
    assert max(tricks.values()) > 0
