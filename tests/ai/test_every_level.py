"""What holds for every level of every registered game, in each phase that has a decision."""

from collections import defaultdict
from functools import cache
from random import Random

import pytest

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.ai.games import expert_for, player_for
from qianfen_desktop.ai.selfplay import chance_for
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.games import game_named
from tests.rules.random_matches import random_match, random_play

pytestmark = pytest.mark.parametrize("game", GAME_NAMES)
EFFORT = 0.01
FOR_EACH_PHASE = 3


def first_turn(game, rng):
    match = game_named(game).new_match({})
    match = match.deal(match.shuffle(rng)).match
    while match.turn is None:
        match = match.step().match
    return match


@cache
def decisions(game):
    """Matches with a seat that may act, a few for each phase and kind of action, under random house rules."""
    phases, rng = defaultdict(list), Random(0)
    played = [position.match for seed in range(4) for position in random_match(game, seed)]
    # Some phases come only with a rare hand.
    for match in played + [first_turn(game, rng) for _ in range(200)]:
        for view in map(match.view, SEATS):
            if view.may_act:
                action = random_play(game).random_action(view, rng)
                phases[view.phase, action and action.do].append((match, view.seat))
    return [each for found in phases.values() for each in rng.sample(found, min(len(found), FOR_EACH_PHASE))]


def test_the_decisions_here_admit_every_kind_of_action(game):
    rng, play = Random(0), random_play(game)
    actions = (play.random_action(match.view(seat), rng) for match, seat in decisions(game) * 20)
    assert {action.do for action in actions if action} >= set(play.ACTIONS) - {"leave"}


@pytest.mark.parametrize("level", LEVELS)
def test_moving_cards_that_the_seat_cannot_see_never_changes_its_move(game, level):
    player, rng, moved = player_for(game, level, EFFORT), Random(0), 0
    for match, seat in decisions(game):
        other = random_play(game).hide_differently(match, seat, rng)
        moved += other.hands != match.hands
        views = match.view(seat), other.view(seat)
        advice, again = (player(view, chance_for(view, 7)) for view in views)
        assert advice == again
        assert match.view(seat).check(advice.action) is None if advice else match.turn is None
    assert moved > len(decisions(game)) / 2


def test_the_expert_weighs_any_legal_move_by_what_the_seat_knew(game):
    expert, rng, play = expert_for(game), Random(0), random_play(game)
    for match, seat in decisions(game):
        view, other = match.view(seat), play.hide_differently(match, seat, rng).view(seat)
        action = play.random_action(view, rng)
        if action and action.do in game_named(game).reversible:
            estimates = expert.evaluate(view, Random(7), EFFORT, (action,))
            assert estimates == expert.evaluate(other, Random(7), EFFORT, (action,))
            assert action in [each.action for each in estimates] or (not estimates and action.do != "play")
            assert [each.mean for each in estimates] == sorted(
                (each.mean for each in estimates), reverse=True
            )
            assert all(view.check(each.action) is None for each in estimates)
