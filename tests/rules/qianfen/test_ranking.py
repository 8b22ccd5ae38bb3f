"""The table and the ranking: Q1 to Q5."""

from itertools import combinations

import pytest

from qianfen_desktop.rules.cards import ALL_CARDS, Suit, parse_cards, points_in
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.qianfen import GAME
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class
from tests.rules.qianfen.builders import CLUBS, DIAMONDS, HEARTS, SPADES, play, playing, winner


def assert_descending(cards, trump):
    for high, low in combinations(cards.split(), 2):
        assert (winner(f"{high} | {low}", trump), winner(f"{low} | {high}", trump)) == (0, 1), (high, low)


def test_q1_next_is_one_seat_on_and_partners_sit_opposite():
    assert [seat_after(seat) for seat in SEATS] == [1, 2, 3, 0]
    assert [GAME.side_of(seat) for seat in SEATS] == [0, 1, 0, 1]


def test_q2_one_deck_of_54_holds_100_points_in_fives_tens_and_kings():
    assert len(GAME.deck) == len(set(GAME.deck)) == 54
    assert points_in(GAME.deck) == 100
    assert {card.name[:-1]: card.points for card in GAME.deck if card.points} == {"5": 5, "10": 10, "K": 10}


def test_q3_attackers_collect_points_and_the_dealers_team_cancels_them():
    match = play(playing("AD 3C | KD AC | 5D 10C | 4D 5C"), "AD | KD | 5D | 4D", "3C | AC | 10C | 5C")
    assert match.view(0).captured == parse_cards("10C 5C")
    assert match.results[-1].points == 15


@pytest.mark.parametrize(
    ("trump", "order"),
    [
        (SPADES, "3S BJ LJ AH 2S 2D AS KS QS JS 10S 9S 8S 7S 6S 5S 4S"),
        (HEARTS, "3H BJ LJ AH 2H 2S KH QH JH 10H 9H 8H 7H 6H 5H 4H"),
        (CLUBS, "3C BJ LJ AH 2C 2H AC KC QC JC 10C 9C 8C 7C 6C 5C 4C"),
        (DIAMONDS, "3D BJ LJ AH 2D 2C AD KD QD JD 10D 9D 8D 7D 6D 5D 4D"),
    ],
)
def test_q4_trumps_rank_from_the_three_down_to_the_four(trump, order):
    assert_descending(order, trump)


def test_q4_the_earlier_of_equal_twos_wins():
    assert winner("AS | 2H | 2D | KS") == 1
    assert winner("AS | 2D | 2H | 2C") == 1
    assert winner("2C | 2H | 2D | 2S") == 3


def test_q4_there_are_19_trumps_or_18_with_hearts():
    counts = {trump: sum(is_trump(card, trump) for card in ALL_CARDS) for trump in Suit}
    assert counts == {SPADES: 19, HEARTS: 18, CLUBS: 19, DIAMONDS: 19}


def test_q5_side_cards_rank_from_the_ace_down_to_the_three():
    assert_descending("AD KD QD JD 10D 9D 8D 7D 6D 5D 4D 3D", SPADES)


def test_q5_side_hearts_start_at_the_king():
    assert set(of_class(ALL_CARDS, HEARTS, SPADES)) == set(parse_cards("KH QH JH 10H 9H 8H 7H 6H 5H 4H 3H"))


def test_q5_the_ace_of_hearts_and_the_twos_never_count_as_their_printed_suit():
    assert {class_of(card, SPADES) for card in parse_cards("AH 2H 2D 2C BJ LJ")} == {SPADES}
