"""Sets of cards as bit masks, in which a stronger card has a higher bit.

Each side suit has 12 bits, 3 to A. The trumps follow: an unused bit, 4 to A, the three off 2s, the trump 2,
♥A, the jokers and the trump 3. So the point cards stand alike in all four classes.
"""

from collections.abc import Iterable
from functools import cache

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.simulation import PLACES, count
from qianfen_desktop.rules.cards import ALL_CARDS, SUITS, Card, Cards, Suit
from qianfen_desktop.rules.qianfen.ranking import Role, role_of

BITS = 56
WIDTH = 12
_TRUMP_SHIFT, _OFF_TWO_BIT, _TRUMP_TWO_BIT = 36, 48, 51
EVERY = (1 << BITS) - 1
TRUMPS = EVERY >> _TRUMP_SHIFT << _TRUMP_SHIFT
OFF_TWOS = 7 << _OFF_TWO_BIT
BOTTOMS = 0x001001001001  # of each class
FIVES = BOTTOMS << 2
TENS = BOTTOMS << 7 | BOTTOMS << 10  # and kings
POINTS = FIVES | TENS
CLASSES = 0xFFF << WIDTH * PLACES | TRUMPS * (PLACES == 3)  # a column: the side suits, and then the trumps


@cache
def bits_for(trump: Suit) -> dict[Card, int]:
    return {card: 1 << _position(card, trump) for card in ALL_CARDS}


def mask_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(bits_for(trump).__getitem__, cards))


def cards_of(mask: int, trump: Suit) -> Cards:
    """Weakest class first, and each from its lowest card."""
    bits = bits_for(trump)
    return tuple(sorted((card for card, bit in bits.items() if bit & mask), key=bits.__getitem__))


def _position(card: Card, trump: Suit) -> int:
    role, side_suits = role_of(card, trump), [suit for suit in SUITS if suit is not trump]
    if role >= Role.TRUMP_TWO:
        return _TRUMP_TWO_BIT + role - Role.TRUMP_TWO
    if role is Role.PLAIN_TRUMP:
        return _TRUMP_SHIFT + card.rank - 3
    assert card.suit is not None
    number = side_suits.index(card.suit)
    return _OFF_TWO_BIT + number if role is Role.OFF_TWO else WIDTH * number + card.rank - 3


def fives(cards: Array) -> Array:
    """Their points, divided by five."""
    return count(cards & POINTS | (cards & TENS) << 1)


def by_class(cards: Array) -> Array:
    """Each class's bits, on a new axis before the last."""
    return ((cards[..., None, :] & CLASSES) >> WIDTH * PLACES).astype(np.int32)


def classes_of(cards: Array) -> Array:
    """The whole of each class that has one of the cards."""
    return (CLASSES * (cards & CLASSES != 0)).sum(0)


def up_to(cards: Array) -> Array:
    """The highest of the cards, and every bit below it."""
    for shift in (1, 2, 4, 8, 16, 32):
        cards = cards | cards >> shift
    return cards


def above(cards: Array) -> Array:
    """Every card that is stronger than all of these, of whatever class."""
    return ~up_to(cards | OFF_TWOS * (cards & OFF_TWOS != 0))


def below(cards: Array) -> Array:
    """Every card that is weaker than one of these, of whatever class."""
    return up_to(cards) >> 1 & ~(OFF_TWOS * (cards >> _TRUMP_TWO_BIT == 0))
