from collections import Counter
from itertools import product
from random import Random

import pytest

from qianfen_desktop.rules.dianzi.combinations import Combination, Kind, classify, compare, strength
from qianfen_desktop.rules.dianzi.holdings import DECK, bombs_in, broken_by, completed_by, dianzi_in
from qianfen_desktop.rules.dianzi.moves import legal_plays
from tests.rules.dianzi.builders import cards, combination


def by_brute_force(hand, two_in_runs):
    held = Counter(hand)
    for counts in product(*(range(count + 1) for count in held.values())):
        play = classify(Counter(dict(zip(held, counts, strict=True))).elements(), two_in_runs)
        if isinstance(play, Combination):
            yield play


def identity(play):
    return play.kind, play.cards if play.kind is Kind.DIANZI else tuple(map(strength, play.cards))


@pytest.mark.parametrize("two_in_runs", [False, True])
def test_the_generator_finds_what_brute_force_finds(two_in_runs):
    rng, kinds, tables = Random(3), set(), [None]
    for _ in range(50):
        ranks = rng.choice(
            ([13, 14, 2, 3], [3, 4, 5, 6], [11, 12, 14, 2], [14, 2], [5, 6, 7], [12, 13, 14, 2])
        )
        pool = [card for card in DECK if card.rank in ranks and card.suit in "SH"]
        hand = tuple(rng.sample(pool, min(len(pool) - 2, 14)))
        every = list(by_brute_force(hand, two_in_runs))
        for table in (None, *rng.choices(tables, k=5)):
            plays = legal_plays(hand, table, two_in_runs)
            wanted = {identity(play) for play in every if table is None or compare(play, table).wins}
            assert Counter(map(identity, plays)) == Counter(wanted)
            assert all(play in every for play in plays)
        tables += legal_plays(hand, None, two_in_runs)
        kinds |= {play.kind for play in every}
    assert kinds == set(Kind)


def test_suits_are_chosen_to_spare_a_dianzi():
    pair, dianzi = sorted(
        legal_plays(cards("7S 7S 7S 7H 7D"), combination("33"), False), key=lambda p: p.size
    )[:2]
    assert (pair.cards, dianzi.kind) == (cards("7D 7H"), Kind.DIANZI)


def test_a_hand_knows_its_bombs_and_dianzi():
    hand = cards("7S 7S 7S 7H 7D 8888 222222")
    assert [(bomb.rank, bomb.size) for bomb in bombs_in(hand)] == [(7, 5), (2, 6)]
    assert [each.cards for each in dianzi_in(hand)] == [cards("7S 7S 7S")]


@pytest.mark.parametrize(
    ("selection", "broken"),
    [
        ("3", []),
        ("7S", [Kind.DIANZI]),
        ("7S 7S 7S", []),
        ("7S 7S 7S 7H", [Kind.DIANZI]),
        ("99", [Kind.BOMB]),
        ("99999", []),
        ("K", []),
        ("KKKKK", []),
        ("KKK99", [Kind.BOMB, Kind.BOMB]),
    ],
)
def test_what_a_selection_breaks_up(selection, broken):
    hand = cards("3 7S 7S 7S 7H 99999 KKKKKK")
    assert [each.kind for each in broken_by(cards(selection), hand)] == broken


def test_what_an_asked_card_completes():
    hand = cards("3S 3S 7S 7S 7H 7D 9S 9S 9S 9H")
    found = [completed_by(card, hand) for card in cards("3S 3H 7S 7C 9S")]
    assert found == [(Kind.DIANZI,), (), (Kind.DIANZI, Kind.BOMB), (Kind.BOMB,), ()]
