"""Between a seat's view and the simulator's tables."""

from collections import Counter

import numpy as np

from qianfen_desktop.ai.dianzi import moves as m
from qianfen_desktop.ai.dianzi.tables import Hand, Tables, Terms, hand_over, opening, put
from qianfen_desktop.ai.dianzi.tallies import FACE, FACES, faces_of
from qianfen_desktop.ai.network import Array
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.dianzi.bidding import Word
from qianfen_desktop.rules.dianzi.combinations import Combination, classify
from qianfen_desktop.rules.dianzi.holdings import COPIES
from qianfen_desktop.rules.dianzi.house_rules import HouseRules
from qianfen_desktop.rules.dianzi.tricks import Play
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS, Action


def hand_of(cards: Cards) -> Hand:
    """At one table."""
    held = Counter(cards)
    return Hand(*np.array([[faces_of(card for card in held if held[card] > less)] for less in range(COPIES)]))


def cards_of(hand: Array) -> Cards:
    """From the three sets of faces of one hand."""
    sets = hand.tolist()
    return tuple(card for face, card in enumerate(FACES) for faces in sets if faces >> face & 1)


def house_rules(rules: HouseRules) -> Array:
    return np.array(
        [[rules.two_in_runs], [rules.give_back], [rules.partner_leads], [rules.dianzi_suits]], int
    )


def place_of(view: DianziView, seat: int) -> int:
    assert view.banker is not None
    return (seat - view.banker) % len(SEATS)


def table_of(view: DianziView) -> Tables:
    """One table for the seat that is to ask, give or play. The hands that it cannot see are empty."""
    places, answers = [place_of(view, seat) for seat in SEATS], view.bidding.answers
    own, hands, counts = places[view.seat], np.zeros((COPIES, 4, 1), int), np.zeros((4, 1), int)
    hands[:, own], counts[places, 0] = hand_of(view.hand), view.counts
    keen = sum({1 << places[bid.seat] for bid, _ in answers if bid.word is not Word.PASS})
    meek = sum(
        1 << places[bid.seat] for bid, offer in answers if (bid.word, offer) == (Word.PASS, Word.CLAIM)
    )
    table = opening(Terms(*house_rules(view.rules), *np.array([[view.robbed], [keen], [meek]])), hands)
    table = table._replace(counts=counts)
    if view.phase is Phase.ASKING:
        return table
    owed = view.givers if view.phase is Phase.GIVING else ()
    played, last, yielded, spent = history = [[0] * len(SEATS) for _ in range(4)]
    shown, taken = 0, view.taken
    for trick in (*view.tricks, view.trick):
        top, ahead = m.PASS, own
        for turn in trick.turns:
            place = places[turn.seat]
            if isinstance(turn, Play):
                top, ahead = m.move_for(turn.combination), place
                played[place] += m.CARDS[top]
                shown |= faces_of(turn.cards)
                spent[place] += m.FAMILY[top] >= m.BOMB
                last[place] = m.noted(last[place], top)
            elif 0 in (place, ahead):
                yielded[place] = m.noted(yielded[place], top)
    numbers = {
        "to_ask": 0,
        "to_give": len(owed),
        "givers": sum(places[giver] << 2 * at for at, giver in enumerate(owed)),
        "asked": faces_of(view.asked),
        "shown": shown,
        "turn": own,
        "top": top,
        "ahead": ahead,
        "at_stake": view.trick.points // 5,
        "won": taken[places.index(0)] // 5,
        "lost": (sum(taken) - taken[places.index(0)]) // 5,
    }
    table = table._replace(
        **dict(zip(("played", "last", "yielded", "spent"), np.array(history)[..., None], strict=True))
    )
    return table._replace(**{name: np.array([number]) for name, number in numbers.items()})


def action_of(view: DianziView, left: Array) -> Action:
    """The one that leaves the seat with this hand."""
    cards = cards_of(left)
    if view.phase is Phase.ASKING:
        return Action(view.seat, "ask", without(cards, view.hand))
    gone = without(view.hand, cards)
    if view.phase is Phase.GIVING:
        return Action(view.seat, "give", gone)
    play = combination_of(view, gone)
    return Action(view.seat, "play", play.cards) if play else Action(view.seat, "pass")


def combination_of(view: DianziView, cards: Cards) -> Combination | None:
    play = classify(cards, view.rules.two_in_runs)
    return play if isinstance(play, Combination) else None


def after(view: DianziView, tables: Tables, action: Action) -> Tables:
    """Any legal ask, gift, play or pass, at tables that agree with the view."""
    none = tables.turn * 0
    if view.phase is Phase.PLAYING:
        move = m.move_for(combination_of(view, action.cards))
        return put(tables, none + move, hand_of(without(view.hand, action.cards)))
    if view.phase is Phase.ASKING:
        asks = none + len(action.cards)
        tables = tables._replace(to_ask=asks, to_give=asks * view.rules.give_back)
    for card in action.cards:
        tables = hand_over(tables, none + (1 << FACE[card]))
    return tables
