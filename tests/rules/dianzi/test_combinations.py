import pytest

from qianfen_desktop.rules.cards import points_in
from qianfen_desktop.rules.dianzi.combinations import Flaw, Kind, Verdict, compare, in_order
from qianfen_desktop.rules.dianzi.holdings import DECK
from tests.rules.dianzi.builders import cards, combination


def test_d2_ranks_run_from_three_up_to_two():
    assert in_order(cards("2A3KT")) == cards("3TKA2")


def test_d3_the_deck_holds_three_hundred_points():
    assert [points_in(cards(rank)) for rank in "5TKA"] == [5, 10, 10, 0]
    assert points_in(DECK) == 300


@pytest.mark.parametrize(
    ("text", "kind", "rank"),
    [
        ("7", Kind.SINGLE, 7),
        ("7S 7S", Kind.PAIR, 7),
        ("7S 7S 7H", Kind.TRIPLE, 7),
        ("2222", Kind.QUAD, 2),
        ("QQKKAA", Kind.PAIR_RUN, 14),
        ("AAAKK", Kind.FULL_HOUSE, 14),
        ("222AA", Kind.FULL_HOUSE, 2),
        ("666777", Kind.TRIPLE_RUN, 7),
        ("8889993344", Kind.BUTTERFLY, 9),
        ("666777888334455", Kind.BUTTERFLY, 8),
        ("88889999", Kind.QUAD_RUN, 9),
        ("99999", Kind.BOMB, 9),
        ("9" * 12, Kind.BOMB, 9),
        ("7S 7S 7S", Kind.DIANZI, 7),
    ],
)
def test_the_combinations(text, kind, rank):
    found = combination(text)
    assert (found.kind, found.rank) == (kind, rank)


def test_triples_are_shown_before_their_pairs():
    assert combination("4499338889").cards == in_order(cards("888999")) + in_order(cards("3344"))


@pytest.mark.parametrize(
    ("text", "flaw"),
    [
        ("38", Flaw.UNRELATED),
        ("334", Flaw.UNRELATED),
        ("345678", Flaw.STRAIGHT),
        ("8883", Flaw.TRIPLE_WITH_SINGLE),
        ("88899934", Flaw.TRIPLE_WITH_SINGLE),
        ("88883", Flaw.QUAD_WITH_EXTRAS),
        ("888833", Flaw.QUAD_WITH_EXTRAS),
        ("8889993333", Flaw.QUAD_WITH_EXTRAS),
        ("8888899999", Flaw.BOMB_WITH_EXTRAS),
        ("3344", Flaw.RUN_TOO_SHORT),
        ("334466", Flaw.GAP_IN_RUN),
        ("888TTT3344", Flaw.GAP_IN_RUN),
        ("8889993355", Flaw.GAP_IN_RUN),
        ("KKAA22", Flaw.TWO_IN_RUN),
        ("AAA2223344", Flaw.TWO_IN_RUN),
        ("KKAA33", Flaw.RUN_WRAPS),
        ("333KK", Flaw.PAIR_NOT_LOWER),
        ("AAA22", Flaw.PAIR_NOT_LOWER),
        ("3334446677", Flaw.WINGS_NOT_LOWER),
        ("5556664477", Flaw.WINGS_NOT_LOWER),
        ("88899933", Flaw.PAIRS_AND_TRIPLES_DIFFER),
        ("888999334455", Flaw.PAIRS_AND_TRIPLES_DIFFER),
    ],
)
def test_d4_nothing_else_is_a_combination(text, flaw):
    assert combination(text).reason is flaw


def test_d5_identical_cards_are_ordinary_inside_a_larger_combination():
    kinds = [combination(f"7S 7S 7S {more}").kind for more in ("7H", "33", "888", "7H 7H 7H")]
    assert kinds == [Kind.QUAD, Kind.FULL_HOUSE, Kind.TRIPLE_RUN, Kind.BOMB]


def test_two_in_runs_lets_a_run_reach_the_two_but_not_go_round():
    kinds = [combination(text, True).kind for text in ("KKAA22", "AAA222", "AAAA2222", "AAA2223344")]
    assert kinds == [Kind.PAIR_RUN, Kind.TRIPLE_RUN, Kind.QUAD_RUN, Kind.BUTTERFLY]
    assert {combination(text, True).reason for text in ("AA2233", "222333")} == {Flaw.RUN_WRAPS}
    assert compare(combination("AAA222", True), combination("KKKAAA")).wins


@pytest.mark.parametrize(
    ("mine", "table", "verdict"),
    [
        ("2", "A", Verdict.HIGHER),
        ("7S", "7D", Verdict.NOT_HIGHER),
        ("99933", "88877", Verdict.HIGHER),
        ("88877", "88833", Verdict.NOT_HIGHER),
        ("999TTT3344", "8889996677", Verdict.HIGHER),
        ("2222", "3", Verdict.OTHER_KIND),
        ("888999", "334455", Verdict.OTHER_KIND),
        ("88889999", "33445566", Verdict.OTHER_KIND),
        ("778899TT", "334455", Verdict.OTHER_LENGTH),
        ("33333", "KKKKAAAA", Verdict.BOMBS),
        ("3S 3S 3S", "222", Verdict.DIANZI_BEATS_ALL),
    ],
)
def test_d6_beating_an_ordinary_combination(mine, table, verdict):
    assert compare(combination(mine), combination(table)) is verdict


@pytest.mark.parametrize(
    ("mine", "table", "verdict"),
    [
        ("333333", "22222", Verdict.LONGER_BOMB),
        ("22222", "333333", Verdict.SHORTER_BOMB),
        ("22222", "AAAAA", Verdict.HIGHER),
        ("AAAAA", "AAAAA", Verdict.BOMB_NOT_HIGHER),
        ("222AA", "33333", Verdict.NEEDS_BOMB),
        ("3S 3S 3S", "2" * 12, Verdict.DIANZI_BEATS_ALL),
        ("2" * 12, "3S 3S 3S", Verdict.NEEDS_HIGHER_DIANZI),
        ("3S 3S 3S", "3D 3D 3D", Verdict.NEEDS_HIGHER_DIANZI),
        ("2D 2D 2D", "AS AS AS", Verdict.HIGHER),
    ],
)
def test_d7_beating_a_bomb_or_a_dianzi(mine, table, verdict):
    assert compare(combination(mine), combination(table)) is verdict
