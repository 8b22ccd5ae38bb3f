from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from qianfen_desktop.ai.qianfen import belief
from qianfen_desktop.ai.qianfen.masks import cards_of
from qianfen_desktop.ai.qianfen.tables import KITTY
from qianfen_desktop.rules.cards import parse_card
from qianfen_desktop.rules.game import SEATS, Action, settled
from qianfen_desktop.rules.qianfen.tricks import Trick, played_by
from tests.ai.qianfen.positions import table
from tests.ai.qianfen.rounds import random_round


def samples(view, count):
    """Each is four hands and the kitty."""
    places = [*((seat - view.dealer) % 4 for seat in SEATS), KITTY]
    deals = belief.deals(view, count, np.random.default_rng(0)).hands[places].T.tolist()
    return [[cards_of(cards, view.trump) for cards in deal] for deal in deals]


def played_again(match, places):
    """The rules engine's match after the same plays from the sampled deal. It refuses any that is illegal."""
    now = match.round
    tricks = (*now.tricks, now.trick)
    hands = tuple(places[seat] + played_by(seat, tricks) for seat in SEATS)
    again = replace(match, round=replace(now, hands=hands, buried=places[KITTY], tricks=(), trick=Trick()))
    for trick in tricks:
        for index, play in enumerate(trick.plays):
            cards = play.cards if index else trick.failed_throw or play.cards
            again = settled(again.apply(Action(play.seat, "play", cards)).match)
    return again


def plain(view):
    return replace(view, hand=set(view.hand), buried=set(view.buried))


@pytest.mark.parametrize("revokes", ["blocked", "penalised"])
def test_the_seat_would_have_seen_the_same_round_on_every_sample(revokes):
    turned = 0
    for seed in range(9):
        plays = [match for match, action in random_round(seed, revokes=revokes)[0] if action.do == "play"]
        for match in plays[seed % 7 :: 11]:
            view = match.view(match.turn)
            if view.rules.may_revoke and any(trick.failed_throw for trick in (*view.tricks, view.trick)):
                continue  # its spoiler may be a card that was kept back, which the sampler does not expect
            for places in samples(view, 200)[:1]:
                assert plain(played_again(match, places).view(view.seat)) == plain(view)
                had = [{*places[seat], *played_by(seat, (*view.tricks, view.trick))} for seat in SEATS]
                had[view.dealer].update(places[KITTY])
                assert len(set().union(*had)) == 54
                assert had[view.dealer].issuperset(view.turned)
                assert view.call is None or view.call.card in had[view.call.seat]
                assert view.rules.may_bury_points or not any(card.points for card in places[KITTY])
            turned += bool(view.turned)
    assert turned


def holders(view, card):
    found = samples(view, 600)
    return Counter(
        place for places in found for place, cards in enumerate(places) if parse_card(card) in cards
    )


def test_a_seat_that_showed_out_is_void_until_it_shows_that_it_revoked():
    hands = "AD KC 3D | 4D 5D 4H | 6D 6C | 7D 7C"
    match = table(hands, "AD | 4H | 6D | 7D", revokes="penalised")
    assert not holders(match.view(0), "5D")[1]
    match = table(hands, "AD | 4H | 6D | 7D", "KC | 4D | 6C | 7C", revokes="penalised")
    assert holders(match.view(0), "5D")[1]


def test_the_cards_of_a_failed_throw_are_placed():
    assert holders(table("AD QD|KD||", "AD QD").view(1), "AD").keys() == {0}


def test_a_seat_that_gave_its_winning_partner_no_points_seldom_has_any():
    found = holders(table("AD | 4D | 6D | 7D", "AD | 4D | 6D | 7D").view(0), "10D")
    assert 4 * found[2] < found[1]
