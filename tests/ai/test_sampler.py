from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from qianfen_desktop.ai.sampler import Belief, NoDealError, sampled

RNG = np.random.default_rng(1)
# Three places, and four faces in two groups.
BELIEF = Belief(RNG.normal(size=(1, 3, 4, 2)) / 2, RNG.normal(size=(1, 3, 2, 3)) / 2)
HIDDEN = np.array([0, 0, 1, 2, 3])


def score(copies):
    counts = ((BELIEF.by_face[0], copies), (BELIEF.by_group[0], copies.reshape(3, 2, 2).sum(2)))
    return sum(scores[cell][:held].sum() for scores, each in counts for cell, held in np.ndenumerate(each))


@pytest.mark.parametrize("room", [[2, 0, 3], [2, 2, 1], [1, 4, 0], [0, 0, 5]])
def test_each_deal_comes_as_often_as_its_scores_say(room):
    odds = Counter()
    for order in permutations(HIDDEN):
        hands = np.split(np.array(order), np.cumsum(room)[:-1])
        copies = np.array([np.bincount(cards, minlength=4) for cards in hands])
        odds[tuple(copies.flat)] += np.exp(score(copies))
    deals = sampled(BELIEF, HIDDEN, room, 20000, np.random.default_rng(0))
    found = Counter(map(tuple, deals.reshape(12, -1).T.tolist()))
    shares = {deal: each / odds.total() for deal, each in odds.items()}
    assert {deal: times / 20000 for deal, times in found.items()} == pytest.approx(shares, abs=0.012)


def test_a_bomb_is_dealt_though_each_step_towards_it_is_unlikely():
    by_group = np.zeros((1, 3, 13, 7))
    by_group[0, 1, 6] = [-8, -8, -8, -8, 60, -30, -30]
    belief = Belief(np.zeros((1, 3, 52, 3)), by_group)
    deals = sampled(belief, np.repeat(range(52), 2), [35, 35, 34], 50, np.random.default_rng(0))
    assert (deals[1, 24:28].sum(0) == 5).all()
    assert (deals.sum(0) == 2).all() and (deals.sum(1).T == [35, 35, 34]).all()


def test_four_places_keep_to_what_is_ruled_out_and_the_last_score_goes_for_any_more():
    by_face, by_group = np.zeros((1, 4, 8, 1)), np.zeros((1, 4, 2, 2))
    by_face[0, 1, 4:], by_group[0, 2, 1, 1] = -40, 20
    deals = sampled(Belief(by_face, by_group), np.arange(8), [2, 2, 3, 1], 50, np.random.default_rng(0))
    assert (deals[1, :4].sum(0) == 2).all() and (deals[2, 4:].sum(0) == 3).all()
    assert (deals.sum(0) == 1).all() and (deals.sum(1).T == [2, 2, 3, 1]).all()


def test_odds_too_small_for_a_float_are_no_deal():
    belief = Belief(np.array([0, -743.0]).reshape(1, 2, 1, 1), np.zeros((1, 2, 1, 1)))
    with pytest.raises(NoDealError):
        sampled(belief, np.array([0, 0]), [1, 1], 1, np.random.default_rng(0))


def test_no_deal_fits_hands_that_have_room_for_other_than_the_hidden_cards():
    with pytest.raises(NoDealError):
        sampled(BELIEF, HIDDEN, [2, 1, 3], 1, np.random.default_rng(0))
