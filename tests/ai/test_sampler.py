from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from qianfen_desktop.ai.sampler import Belief, NoDealError, sampled

RNG = np.random.default_rng(1)
# Three places, and four faces in two groups.
BELIEF = Belief(RNG.normal(size=(1, 3, 4, 2)) / 2, RNG.normal(size=(1, 3, 2, 3)) / 2)
HIDDEN, ROOM = np.array([0, 0, 1, 2, 3]), [2, 0, 3]


def score(copies):
    counts = ((BELIEF.by_face[0], copies), (BELIEF.by_group[0], copies.reshape(3, 2, 2).sum(2)))
    return sum(scores[cell][:held].sum() for scores, each in counts for cell, held in np.ndenumerate(each))


def test_the_chains_find_each_deal_as_often_as_its_scores_say():
    odds = Counter()
    for order in permutations(HIDDEN):
        copies = np.array([np.bincount(cards, minlength=4) for cards in np.split(np.array(order), [2, 2])])
        odds[tuple(copies.flat)] += np.exp(score(copies))
    deals = sampled(BELIEF, HIDDEN, ROOM, 20000, 10, np.random.default_rng(0))
    found = Counter(map(tuple, deals.reshape(12, -1).T.tolist()))
    shares = {deal: each / odds.total() for deal, each in odds.items()}
    assert {deal: times / 20000 for deal, times in found.items()} == pytest.approx(shares, abs=0.012)


def test_no_deal_fits_hands_that_have_room_for_other_than_the_hidden_cards():
    with pytest.raises(NoDealError):
        sampled(BELIEF, HIDDEN, [2, 1, 3], 1, 1, np.random.default_rng(0))
