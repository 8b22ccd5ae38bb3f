"""Tricks for the drill: a lead, and two tries at beating it. Each kind sets one trap."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from qianfen_desktop.coach.commentary import Question, QuestionKind, QuestionKinds
from qianfen_desktop.rules.cards import ACE, SUITS, Cards, card_of
from qianfen_desktop.rules.dianzi.combinations import TWO
from qianfen_desktop.rules.dianzi.holdings import DECK


class _Deck:
    """Deals by strength, never more copies than there are."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self._left = Counter(DECK)

    def ranks(self, count: int, low: int = 3, high: int = TWO) -> list[int]:
        return sorted(self.rng.sample(range(low, high + 1), count))

    def of(self, strength: int, count: int) -> Cards:
        """The suits are mixed, so three cards are no dianzi."""
        faces = [
            card_of(2 if strength == TWO else strength, suit) for suit in self.rng.sample(SUITS, len(SUITS))
        ]
        cards = []
        for _ in range(count):
            cards.append(max(faces, key=self._left.__getitem__))
            self._left[cards[-1]] -= 1
        return tuple(sorted(cards))

    def run(self, strengths: Iterable[int], width: int) -> Cards:
        return tuple(card for strength in strengths for card in self.of(strength, width))

    def dianzi(self, strength: int) -> Cards:
        return self.of(strength, 1) * 3

    def either(self, one: Cards, other: Cards) -> Cards:
        """So that the trap is not always the answer, nor always avoidable."""
        return self.rng.choice((one, other))

    def trick(self, lead: Cards, *tries: Cards) -> Question:
        return Question((lead, *self.rng.sample(tries, len(tries))))


def _two_is_high(rng: Random) -> Question:
    deck, size = _Deck(rng), rng.randint(1, 4)
    return deck.trick(deck.of(rng.randint(3, 13), size), deck.of(ACE, size), deck.of(TWO, size))


def _same_shape(rng: Random) -> Question:
    deck, size = _Deck(rng), rng.randint(1, 2)
    low, middle, high, top = deck.ranks(4)
    return deck.trick(
        deck.of(middle, size), deck.of(top, size + 1), deck.of(rng.choice((low, middle, high)), size)
    )


def _quad_is_no_bomb(rng: Random) -> Question:
    deck, size = _Deck(rng), rng.randint(1, 3)
    low, middle, high = deck.ranks(3)
    return deck.trick(deck.of(middle, size), deck.of(high, 4), deck.of(low, rng.choice((size, 5))))


def _run_length(rng: Random) -> Question:
    deck, low = _Deck(rng), rng.randint(4, 8)
    other = low + rng.choice((-1, 1, 2))
    return deck.trick(
        deck.run(range(low, low + 3), 2),
        deck.run(range(low + 3, low + 7), 2),
        deck.run(range(other, other + 3), 2),
    )


def _no_two_in_runs(rng: Random) -> Question:
    deck = _Deck(rng)
    width, length = rng.choice(((2, 3), (3, 2)))
    tops = rng.randint(8, 13), TWO, rng.randint(7, ACE)
    return deck.trick(*(deck.run(range(top - length + 1, top + 1), width) for top in tops))


def _full_house(rng: Random) -> Question:
    deck = _Deck(rng)
    a, b, c, d, e = deck.ranks(5)
    fair = deck.either(deck.of(d, 3) + deck.of(a, 2), deck.of(b, 3) + deck.of(a, 2))
    return deck.trick(deck.of(c, 3) + deck.of(b, 2), deck.of(d, 3) + deck.of(e, 2), fair)


def _butterfly(rng: Random) -> Question:
    deck, low = _Deck(rng), rng.randint(7, 9)

    def butterfly(triple: int, pairs: tuple[int, int]) -> Cards:
        return deck.run((triple, triple + 1), 3) + deck.run(pairs, 2)

    flawed = butterfly(low + 2, rng.choice(((3, 5), (13, ACE))))
    return deck.trick(butterfly(low, (5, 6)), flawed, butterfly(low + rng.choice((-2, 1)), (3, 4)))


def _longer_bomb(rng: Random) -> Question:
    deck, size = _Deck(rng), rng.randint(5, 7)
    low, middle, high = deck.ranks(3)
    return deck.trick(deck.of(middle, size), deck.of(high, size), deck.of(low, size + rng.choice((0, 1, 1))))


def _dianzi_over_bombs(rng: Random) -> Question:
    deck = _Deck(rng)
    low, middle, high = deck.ranks(3)
    three = deck.dianzi(low) if rng.random() < 0.7 else deck.of(low, 3)
    return deck.trick(deck.of(middle, 5), deck.of(high, rng.randint(6, 9)), three)


def _higher_dianzi(rng: Random) -> Question:
    deck = _Deck(rng)
    low, middle, high, top = deck.ranks(4)
    return deck.trick(
        deck.dianzi(middle), deck.of(top, rng.choice((3, 8))), deck.dianzi(rng.choice((low, high)))
    )


KINDS: QuestionKinds = {
    "two_is_high": QuestionKind("sets", _two_is_high),
    "same_shape": QuestionKind("sets", _same_shape),
    "quad_is_no_bomb": QuestionKind("bombs", _quad_is_no_bomb),
    "run_length": QuestionKind("runs", _run_length),
    "no_two_in_runs": QuestionKind("runs", _no_two_in_runs),
    "full_house": QuestionKind("butterfly", _full_house),
    "butterfly": QuestionKind("butterfly", _butterfly),
    "longer_bomb": QuestionKind("bombs", _longer_bomb),
    "dianzi_over_bombs": QuestionKind("bombs", _dianzi_over_bombs),
    "higher_dianzi": QuestionKind("bombs", _higher_dianzi),
}
