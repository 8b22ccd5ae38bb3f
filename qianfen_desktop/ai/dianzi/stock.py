"""Hands and plays as rank counts, which is all that matters once the dianzi are set aside."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from qianfen_desktop.rules.cards import SUITED_CARDS, Card, Cards, without
from qianfen_desktop.rules.dianzi.combinations import (
    SHORTEST_BOMB,
    STRENGTHS,
    Combination,
    Kind,
    classify,
    strength,
)
from qianfen_desktop.rules.dianzi.holdings import COPIES, DECK, by_strength, dianzi_in
from qianfen_desktop.rules.dianzi.moves import legal_plays, pick
from qianfen_desktop.rules.dianzi.view import DianziView

# A Tally packs a count for each strength into one int. The top bit of each field stays clear, so that
# one subtraction tests all thirteen counts.
Tally = int
BITS = 5
ONE = {rank: 1 << BITS * rank for rank in STRENGTHS}
ONES = sum(ONE.values())
GUARDS = ONES << BITS - 1
POINTS = {strength(card): card.points for card in SUITED_CARDS}


def tally(cards: Iterable[Card]) -> Tally:
    return sum(ONE[strength(card)] for card in cards)


def count_of(cards: Tally, rank: int) -> int:
    return cards >> BITS * rank & 15


def lowest(cards: Tally) -> int:
    return ((cards & -cards).bit_length() - 1) // BITS


def less(ranks: tuple[int, ...], rank: int) -> tuple[int, ...]:
    """Without one `rank`, if there is one."""
    at = ranks.index(rank) if rank in ranks else len(ranks)
    return ranks[:at] + ranks[at + 1 :]


class Move(NamedTuple):
    kind: Kind
    strength: int
    size: int
    cards: Tally
    points: int
    ordinary: bool

    @staticmethod
    def of(play: Combination) -> "Move":
        points = sum(card.points for card in play.cards)
        return Move(play.kind, play.strength, play.size, tally(play.cards), points, play.kind.ordinary)

    @property
    def power(self) -> tuple[bool, int, int]:
        """Orders bombs and dianzi."""
        return self.kind is Kind.DIANZI, self.size, self.strength


DIANZI = {
    rank: Move(Kind.DIANZI, rank, COPIES, COPIES * ONE[rank], COPIES * POINTS[rank], False)
    for rank in STRENGTHS
}


@cache
def all_moves(two_in_runs: bool) -> tuple[Move, ...]:
    """Everything but dianzi that the rules allow, cheapest first within a kind."""
    moves = (Move.of(play) for play in legal_plays(DECK, None, two_in_runs) if play.kind is not Kind.DIANZI)
    return tuple(sorted(moves, key=lambda move: (move.size, move.strength, move.cards)))


@cache
def _higher(kind: Kind, size: int, rank: int, two_in_runs: bool) -> tuple[Move, ...]:
    alike = (move for move in all_moves(two_in_runs) if move.kind is kind and move.size == size)
    return tuple(move for move in alike if move.strength > rank)


@cache
def set_of(rank: int, count: int) -> Move:
    """So many cards of one rank: a single, pair, triple, quad or bomb."""
    return next(move for move in all_moves(False) if move.cards == count * ONE[rank])


class Stock(NamedTuple):
    """A hand. No three `loose` cards are identical, so any choice of them is what its ranks say."""

    loose: Tally
    dianzi: tuple[int, ...]  # strengths, low to high

    @staticmethod
    def of(hand: Cards) -> "Stock":
        held = Counter(hand)
        dianzi = sorted(strength(card) for card, count in held.items() if count == COPIES)
        return Stock(tally(card for card in hand if held[card] < COPIES), tuple(dianzi))

    def after(self, move: Move) -> "Stock":
        if move.kind is not Kind.DIANZI:
            return Stock(self.loose - move.cards, self.dianzi)
        return Stock(self.loose, less(self.dianzi, move.strength))

    def keeps_bombs(self, move: Move) -> bool:
        """Whether it is an ordinary play that leaves a bomb of every rank that has one."""
        return move.ordinary and list(bomb_ranks(self.loose - move.cards)) == list(bomb_ranks(self.loose))

    def specials(self) -> list[Move]:
        """The bombs at full length, then the dianzi, from the weakest."""
        bombs = [set_of(rank, count_of(self.loose, rank)) for rank in bomb_ranks(self.loose)]
        bombs.sort(key=lambda bomb: bomb.size)
        return bombs + [DIANZI[rank] for rank in self.dianzi]

    def answers(self, table: Move, two_in_runs: bool) -> list[Move]:
        """What beats `table` and leaves every dianzi whole, cheapest first. Empty only if nothing does."""
        specials = list(dict.fromkeys(self.specials()))
        if table.ordinary:
            guarded = self.loose | GUARDS
            higher = _higher(table.kind, table.size, table.strength, two_in_runs)
            return [move for move in higher if guarded - move.cards & GUARDS == GUARDS] + specials
        return [move for move in specials if move.power > table.power]


def bomb_ranks(cards: Tally) -> Iterator[int]:
    deep = (cards | GUARDS) - SHORTEST_BOMB * ONES & GUARDS
    while deep:
        yield lowest(deep)
        deep &= deep - 1


def cards_for(move: Move, hand: Cards) -> Cards:
    """The cards of `hand` that make a move of its Stock, in the order in which they are shown."""
    dianzi = dianzi_in(hand)
    if move.kind is Kind.DIANZI:
        return next(each.cards for each in dianzi if each.strength == move.strength)
    loose = without(hand, (card for each in dianzi for card in each.cards))
    counts = {rank: count for rank in STRENGTHS if (count := count_of(move.cards, rank))}
    picked = pick(by_strength(loose), counts)
    return tuple(sorted(picked, key=lambda card: (-counts[strength(card)], strength(card), card)))


def outsuiting(view: DianziView) -> Cards:
    """The lowest dianzi in hand that beats the table by its suit alone, if there is one."""
    table = view.to_beat
    if table is None or table.kind is not Kind.DIANZI:
        return ()
    return next((d.cards for d in dianzi_in(view.hand) if d.rank == table.rank and view.beats(d)), ())


def move_to_beat(view: DianziView) -> Move | None:
    """A Stock knows no suits, so a dianzi that the hand beats by suit counts as one of the rank below."""
    if view.to_beat is None:
        return None
    table = Move.of(view.to_beat)
    return table._replace(strength=table.strength - 1) if outsuiting(view) else table


def cards_to_play(move: Move, view: DianziView) -> Cards:
    """As `cards_for`, in a suit that beats the table."""
    cards = cards_for(move, view.hand)
    by_suit = outsuiting(view)
    return by_suit if by_suit and by_suit[0].rank == cards[0].rank else cards


def whole_hand(view: DianziView) -> Cards | None:
    """The hand, if it can be played at once."""
    play = classify(view.hand, view.rules.two_in_runs)
    return play.cards if isinstance(play, Combination) and view.beats(play) else None
