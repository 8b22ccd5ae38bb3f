from random import Random
from types import SimpleNamespace

import pytest

from qianfen_desktop.ai.advice import Advice, Estimate
from qianfen_desktop.ai.arena import measure_for
from qianfen_desktop.coach import review
from qianfen_desktop.coach.review import Verdict, costliest, decisions_in, reviewable_rounds, weigh
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules import game_named
from qianfen_desktop.rules.game import SEATS, Action
from tests.rules.random_matches import random_match

TAKEN, RIVAL, THIRD = (Action(0, name) for name in ("taken", "rival", "third"))


@pytest.fixture
def verdict_after(monkeypatch):
    """Each look is what the expert finds: by action, best first, its mean and the error of its gap."""

    def judge(*looks, hint=RIVAL):
        found = [
            [Estimate(action, mean, 9, error, "why") for action, (mean, error) in look.items()]
            for look in looks
        ]
        expert = SimpleNamespace(evaluate=lambda *_: found.pop(0), choose=lambda *_: Advice(hint, "why"))
        monkeypatch.setattr(review, "expert_for", lambda game: expert)
        verdict = weigh("qianfen", measure_for("qianfen").dealt({}, Random(0)).match.view(0), TAKEN)
        assert not found
        return verdict

    return judge


def test_the_best_action_is_no_mistake(verdict_after):
    assert verdict_after({TAKEN: (20, 0), RIVAL: (10, 1)}) == Verdict(20)


def test_a_difference_within_the_noise_is_no_mistake(verdict_after):
    assert verdict_after({RIVAL: (20, 0), TAKEN: (10, 5.1)}) == Verdict(10)


def test_a_sure_but_tiny_difference_is_no_mistake(verdict_after):
    assert verdict_after({RIVAL: (11, 0), TAKEN: (10, 0.1)}) == Verdict(10)


def test_a_lead_that_a_second_look_does_not_confirm_is_no_mistake(verdict_after):
    first = {RIVAL: (20, 0), TAKEN: (10, 2)}
    assert verdict_after(first, {RIVAL: (15, 0), TAKEN: (11, 2.5)}) == Verdict(11)
    assert verdict_after(first, {THIRD: (30, 0), TAKEN: (11, 1), RIVAL: (9, 1)}) == Verdict(11)


def test_a_mistake_is_priced_by_the_second_look_alone(verdict_after):
    verdict = verdict_after({RIVAL: (40, 0), TAKEN: (10, 2)}, {RIVAL: (20, 0), TAKEN: (12, 1)})
    assert verdict == Verdict(12, Advice(RIVAL, "why"), gain=8, margin=2)


def test_following_the_hint_is_no_mistake(verdict_after):
    assert verdict_after({RIVAL: (40, 0), TAKEN: (10, 2)}, hint=TAKEN) == Verdict(10)


def test_what_the_expert_does_not_search_is_not_judged(verdict_after):
    assert verdict_after({}) is None


def test_the_three_costliest_mistakes_come_in_the_order_of_play():
    mistakes = [Verdict(0, Advice(RIVAL, "why"), gain) for gain in (5, 4, 9, 7)]
    assert costliest([None, Verdict(0), *mistakes]) == [2, 4, 5]


@pytest.mark.parametrize("game", GAME_NAMES)
def test_each_decision_is_the_position_that_the_seat_faced(game):
    played = random_match(game, 0)
    record, results = played[-1].record, played[-1].match.results
    assert [results[index] for index in reviewable_rounds(record)] == [
        each for each in results if each.counts
    ]
    index, kinds = reviewable_rounds(record)[-1], game_named(game).reversible
    for seat in SEATS:
        decisions, result = decisions_in(record, index, seat)
        own = [each for each in record.rounds[index].actions if each.seat == seat and each.do in kinds]
        assert [each.action for each in decisions] == own != []
        assert all(each.position in played and each.view.check(each.action) is None for each in decisions)
        assert result == measure_for(game).result_for(results[index], seat)
