"""Every level knows when a suit decides."""

from random import Random

import pytest

from qianfen_desktop.ai.dianzi import expert, sensible_plays
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.rules.cards import without
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.rules.game import Action, shuffled
from tests.rules.dianzi.builders import after, cards, dealt, holding

LEVELS = {level: player_for("dianzi", level, 0.002) for level in ("easy", "normal", "expert")}


def banker_about_to_go_out(dianzi_suits):
    return after(
        holding("KC KC KC 3 | KD KD KD KS KS KS 4 | 5 6 | 7 8", dianzi_suits=dianzi_suits), "KC KC KC"
    ).view(1)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_the_banker_is_stopped_with_the_higher_suit_only_where_it_counts(level):
    assert LEVELS[level](banker_about_to_go_out(True), Random(0)).action.cards == cards("KS KS KS")
    assert LEVELS[level](banker_about_to_go_out(False), Random(0)).action.do == "pass"


def test_the_hint_offers_the_higher_suit():
    assert sensible_plays(banker_about_to_go_out(True)) == [cards("KS KS KS")]


def whole_deal(bankers, defenders):
    """Seat 0 is to ask. It and seat 1 hold these among their cards, and seat 0 no more of them."""
    named = cards(bankers), cards(defenders)
    rest = iter(shuffled(without(DECK, sum(named, ())), Random(1)))
    hands = [[*own, *(next(rest) for _ in range(39 - len(own)))] for own in (*named, (), ())]
    deck = tuple(card for turn in zip(*hands, strict=True) for card in turn)
    return after(dealt(0, deck, dianzi_suits=True), "claim, -, -, -")


def test_the_expert_weighs_the_higher_suit_and_never_the_lower():
    view = after(whole_deal("2C 2C 2C", "2D 2D 2D 2S 2S 2S"), "ask, 2C 2C 2C").view(1)
    weighed = {each.action for each in expert.evaluate(view, Random(0), 0.002)}
    assert weighed == {Action(1, "pass"), Action(1, "play", cards("2S 2S 2S"))}
    assert LEVELS["expert"](view, Random(0)).action in weighed
