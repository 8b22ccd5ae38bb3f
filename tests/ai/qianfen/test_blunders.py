"""The detector knows each fault, and neither `normal` nor the expert would consider it."""

from dataclasses import replace

import pytest

from benchmarks.qianfen_blunders import blunder
from qianfen_desktop.ai.qianfen.normal import favourites
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action
from tests.ai.qianfen.positions import table

LOW = "4S 7S 3C 6C 9C 4H 7H 8H"  # no winner, and no diamond
FAULTS = [
    ("partner's sure trick", f"4D|10D|6D|AD 3D 8D 4C {LOW}", "4D|10D|6D", "AD"),
    ("partner's sure trick", f"4D|10D|6D|QD 3D 8D 4C {LOW}", "4D|10D|6D", "QD"),
    ("partner's sure trick", f"4D|AD|6D|4C 7C 8C 6H {LOW}", "4D|AD|6D", "4S"),
    ("partner's sure trick", "4S|JS|6S|7S QS 3D 4D 6D 3C 4C 6C 9C 4H 7H 8H", "4S|JS|6S", "QS"),
    ("points to a lost trick", "AD|4D|6D|5H JH 3C 4C 6C 7C 8C 9C 4S 7S 8S 9S", "AD|4D|6D", "5H"),
    ("points to a lost trick", "AC|JC|4C|3C 9C 10C QC 10H", "AC|JC|4C", "10C"),
    ("keeps a lower one", f"AD|4D|6D|3D 9D 7C 4C {LOW}", "AD|4D|6D", "9D"),
    ("higher card than it needs", f"4D|3D|6D|7D AD 7C 4C {LOW}", "4D|3D|6D", "AD"),
]


def considered(view):
    return {action.cards for action, _ in favourites(view)}


@pytest.mark.parametrize(("fault", "hands", "trick", "move"), FAULTS)
def test_a_fault_is_named_and_never_considered(fault, hands, trick, move):
    view = table(hands, trick).view(3)
    assert fault in blunder(view, Action(3, "play", parse_cards(move)))
    assert parse_cards(move) not in considered(view)


@pytest.mark.parametrize(("held", "move"), [("QD AC", "QD"), ("KD 9D", "KD")])
def test_a_partner_may_be_overtaken_to_lead_a_winner_or_to_add_points(held, move):
    view = table(f"4D|10D|6D|{held} 3D 8D {LOW}", "4D|10D|6D").view(3)
    assert blunder(view, Action(3, "play", parse_cards(move))) is None
    assert parse_cards(move) in considered(view)


def test_a_seat_that_cannot_duck_is_not_blamed_for_taking_its_partners_trick():
    view = table(f"4D|5D|3D|6D JD 7C 4C {LOW}", "4D|5D|3D").view(3)
    assert blunder(view, Action(3, "play", parse_cards("6D"))) is None


def test_the_dealer_does_not_let_the_fortieth_point_through_while_it_can_win():
    hands = "KD KC 3S 4S 7H 8H 9H JH QH 3H 4H 6H|AD AC 5S|5D 4C 6S|10D 3C 2S"
    view = table(hands, "KD|AD|5D|10D", "AC|4C|3C|KC", "5S|6S|2S").view(0)
    assert blunder(view, Action(0, "play", parse_cards("4S"))) == "passes up the trick that makes 40"
    assert considered(view) == {parse_cards("3S")}


def test_points_may_go_to_a_lost_trick_to_make_a_void():
    view = table("AD|4D|6D|5H JC 3C 4C 6C 7C 8C 9C 4S 7S 8S 9S", "AD|4D|6D").view(3)
    assert blunder(view, Action(3, "play", parse_cards("5H"))) is None
    assert parse_cards("5H") in considered(view)


def test_a_throw_of_trumps_is_safe_once_the_others_have_all_shown_out():
    hands, throw = "AC 3C|KC 3S 4S 6S|4C|6C", Action(1, "play", parse_cards("4S 6S"))
    early = table(hands, "3C|KC|4C|6C").view(1)
    assert blunder(early, throw) == "throws into a higher card that must be out"
    (trick,) = early.tricks
    led = replace(
        trick, plays=(replace(trick.plays[1], cards=parse_cards("3S")), *trick.plays[2:], trick.plays[0])
    )
    assert blunder(replace(early, tricks=(led,)), throw) is None
