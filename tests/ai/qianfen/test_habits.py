import pytest

from qianfen_desktop.rules.cards import parse_cards, points_in
from qianfen_desktop.rules.qianfen.view import Phase
from tests.ai.qianfen.positions import advice, burial, choice, table
from tests.rules.qianfen.builders import called, dealt, stepped, until

MIXED = "4S 7S 2C BJ 3C 6C 9C 4H 7H"  # nine cards, none of them a diamond or a point card
NO_DIAMONDS = f"{MIXED} 8C 8H 10H"


def test_it_calls_a_long_suit_and_waits_with_a_lone_two():
    assert advice(stepped(dealt("2S 4C 6H|||", later=True), 9), 0) is None
    given = advice(stepped(dealt("2C 2S 6S|||", later=True), 9), 0)
    assert (given.action.cards, given.action.drawn) == (parse_cards("2S"), 9)


def test_the_three_makes_a_short_suit_worth_calling():
    assert advice(stepped(dealt("4C 6H 7H 8D 6S 2S|||", later=True), 21), 0) is None
    assert advice(stepped(dealt("4C 6H 7H 8D 3S 2S|||", later=True), 21), 0) is not None


def test_in_the_first_round_it_calls_to_become_dealer():
    assert advice(stepped(dealt("2S 4C 6H|||"), 9), 0) is not None


@pytest.mark.parametrize(("hands", "seat", "do"), [("{}|2S||", 0, "keep"), ("|2S|{}|", 2, "redeal")])
def test_a_hand_of_points_suits_the_dealer_but_not_the_partner(hands, seat, do):
    match = dealt(hands.format("KD KC KH 10D 10C 10H 5D 4D 4C 4H 6D 6C"), later=True)
    assert advice(until(Phase.OFFER, called(match, 1, "2S")), seat).action.do == do


def test_it_buries_loose_points_and_keeps_trumps_and_aces():
    cards = burial("4S 6S 9S 2C BJ AD 10D 7D 6D 4D AC 10C 5C 8C 7C 10H 6H 4H")
    assert cards >= set(parse_cards("10D 10C 10H"))
    assert not cards & set(parse_cards("4S 6S 9S 2C BJ AD AC"))


def test_it_buries_whole_suits():
    hand = "4S 6S 9S 2C BJ LJ QD JD 9D QC JC 9C 3H 4H 6H 7H 8H 9H"
    assert burial(hand) == set(parse_cards("QD JD 9D QC JC 9C"))


def test_it_buries_fewer_points_when_the_last_trick_can_take_them():
    hand = "4S 6S 9S 2C 10D 7D 6D 4D 3D 10C 5C 8C 7C 4C 10H 6H 4H 3H"
    cards = burial(hand, kitty="last_trick_double")
    assert points_in(cards) < points_in(burial(hand))


def test_it_throws_sure_winners_and_no_more():
    assert choice(table(f"AD KD 9D {MIXED}|QD||")) == "KD AD"


def test_it_counts_the_cards_that_have_gone():
    match = table("AD KD QD 4S 7S 3C 6C 9C 4H 7H 8H JD|3D|4D|6D", "AD|3D|4D|6D")
    assert choice(match) == "JD QD KD"


def test_it_feeds_a_partner_who_is_safely_ahead():
    assert choice(table(f"4D|AD|6D|10D 3D 8D {MIXED}", "4D|AD|6D")) == "10D"


def test_it_does_not_ruff_its_partner_but_discards_points():
    assert choice(table(f"4D|AD|6D|{NO_DIAMONDS}", "4D|AD|6D")) == "10H"


def test_it_does_not_overtake_its_partner():
    assert choice(table(f"4D|KD|6D|AD 3D 8D {MIXED}", "4D|KD|6D")) == "3D"


def test_it_keeps_points_from_the_other_team():
    assert choice(table(f"AD|4D|6D|10D 5D JD {MIXED}", "AD|4D|6D")) == "JD"


def test_it_ruffs_points_with_its_lowest_trump():
    assert choice(table(f"AD|4D|10D|{NO_DIAMONDS}", "AD|4D|10D")) == "4S"


def test_it_ruffs_a_throw_with_trumps_alone():
    match = table(f"AD KD|4D 6D|10D 7D|{NO_DIAMONDS}", "AD KD|4D 6D|10D 7D")
    assert choice(match) == "4S 7S"


def test_it_wins_with_a_point_card_when_it_plays_last():
    assert choice(table(f"4D|3D|6D|10D QD 7D {MIXED}", "4D|3D|6D")) == "10D"


def test_it_spends_its_best_trump_on_the_five_points_that_make_forty():
    hands = "KD 3D 2S AC 8H|AD 6S 4C KH|5D 4D 5S 6C 7H|10D 3S 4S 7C JH QH JD QD 3C 3H 4H 6H"
    assert choice(table(hands, "KD|AD|5D|10D", "KH|7H|3H|8H", "4C|6C|7C|AC", "2S|6S|5S")) == "3S"


def test_it_spends_its_best_trump_to_stop_a_shut_out():
    hands = "AD AC KH 2S|3D 3C 3H 6S|4D 4C 4H 5S|6D 6C 6H 3S 4S JH QH JD QD 7C 8C 7H"
    match = table(hands, "AD|3D|4D|6D", "AC|3C|4C|6C", "KH|3H|4H|6H", "2S|6S|5S")
    assert choice(match) == "3S"


def test_a_beginner_wins_what_it_can_and_never_throws():
    assert choice(table(f"AD KD 9D {MIXED}|||"), "easy") == "AD"
    assert choice(table(f"AD|4D|6D|{NO_DIAMONDS}", "AD|4D|6D"), "easy") == "4S"


def test_it_leads_a_suit_that_its_partner_can_ruff():
    hands = "AD 10D 4S 7S 3C 6C 9C 4C 4H 7H 8H 3H|3D|7C|4D"
    assert choice(table(hands, "AD|3D|7C|4D", revokes="penalised")) == "10D"


def test_it_stops_drawing_trumps_when_the_opponents_have_none():
    match = table("3S LJ AH 2S 4S 7S 3C 6C 9C 4H 7H AD|7C|BJ 6S|4C", "3S|7C|6S|4C", revokes="penalised")
    assert choice(match) == "AD"


def test_a_beginner_loses_by_habit():
    # It feeds a partner who can still be beaten, and spends a joker on an empty trick.
    assert choice(table(f"6D|4D|10D 3D 8D {MIXED}|", "6D|4D"), "easy") == "10D"
    assert choice(table("AS|BJ 4S 3D 4D 6D 3C 6C 9C 4H 7H 8H 9H||", "AS"), "easy") == "BJ"
