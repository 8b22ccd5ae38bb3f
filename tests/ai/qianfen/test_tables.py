"""The simulator against the rules, on random rounds under random house rules."""

from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from qianfen_desktop.ai.qianfen.masks import cards_of, mask_of
from qianfen_desktop.ai.qianfen.networks import SIMULATOR
from qianfen_desktop.ai.qianfen.reading import table_of, tables_on
from qianfen_desktop.ai.qianfen.sight import options
from qianfen_desktop.ai.qianfen.tables import KITTY, play
from qianfen_desktop.rules.game import Action
from tests.ai.qianfen.rounds import places_of, random_round

SEEDS = range(40)


@cache
def followed(seed):
    """Each burial and play with the simulator's table before it; the last table; the match at the end."""
    moves, ended = random_round(seed)
    moves = [(match, action) for match, action in moves if action.do != "call"]
    view = moves[0][0].view(moves[0][1].seat)
    table, steps = tables_on(view, places_of(moves[0][0])), []
    for match, action in moves:
        steps.append((match.view(action.seat), match, table))
        table = play(table, np.array([mask_of(action.cards, view.trump)]))
    return steps, table, ended


@pytest.mark.parametrize("seed", SEEDS)
def test_a_round_goes_and_ends_as_under_the_rules(seed):
    steps, last, ended = followed(seed)
    for view, match, table in steps:
        assert (table.turn[0] + view.dealer) % 4 == view.seat
        assert (table.hands == places_of(match)).all()
        assert not table.over[0]
    assert last.over[0] and 5 * last.taken[0] == ended.results[-1].points


def test_a_seat_sees_the_same_with_its_view_as_at_a_table_with_every_hand():
    for seed in SEEDS:
        for view, _, table in followed(seed)[0][seed % 3 :: 3]:
            if not view.rules.may_revoke:  # where a forfeit is not public
                own, policy = table_of(view), SIMULATOR.network("policy")
                assert np.array_equal(options(table), options(own))
                scores = (SIMULATOR.policy(policy, each, options(own)) for each in (table, own))
                assert np.array_equal(*scores)


def test_no_hidden_card_is_ruled_out_of_the_place_where_it_is():
    for seed in SEEDS:
        for view, _, table in followed(seed)[0]:
            assert not (table.hands & table.barred).any()
            assert view.rules.may_revoke or not (table.hands & table.voids).any()


def test_the_moves_on_offer_always_make_a_legal_action():
    rng = np.random.default_rng(0)
    for seed in SEEDS:
        for view, _, start in followed(seed)[0][seed % 4 :: 4]:
            table, cards = start, 0
            while not cards or table.picked[0] or table.to_bury[0]:
                more = rng.choice(options(table).moves, 1)
                table, cards = play(table, more), cards | int(more[0])
            action = Action(view.seat, "bury" if start.to_bury[0] else "play", cards_of(cards, view.trump))
            assert replace(view, rules=replace(view.rules, may_revoke=False)).check(action) is None
            assert table.hands[KITTY, 0].bit_count() == 6
