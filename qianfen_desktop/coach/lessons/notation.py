"""How a lesson writes cards and moves."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from qianfen_desktop.rules.cards import Card, Cards, NotACardError, parse_card, without
from qianfen_desktop.rules.game import Action

LEARNER = 0
_MOVE = re.compile(r"(?:(\d) )?([a-z]+)(?: (any|with))?([^@]*)(?:@(\d+))?")


@dataclass(frozen=True, slots=True)
class Wanted:
    """Cards by name, and cards of which only the rank matters."""

    named: Cards = ()
    ranks: tuple[int, ...] = ()

    @staticmethod
    def parse(text: str) -> "Wanted":
        """`7S` is that card; `77TT` is any two 7s and any two 10s. Raises NotACardError."""
        named, ranks = [], []
        for word in text.split():
            try:
                named.append(parse_card(word))
            except NotACardError:
                ranks += [parse_card(letter + "S").rank for letter in word]
        return Wanted(tuple(named), tuple(ranks))

    def __len__(self) -> int:
        return len(self.named) + len(self.ranks)

    def allows(self, card: Card) -> bool:
        return card in self.named or card.rank in self.ranks

    def includes(self, cards: Cards) -> bool:
        return Counter(card.rank for card in without(cards, self.named)) <= Counter(self.ranks)

    def taken_from(self, pool: Iterable[Card]) -> Cards:
        """A rank is spread over the suits, so that it is not three identical cards by accident.

        Raises LookupError if the pool lacks a rank.
        """
        left, taken = Counter(without(pool, self.named)), list(self.named)
        for rank in self.ranks:
            choices = [card for card in sorted(+left) if card.rank == rank]
            if not choices:
                raise LookupError(f"too few cards of rank {rank}")
            card = min(choices, key=lambda card: (taken.count(card), -left[card]))
            left[card] -= 1
            taken.append(card)
        return tuple(taken)


@dataclass(frozen=True, slots=True)
class ScriptedMove:
    seat: int
    do: str
    cards: Wanted
    # "any": one card of those listed. "with": any cards among which is one of those listed.
    choice: str | None = None
    drawn: int | None = None

    def matches(self, action: Action) -> bool:
        cards = action.cards
        if action.do != self.do:
            return False
        if self.choice is None:
            return len(cards) == len(self.cards) and self.cards.includes(cards)
        return any(map(self.cards.allows, cards)) and (self.choice == "with" or len(cards) == 1)

    def action(self, pool: Cards) -> Action:
        """One way to make this move with these cards. Raises LookupError."""
        if self.choice is None:
            return Action(self.seat, self.do, self.cards.taken_from(pool), self.drawn)
        return Action(self.seat, self.do, (sorted(filter(self.cards.allows, pool))[0],))


def parse_moves(text: str) -> list[ScriptedMove]:
    """Moves such as `1 call 2S @5` or `play any 4D 8D`, between commas or on lines of their own."""
    moves = []
    for written in filter(None, map(str.strip, re.split("[,\n]", text))):
        parts = _MOVE.fullmatch(written)
        if parts is None:
            raise ValueError(f"not a move: {written}")
        seat, do, choice, cards, drawn = parts.groups()
        moves.append(
            ScriptedMove(int(seat or LEARNER), do, Wanted.parse(cards), choice, int(drawn) if drawn else None)
        )
    return moves
