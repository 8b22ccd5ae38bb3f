"""What others borrow from the AI: a sort order for the table, and the sensible plays for the coach."""

from qianfen_desktop.ai.dianzi.planner import plan
from qianfen_desktop.ai.dianzi.stock import (
    Move,
    Stock,
    cards_for,
    cards_to_play,
    move_to_beat,
    whole_hand,
)
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.dianzi.house_rules import HouseRules
from qianfen_desktop.rules.dianzi.view import DianziView


def arrange(hand: Cards, rules: HouseRules) -> list[Cards]:
    """The hand as few combinations: the ordinary ones from the lowest, then bombs, then dianzi."""
    groups = []
    for move in _pieces(Stock.of(hand), rules):
        groups.append(cards_for(move, hand))
        hand = without(hand, groups[-1])
    return groups


def sensible_plays(view: DianziView) -> list[Cards]:
    """Distinct plays to offer, cheapest first. Empty exactly when nothing beats the table.

    Going out comes first, and is the only play that may break a bomb or dianzi.
    """
    stock, table = Stock.of(view.hand), move_to_beat(view)
    moves = _pieces(stock, view.rules) if table is None else _answers(stock, table, view.rules)
    plays = [cards_to_play(move, view) for move in dict.fromkeys(moves)]
    everything = whole_hand(view)
    return plays if everything is None else [everything, *(p for p in plays if len(p) < len(everything))]


def _pieces(stock: Stock, rules: HouseRules) -> list[Move]:
    ordinary = plan(stock.loose, rules.two_in_runs)[1]
    return sorted(ordinary, key=lambda move: (move.strength, move.size)) + stock.specials()


def _answers(stock: Stock, table: Move, rules: HouseRules) -> list[Move]:
    answers = stock.answers(table, rules.two_in_runs)
    left = {
        move: plan(stock.loose - move.cards, rules.two_in_runs) for move in answers if stock.keeps_bombs(move)
    }
    # One play for each rank: a full house or butterfly takes the pairs that are missed least.
    best = {move.strength: move for move in sorted(left, key=lambda move: -left[move][0])}
    plays = len(plan(stock.loose, rules.two_in_runs)[1])
    ordinary = sorted(best.values(), key=lambda move: (len(left[move][1]) >= plays, move.strength))
    return ordinary + [move for move in answers if not move.ordinary]
