"""Which cards are trumps, and how cards rank (Q4, Q5)."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache

from qianfen_desktop.rules.cards import ACE, BIG_JOKER, LITTLE_JOKER, Card, Cards, Suit, card_of

ADVISER = card_of(ACE, Suit.HEARTS)


class Role(IntEnum):
    """What a card is under a given trump, weakest first."""

    SIDE = 0
    PLAIN_TRUMP = 1
    OFF_TWO = 2
    TRUMP_TWO = 3  # 本2
    ADVISER = 4  # 参谋
    LITTLE_JOKER = 5
    BIG_JOKER = 6
    TRUMP_THREE = 7  # 边3


_FIXED_ROLES = {BIG_JOKER: Role.BIG_JOKER, LITTLE_JOKER: Role.LITTLE_JOKER, ADVISER: Role.ADVISER}


@cache
def role_of(card: Card, trump: Suit | None) -> Role:
    """With no trump set yet, the cards that are always trumps have their roles already."""
    if card in _FIXED_ROLES:
        return _FIXED_ROLES[card]
    if card.suit == trump:
        return {3: Role.TRUMP_THREE, 2: Role.TRUMP_TWO}.get(card.rank, Role.PLAIN_TRUMP)
    return Role.OFF_TWO if card.rank == 2 else Role.SIDE


def is_trump(card: Card, trump: Suit | None) -> bool:
    return role_of(card, trump) is not Role.SIDE


@cache
def class_of(card: Card, trump: Suit) -> Suit:
    """A card's class. The trump suit stands for the class of all trumps."""
    return trump if card.suit is None or is_trump(card, trump) else card.suit


def of_class(cards: Iterable[Card], led: Suit, trump: Suit) -> Cards:
    return tuple(card for card in cards if class_of(card, trump) is led)


@cache
def strength(card: Card, trump: Suit | None) -> int:
    """Higher beats lower within a class, and every trump is above every side card. Off 2s are equal."""
    role = role_of(card, trump)
    return role * 20 + (card.rank if role <= Role.PLAIN_TRUMP else 0)


def lowest(cards: Iterable[Card], trump: Suit) -> Card:
    """Of equal 2s, the first in the order ♦ ♣ ♥ ♠ (Q17), which is the cards' own order."""
    return min(cards, key=lambda card: (strength(card, trump), card))
