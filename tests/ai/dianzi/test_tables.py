"""The simulator against the rules, on random rounds under random house rules."""

from functools import cache

import numpy as np
import pytest

from qianfen_desktop.ai.dianzi import moves
from qianfen_desktop.ai.dianzi.networks import SIMULATOR
from qianfen_desktop.ai.dianzi.reading import action_of, after, combination_of, hand_of, place_of, table_of
from qianfen_desktop.ai.dianzi.tables import STAKES, options, play
from qianfen_desktop.ai.dianzi.tallies import ONES, Split, tally_of_cards
from qianfen_desktop.ai.simulation import count, some
from qianfen_desktop.rules.cards import parse_card
from qianfen_desktop.rules.dianzi.view import Phase
from tests.ai.dianzi.games import positions

SEEDS = range(24)


def hands_of(match, banker):
    return np.array([hand_of(match.hands[(banker + place) % 4]) for place in range(4)]).swapaxes(0, 1)


@cache
def followed(seed):
    """Each view from the asking on, with the simulator's table there; the last table; the round's result."""
    *decisions, (ended, _) = positions(seed, wild=seed % 3 / 3)
    steps, table = [], None
    for match, action in decisions:
        view = match.view(action.seat)
        if view.phase is not Phase.BIDDING:
            table = table or table_of(view)._replace(hands=hands_of(match, view.banker))
            steps.append((view, hands_of(match, view.banker), table))
            table = after(view, table, action)
    return steps, table, ended.results[-1]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_round_goes_and_ends_as_under_the_rules(seed):
    steps, last, result = followed(seed)
    for view, hands, table in steps:
        assert table.turn[0] == place_of(view, view.seat) and not table.over[0]
        assert np.array_equal(table.hands, hands)
    if steps:
        assert last.over[0] and STAKES[int(result.robbed), last.outcome[0]] == result.stakes


def test_a_seat_sees_the_same_with_its_view_as_at_a_table_with_every_hand():
    for seed in SEEDS:
        steps = followed(seed)[0]
        for view, _, table in steps[:2] + steps[seed % 9 :: 9]:
            own, policy = table_of(view), SIMULATOR.network("policy")
            assert np.array_equal(options(table), options(own))
            assert np.array_equal(*(SIMULATOR.policy(policy, each, options(own)) for each in (table, own)))


def test_every_play_on_offer_is_legal_and_one_is_on_offer_if_any_beats_the_table():
    for seed in SEEDS:
        for view, _, table in followed(seed)[0][2 + seed % 7 :: 7]:
            rows, offered = options(table)
            hands = play(some(table, rows), offered).hands[:, table.turn[0]].T
            actions = [action_of(view, hand) for hand in hands]
            assert all(view.check(action) is None for action in actions)
            assert [moves.move_for(combination_of(view, each.cards)) for each in actions] == list(offered)
            assert any(action.cards for action in actions) == bool(view.legal_plays)


@pytest.mark.parametrize(
    ("ranks", "plays"),
    [("3 5 7", 3), ("33 44 55", 1), ("33 777", 1), ("333 77", 2), ("33 44 777 888", 1), ("KK AA 22", 3)],
)
def test_the_quick_split_finds_runs_full_houses_and_butterflies(ranks, plays):
    loose = np.array([tally_of_cards(parse_card(rank + "S") for rank in ranks.replace(" ", ""))])
    assert count(Split.of(loose, ONES >> 4).plays) == plays
