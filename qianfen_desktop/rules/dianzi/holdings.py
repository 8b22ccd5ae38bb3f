"""The deck, and the bombs and dianzi that a hand holds, could complete or would lose."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from qianfen_desktop.rules.cards import SUITED_CARDS, Card, Cards, without
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, Combination, Kind, in_order, strength

COPIES = 3
DECK = SUITED_CARDS * COPIES


def by_strength(hand: Iterable[Card]) -> dict[int, Cards]:
    """The cards of each rank that is held, low to high."""
    return {rank: tuple(cards) for rank, cards in groupby(in_order(hand), strength)}


def bombs_in(hand: Iterable[Card]) -> list[Combination]:
    """Each at its full length, so a bomb may share cards with a dianzi."""
    ranks = by_strength(hand).values()
    return [Combination(Kind.BOMB, cards) for cards in ranks if len(cards) >= SHORTEST_BOMB]


def dianzi_in(hand: Iterable[Card]) -> list[Combination]:
    held = Counter(in_order(hand))
    return [Combination(Kind.DIANZI, (card,) * COPIES) for card, count in held.items() if count == COPIES]


def broken_by(selection: Cards, hand: Cards) -> list[Combination]:
    """The dianzi, then the bombs, that would be gone after this selection without having been played as such.

    A bomb that only gets shorter is not broken.
    """
    left = without(hand, selection)
    kept = dianzi_in(left)
    dianzi = [each for each in dianzi_in(hand) if each not in kept and each.cards != selection]
    safe = {bomb.rank for bomb in bombs_in(left)}
    if len({card.rank for card in selection}) == 1:
        safe |= {bomb.rank for bomb in bombs_in(selection)}
    return dianzi + [bomb for bomb in bombs_in(hand) if bomb.rank not in safe]


def askable(card: Card, hand: Cards) -> int:
    """How many of this card the other three hands hold before play starts (D12)."""
    return 0 if card.suit is None else COPIES - hand.count(card)


def completed_by(card: Card, hand: Cards) -> tuple[Kind, ...]:
    """What one more of this card would make: a dianzi, a bomb, both or neither."""
    dianzi = hand.count(card) == COPIES - 1
    bomb = askable(card, hand) > 0 and sum(held.rank == card.rank for held in hand) == SHORTEST_BOMB - 1
    return (Kind.DIANZI,) * dianzi + (Kind.BOMB,) * bomb
