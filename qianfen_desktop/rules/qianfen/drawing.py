"""The cut, the turned kitty and the right to a redeal (Q6 to Q11)."""

from dataclasses import dataclass
from random import Random

from qianfen_desktop.rules.cards import ACE, ALL_CARDS, Card, Cards, Suit, points_in
from qianfen_desktop.rules.game import SEATS, Cut, seat_after, shuffled

DRAWN_CARDS = 48
KITTY_SIZE = 6
REDEAL_ABOVE = 60


@dataclass(frozen=True, slots=True)
class Call:
    seat: int
    card: Card


def cut_deck(rng: Random) -> Cut:
    """A random seat turns cards until one is no joker (Q6)."""
    deck = shuffled(ALL_CARDS, rng)
    last = next(index for index, card in enumerate(deck) if card.suit)
    return Cut(rng.choice(SEATS), deck[: last + 1])


def cut_count(cut: Cut) -> int:
    rank = cut.cards[-1].rank
    return 1 if rank == ACE else rank


def first_drawer(cut: Cut) -> int:
    return seat_after(cut.seat, cut_count(cut) - 1)


def deciding_card(turned: Cards) -> Card | None:
    """The turned kitty card that sets trump, or None while the turning goes on (Q9)."""
    if turned and turned[-1].rank == 2:
        return turned[-1]
    if len(turned) < KITTY_SIZE:
        return None
    return min(turned, key=lambda card: card.rank)


def trump_from_kitty(turned: Cards) -> Suit | None:
    card = deciding_card(turned)
    return None if card is None else card.suit


def may_ask_redeal(hand: Cards) -> bool:
    """Q11. There are 100 points in all, so at most one hand qualifies."""
    return points_in(hand) > REDEAL_ABOVE
