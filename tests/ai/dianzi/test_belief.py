from collections import Counter

import numpy as np
import pytest

from qianfen_desktop.ai.dianzi.belief import deals
from qianfen_desktop.ai.dianzi.reading import cards_of, place_of
from qianfen_desktop.rules.dianzi.tricks import Play
from qianfen_desktop.rules.dianzi.view import Phase
from qianfen_desktop.rules.game import SEATS, seat_after
from tests.ai.dianzi.games import decisions, positions


def samples(view, count):
    found = deals(view, count, np.random.default_rng(1)).hands.T
    return [[Counter(cards_of(hands[place_of(view, seat)])) for seat in SEATS] for hands in found]


def could_have_been_asked(view, hands, backs):
    """Undo the cards given back and the asking, and see whether the same seats would give again."""
    if backs:
        *earlier, back = backs
        return any(
            could_have_been_asked(view, moved(hands, card, back.defender, view.banker), earlier)
            for card in hands[back.defender]
            if back.card in (None, card) and (card in view.asked or card == spare(view, hands, back))
        )
    for card, giver in reversed(list(zip(view.asked, view.givers, strict=True))):
        if not hands[view.banker][card]:
            return False
        hands = moved(hands, card, view.banker, giver)
        if giver != next(s for n in (1, 2, 3) if hands[s := seat_after(view.banker, n)][card]):
            return False
    return True


def spare(view, hands, back):
    return back.card or next(card for card in hands[back.defender] if card not in view.asked)


def moved(hands, card, giver, receiver):
    hands = list(hands)
    hands[giver], hands[receiver] = hands[giver] - Counter([card]), hands[receiver] + Counter([card])
    return hands


@pytest.mark.parametrize("seed", range(8))
def test_a_sample_agrees_with_all_that_the_seat_knows(seed):
    for match, _ in decisions(seed, every=37, give_back=seed % 4 > 0):
        view = match.view(match.turn)
        if view.phase in (Phase.BIDDING, Phase.GIVING):
            continue
        played = [Counter() for _ in SEATS]
        for turn in (turn for trick in (*view.tricks, view.trick) for turn in trick.turns):
            played[turn.seat].update(turn.cards if isinstance(turn, Play) else ())
        for hands in samples(view, 8)[:3]:
            assert tuple(hand.total() for hand in hands) == view.counts
            assert hands[view.seat] == Counter(view.hand)
            assert sum(hands, Counter()) == Counter(view.hand + view.unseen)
            at_first_lead = [hand + gone for hand, gone in zip(hands, played, strict=True)]
            assert could_have_been_asked(view, at_first_lead, view.given_back)


def test_a_banker_is_mostly_taken_to_have_asked_for_a_dianzi():
    match = next(m for m, _ in positions(3, wild=0, give_back=False) if m.round.trick.turns)
    view = match.view(match.turn)
    card = next(card for card in view.asked if card not in view.hand)
    assert sum(hands[view.banker][card] == 3 for hands in samples(view, 40)) >= 30
