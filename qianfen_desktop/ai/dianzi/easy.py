"""The easy player, who has a beginner's habits: no plan, no counting, and a bomb for any 2."""

from random import Random

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.dianzi.stock import (
    Move,
    Stock,
    cards_to_play,
    count_of,
    move_to_beat,
    set_of,
    whole_hand,
)
from qianfen_desktop.rules.cards import ACE, SUITED_CARDS, Cards
from qianfen_desktop.rules.dianzi.bidding import Word, action_for
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, STRENGTHS, TWO, strength
from qianfen_desktop.rules.dianzi.holdings import COPIES
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import Action

# The bombs and dianzi that each bid needs, before asking.
_NEEDED = {Word.CLAIM: 3, Word.ROB: 5, Word.TAKE_BACK: 5}
_POINTS_WORTH_A_BOMB = 30
_NEARLY_OUT = 6  # cards


def advise(view: DianziView, rng: Random) -> Advice:
    hand, stock = view.hand, Stock.of(view.hand)
    match view.phase:
        case Phase.BIDDING:
            offer = view.bidding.offer
            action = Action(
                view.seat, action_for(offer) if len(stock.specials()) >= _NEEDED[offer] else "pass"
            )
        case Phase.ASKING:
            wanted = [card for card in SUITED_CARDS if hand.count(card) < COPIES]
            wanted.sort(key=lambda card: (hand.count(card), strength(card)), reverse=True)
            action = Action(view.seat, "ask", tuple(wanted[: view.ask_limit]))
        case Phase.GIVING:
            action = Action(view.seat, "give", _loosest(hand)[: len(view.asked)])
        case _:
            table = move_to_beat(view)
            move = _lead(stock) if table is None else _answer(view, stock, table)
            cards = whole_hand(view) or (cards_to_play(move, view) if move else ())
            action = Action(view.seat, "play" if cards else "pass", cards)
    return Advice(action)


def _loosest(hand: Cards) -> Cards:
    ranks = [card.rank for card in hand]
    return tuple(
        sorted(hand, key=lambda card: (hand.count(card) == COPIES, ranks.count(card.rank), strength(card)))
    )


def _lead(stock: Stock) -> Move:
    """The lowest rank, whole. It sees no runs."""
    counts = ((rank, count_of(stock.loose, rank)) for rank in STRENGTHS)
    sets = [set_of(rank, count) for rank, count in counts if 0 < count < SHORTEST_BOMB]
    return (sets + stock.specials())[0]


def _answer(view: DianziView, stock: Stock, table: Move) -> Move | None:
    answers, ahead = stock.answers(table, view.rules.two_in_runs), view.trick.ahead.seat
    if not answers:
        return None
    plain = list(filter(stock.keeps_bombs, answers))
    if view.banker not in (view.seat, ahead):
        return next((move for move in plain if move.strength < ACE), None)
    if plain:
        return plain[0]
    tempted = (table.ordinary and table.strength == TWO) or view.trick.points >= _POINTS_WORTH_A_BOMB
    # An ordinary answer that is left would break a bomb, and that bomb beats the table too.
    bomb = next(move for move in answers if not move.ordinary)
    return bomb if tempted or 0 < view.counts[ahead] <= _NEARLY_OUT else None
