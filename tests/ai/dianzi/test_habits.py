from random import Random

import pytest

from qianfen_desktop.ai.dianzi.normal import favourites
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.rules.dianzi.combinations import in_order
from qianfen_desktop.rules.dianzi.view import Phase
from tests.rules.dianzi.builders import after, cards, dealt, holding, with_hands

SCRAPS = "3344667899JJQQAA"
STRONG = "2S 2S 2S AS AS AS KS KS QS QS JS JS 999999 888888 777777 444555 33 T"
WEAK = "3333 44 5555 6 7777 8888 9 TTTT JJJJ Q KKKK AAAA 22"
both_levels = pytest.mark.parametrize("level", ["easy", "normal"])


def advice(match, level="normal"):
    return player_for("dianzi", level)(match.view(match.turn), Random(0))


def ranks(match, level="normal"):
    """What is played, as text. Empty for a pass."""
    return "".join(card.name[:-1].replace("10", "T") for card in advice(match, level).action.cards)


@both_levels
def test_a_strong_hand_claims_and_robs_and_a_weak_one_passes(level):
    for hand, words in ((STRONG, ["claim", "rob"]), (WEAK, ["pass"] * 2)):
        match = with_hands(dealt(), " | ".join([hand] * 4))
        stages = [match, after(match, "claim")]
        assert [advice(stage, level).action.do for stage in stages] == words


@both_levels
def test_the_banker_asks_for_the_third_of_two_identical_cards(level):
    match = holding("3 4 9S 9S KH KH 667 | 3 | 3 | 3", Phase.ASKING, robbed=True)
    found = advice(match, level)
    assert in_order(found.action.cards) == cards("9S KH")


def test_with_no_dianzi_in_reach_the_banker_completes_bombs():
    assert ranks(holding("33 6666 9999 | 3 | 3 | 3", Phase.ASKING, robbed=True)) == "69"


@both_levels
def test_the_banker_gives_back_a_low_single(level):
    match = holding("3 9S 9S 88888 QQKKAA | 9S 4 | 4 | 4", Phase.ASKING, give_back=True)
    assert ranks(after(match, "ask 9S"), level) == "3"


@both_levels
def test_a_hand_that_is_one_combination_goes_out_even_through_a_dianzi(level):
    found = advice(holding("7S 7S 7S 33 | 4 | 4 | 4"), level)
    assert len(found.action.cards) == 5


@both_levels
def test_a_bomb_is_not_broken_to_beat_a_single(level):
    match = after(holding(f"8 {SCRAPS} | 3467 99999 | {SCRAPS} | {SCRAPS}"), "8")
    assert ranks(match, level) in ("", "99999")


@both_levels
def test_a_banker_about_to_go_out_is_bombed(level):
    match = after(holding("2 3 | 3467 99999 | 3 4 | 3 4"), "2")
    assert ranks(match, level) == "99999"


@both_levels
def test_a_partners_winning_play_is_not_bombed(level):
    match = after(holding(f"3 {SCRAPS} | 2 {SCRAPS} | 3467 99999 | {SCRAPS}"), "3, 2")
    assert ranks(match, level) == ""


@pytest.mark.parametrize(("held", "played"), [("4 9 A", "9"), ("4 A 2", ""), ("4 99999", "")])
def test_a_beginner_sheds_on_a_partner_but_keeps_its_aces_and_bombs(held, played):
    match = after(holding(f"3 {SCRAPS} | 5 {SCRAPS} | {held} | {SCRAPS}"), "3, 5")
    assert ranks(match, "easy") == played


def test_the_only_answer_is_considered_though_it_strands_cards():
    others = f"{SCRAPS} | {SCRAPS}"
    match = after(holding(f"33 44 55 {SCRAPS} | 3 4 5 7 9 T 666 JJJ QQQ KKK | {others}"), "334455")
    assert {action.do for action, _ in favourites(match.view(1))} == {"pass", "play"}


def test_a_long_combination_is_led_whole():
    assert ranks(holding(f"3344 666777 Q 22 | {SCRAPS} | {SCRAPS} | {SCRAPS}")) == "6667773344"


def test_a_defender_leads_no_single_to_a_banker_with_one_card():
    match = after(holding(f"4 Q | 3 6 99 JJ 2 | {SCRAPS} | {SCRAPS}"), "4, 2, -, -, -")
    assert len(ranks(match)) == 2


def test_the_seat_before_a_banker_with_one_card_plays_high():
    match = after(holding(f"4 Q | 6 {SCRAPS} | {SCRAPS} | 33 7 9 2"), "4, 6, -")
    assert ranks(match) == "2"


def test_a_defender_leads_what_a_partner_can_go_out_on():
    match = after(holding(f"4 {SCRAPS} 55TT | 3 44 77 9 2 | KK | {SCRAPS}"), "4, 2, -, -, -")
    assert ranks(match) == "44"
