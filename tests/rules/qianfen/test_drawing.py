"""Drawing, calling, the redeal and the burial: Q6 to Q12."""

from random import Random

import pytest

from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import SEATS, Action, Cut, Deal, settled
from qianfen_desktop.rules.qianfen import GAME
from qianfen_desktop.rules.qianfen.drawing import cut_deck, first_drawer
from qianfen_desktop.rules.qianfen.view import Phase, QianfenWhy
from qianfen_desktop.rules.refusal import Why
from tests.rules.qianfen.builders import (
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    act,
    called,
    dealt,
    deck_with,
    play,
    playing,
    refusal,
    stepped,
    until,
    worth,
)

SIXTY = "10S 10H 10C 10D KS KH 3C 4C 6C 7C 8C 9C"
SIXTY_FIVE = "10S 10H 10C 10D KS KH 5C 4C 6C 7C 8C 9C"
POINTLESS_KITTY = "3D 4D 6D 7D 8D 9D"


@pytest.mark.parametrize(
    ("turned", "first"), [("AS", 2), ("2D", 3), ("3H", 0), ("4C", 1), ("QS", 1), ("KS", 2)]
)
def test_q6_the_turned_rank_is_counted_from_the_turner(turned, first):
    assert first_drawer(Cut(2, parse_cards(turned))) == first


def test_q6_on_a_joker_another_card_is_turned():
    cuts = [cut_deck(Random(seed)).cards for seed in range(200)]
    assert any(len(cards) > 1 for cards in cuts)
    assert all(cards[-1].suit and not any(card.suit for card in cards[:-1]) for cards in cuts)


def test_q6_the_cut_names_the_first_drawer_of_the_first_round():
    deals = [GAME.new_match({}).shuffle(Random(seed)) for seed in range(20)]
    assert all(deal.first == first_drawer(deal.cut) for deal in deals)
    assert {deal.first for deal in deals} == set(SEATS)


def test_q6_later_the_dealer_draws_first_without_a_cut():
    deal = worth(40, dealer=2).shuffle(Random(0))
    assert (deal.first, deal.cut) == (3, None)


def test_q7_cards_are_drawn_one_at_a_time_from_the_first_drawer_on():
    assert stepped(dealt("AS | KS | QS | JS", first=2), 3).hands == (
        parse_cards("AS"),
        (),
        parse_cards("QS"),
        parse_cards("JS"),
    )


def test_q7_each_draws_twelve_and_the_last_six_are_the_kitty():
    match = dealt(kitty=POINTLESS_KITTY)
    assert until(Phase.OFFER, match).view(0).counts == (12, 12, 12, 12)
    assert settled(match).view(0).kitty == parse_cards(POINTLESS_KITTY)


def test_q8_the_two_that_is_shown_makes_its_suit_trump():
    match = settled(called(dealt("| 2C ||", kitty="2H"), 1, "2C", drawn=2))
    assert (match.view(0).trump, match.view(0).turned) == (CLUBS, ())


def test_q8_a_two_cannot_be_shown_before_it_is_drawn():
    assert refusal(stepped(dealt("| 2C ||"), 1), 1, "call", "2C").reason is QianfenWhy.NOT_DRAWN_YET


def test_q8_nobody_can_show_the_two_of_another_hand():
    assert refusal(stepped(dealt("| 2C ||"), 48), 3, "call", "2C").reason is QianfenWhy.NOT_DRAWN_YET


@pytest.mark.parametrize("cards", ["3C", "BJ", "2C 2D", ""])
def test_q8_a_call_is_exactly_one_two(cards):
    match = stepped(dealt("2C 2D 3C BJ |||"), 48)
    assert refusal(match, 0, "call", cards).reason is QianfenWhy.CALL_NEEDS_A_TWO


def test_q8_there_is_a_last_moment_to_call_after_the_draw_and_none_later():
    match = stepped(dealt("| 2C ||"), 48)
    assert act(match, 1, "call", "2C").view(0).trump is CLUBS
    assert refusal(stepped(match, 1), 1, "call", "2C").reason is QianfenWhy.TOO_LATE_TO_CALL


def test_q8_only_the_first_call_counts():
    match = called(dealt("2H | 2C ||"), 1, "2C", drawn=2)
    assert refusal(match, 0, "call", "2H").reason is QianfenWhy.TOO_LATE_TO_CALL


@pytest.mark.parametrize("drawn", [None, -1, 0, 49])
def test_q8_a_call_names_a_moment_of_the_draw(drawn):
    view = stepped(dealt("2C |||"), 48).view(0)
    assert view.check(Action(0, "call", parse_cards("2C"), drawn)).reason is QianfenWhy.BAD_DRAWN


def test_q9_with_no_call_the_first_two_in_the_kitty_sets_trump_and_stops_the_turning():
    view = settled(dealt(kitty="3S 9C 2D 2H 4C 5C")).view(1)
    assert (view.trump, view.turned) == (DIAMONDS, parse_cards("3S 9C 2D"))


@pytest.mark.parametrize(
    ("kitty", "trump"),
    [
        ("9S 8D 7C 6S 4H 3D", DIAMONDS),
        ("AD KC AH AS AC KS", CLUBS),
        ("LJ BJ AS KD QH AC", HEARTS),
        ("9D 4S 4D 4C 4H 5D", SPADES),
        ("3D 3C 4D 5D 6D 2H", HEARTS),
    ],
    ids=["three is lowest", "ace is highest", "jokers are ignored", "first of equals", "a last two"],
)
def test_q9_only_without_a_two_does_the_lowest_kitty_card_set_trump(kitty, trump):
    view = settled(dealt(kitty=kitty)).view(1)
    assert (view.trump, view.turned) == (trump, parse_cards(kitty))


def test_q10_in_the_first_round_the_caller_deals():
    assert settled(called(dealt("||| 2C"), 3, "2C")).view(0).dealer == 3


def test_q10_in_a_first_round_without_a_call_the_first_drawer_deals():
    assert settled(dealt(first=2)).view(0).dealer == 2


def test_q10_in_later_rounds_a_call_only_sets_trump():
    view = settled(called(dealt("||| 2C", first=2, later=True), 3, "2C")).view(0)
    assert (view.dealer, view.trump) == (2, CLUBS)


def test_q11_more_than_60_points_may_be_shown_for_a_redeal():
    match = act(until(Phase.OFFER, dealt(f"| {SIXTY_FIVE} ||")), 1, "redeal")
    assert (match.in_round, match.scores) == (False, (0, 0))
    assert match.view(2).results[-1].hand == parse_cards(SIXTY_FIVE)


def test_q11_exactly_60_points_are_too_few():
    refused = refusal(until(Phase.OFFER, dealt(f"| {SIXTY} ||")), 1, "redeal")
    assert (refused.reason, refused.count) == (QianfenWhy.TOO_FEW_POINTS, 60)


def test_q11_points_in_the_kitty_do_not_count_for_the_dealer():
    match = until(Phase.OFFER, dealt(f"{SIXTY} |||", kitty="KC KD"))
    assert refusal(match, 0, "redeal").reason is QianfenWhy.TOO_FEW_POINTS


@pytest.mark.parametrize("phase", [Phase.DRAWING, Phase.TURNING, Phase.BURYING])
def test_q11_a_redeal_comes_after_trump_is_set_and_before_the_burial(phase):
    match = until(phase, stepped(dealt(f"| {SIXTY_FIVE} ||", kitty=POINTLESS_KITTY), 48))
    assert refusal(match, 1, "redeal").reason is QianfenWhy.NO_REDEAL_NOW


def test_q11_the_player_may_keep_the_hand_and_nobody_learns_of_the_choice():
    match = until(Phase.OFFER, dealt(f"| {SIXTY_FIVE} ||"))
    assert [match.view(seat).turn for seat in SEATS] == [None, 1, None, None]
    kept = match.apply(Action(1, "keep"))
    assert (kept.match, kept.recorded) == (stepped(match, 1), None)


@pytest.mark.parametrize(("later", "dealer"), [(False, 1), (True, 2)])
def test_q11_the_first_drawer_stays_and_so_does_the_dealer_except_in_the_first_round(later, dealer):
    match = called(dealt(f"{SIXTY_FIVE} ||| 2C", first=2, later=later), 3, "2C")
    match = act(until(Phase.OFFER, match), 0, "redeal")
    assert match.next_first == 2
    again = called(match.deal(Deal(2, deck_with("| 2H ||", first=2))).match, 1, "2H")
    assert (again.view(0).dealer, again.view(0).round_number) == (dealer, 1)


def test_q12_the_dealer_takes_the_kitty_and_buries_any_six():
    match = settled(dealt("3S BJ KH 10H |||", kitty="2S 5D"))
    assert match.view(0).counts == (18, 12, 12, 12)
    match = act(match, 0, "bury", "3S BJ KH 10H 2S 5D")
    assert match.view(0).counts == (12, 12, 12, 12)
    assert [len(match.view(seat).buried) for seat in SEATS] == [6, 0, 0, 0]


@pytest.mark.parametrize(
    ("seat", "do", "cards", "reason"),
    [
        (0, "bury", "3D 4D 6D 7D 8D", QianfenWhy.BURY_SIX),
        (0, "bury", "3D 4D 6D 7D 8D 9D AC", QianfenWhy.BURY_SIX),
        (0, "bury", "3D 4D 6D 7D 8D 8D", Why.NOT_HELD),
        (0, "bury", "3D 4D 6D 7D 8D 3C", Why.NOT_HELD),
        (1, "bury", "3C 4C 6C 7C 8C 9C", QianfenWhy.NOT_BURYING),
        (0, "play", "AC", QianfenWhy.NOT_PLAYING),
    ],
)
def test_q12_nothing_happens_until_the_dealer_buries_six_held_cards(seat, do, cards, reason):
    match = settled(dealt("AC | 3C 4C 6C 7C 8C 9C ||", kitty=POINTLESS_KITTY))
    assert refusal(match, seat, do, cards).reason is reason


def test_q12_buried_points_go_to_nobody_and_are_shown_at_the_end():
    result = play(playing("3D | AD | 4D | 5D", buried="KC 10C"), "3D | AD | 4D | 5D").view(1).results[-1]
    assert (result.points, result.buried) == (5, parse_cards("KC 10C"))
