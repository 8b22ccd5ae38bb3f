"""Playing cards and their notation."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from enum import StrEnum


class Suit(StrEnum):
    DIAMONDS = "D"
    CLUBS = "C"
    HEARTS = "H"
    SPADES = "S"

    @property
    def symbol(self) -> str:
        return "♦♣♥♠"[SUITS.index(self)]


SUITS = tuple(Suit)
JACK, QUEEN, KING, ACE = 11, 12, 13, 14
RANK_NAMES = {**{rank: str(rank) for rank in range(2, 11)}, JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
_POINTS = {5: 5, 10: 10, KING: 10}


class Card(int):
    """One of the 54 faces; get one from `parse_card` or `card_of`.

    It is an int so that it hashes fast and alike in every run. That order (rank, then ♦ ♣ ♥ ♠) is no
    game's ranking.
    """

    rank: int  # 2 to 14, and above that for the jokers
    suit: Suit | None  # None for a joker
    points: int
    name: str

    def __repr__(self) -> str:
        return self.name

    __str__ = __repr__

    def __reduce__(self) -> tuple[Callable[[str], "Card"], tuple[str]]:
        return parse_card, (self.name,)


Cards = tuple[Card, ...]


class NotACardError(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.text = text


def _make(rank: int, suit: Suit | None, name: str) -> Card:
    card = Card(rank * 4 + (SUITS.index(suit) if suit else 0))
    card.rank, card.suit, card.points, card.name = rank, suit, _POINTS.get(rank, 0), name
    return card


_BY_FACE = {
    (rank, suit): _make(rank, suit, name + suit) for rank, name in RANK_NAMES.items() for suit in Suit
}
LITTLE_JOKER = _make(15, None, "LJ")
BIG_JOKER = _make(16, None, "BJ")
SUITED_CARDS: Cards = tuple(_BY_FACE.values())
ALL_CARDS: Cards = (*SUITED_CARDS, LITTLE_JOKER, BIG_JOKER)

_BY_NAME = {card.name: card for card in ALL_CARDS}
_BY_SPELLING = _BY_NAME | {suit + RANK_NAMES[rank]: card for (rank, suit), card in _BY_FACE.items()}
# Chat apps put a variation selector after a suit symbol.
_PLAIN = str.maketrans("♠♥♦♣♤♡♢♧❤", "SHDCSHDCH", "\ufe0e\ufe0f ")


def card_of(rank: int, suit: Suit) -> Card:
    return _BY_FACE[rank, suit]


def parse_card(text: str) -> Card:
    """Read `10S`, `ts`, `♠10`, `BJ` and the like. Raises NotACardError."""
    card = _BY_NAME.get(text)
    if card is None:
        plain = unicodedata.normalize("NFKC", text).strip().upper().translate(_PLAIN)
        card = _BY_SPELLING.get(plain.replace("T", "10"))
    if card is None:
        raise NotACardError(text)
    return card


def parse_cards(text: str) -> Cards:
    """Read cards with spaces between them."""
    return tuple(parse_card(word) for word in text.split())


def points_in(cards: Iterable[Card]) -> int:
    return sum(card.points for card in cards)


def without(cards: Iterable[Card], taken: Iterable[Card]) -> Cards:
    """`cards` in their order, less one copy for each of `taken`."""
    owed = Counter(taken)
    kept = []
    for card in cards:
        if owed.get(card):
            owed[card] -= 1
        else:
            kept.append(card)
    return tuple(kept)
