"""Tricks for the drill. Each kind sets one trap, and the seats come in any order."""

from collections.abc import Callable
from random import Random

from qianfen_desktop.coach.commentary import Question, QuestionKind, QuestionKinds
from qianfen_desktop.rules.cards import ALL_CARDS, SUITS, Card, Cards, Suit
from qianfen_desktop.rules.qianfen.ranking import Role, class_of, role_of, strength

_WITH_AN_ACE = (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS)


class _Deck:
    """Deals cards by what they are under a random trump, never the same one twice."""

    def __init__(self, rng: Random, led: Suit | None = None) -> None:
        self.rng = rng
        self.led = led or rng.choice(SUITS)
        self.trump, self.other = rng.sample([suit for suit in SUITS if suit is not self.led], 2)
        self._left = rng.sample(ALL_CARDS, len(ALL_CARDS))

    def role(self, *roles: Role) -> Cards:
        return self._take(lambda card: role_of(card, self.trump) in roles)

    def plain(self, low: int = 4, high: int = 14) -> Cards:
        return self.side(self.trump, low, high)

    def side(self, suit: Suit, low: int = 3, high: int = 14) -> Cards:
        return self._take(
            lambda card: class_of(card, self.trump) is suit and card.suit is suit and low <= card.rank <= high
        )

    def trick(self, lead: Cards, *answers: Cards) -> Question:
        plays = (lead, *self.rng.sample(answers, len(answers)))
        return Question(
            tuple(tuple(sorted(play, key=lambda card: -strength(card, self.trump))) for play in plays),
            self.trump,
        )

    def shuffled(self, *plays: Cards) -> Question:
        return self.trick(*self.rng.sample(plays, len(plays)))

    def _take(self, wanted: Callable[[Card], bool]) -> Cards:
        card = next(filter(wanted, self._left))
        self._left.remove(card)
        return (card,)


def _highest(rng: Random) -> Question:
    deck = _Deck(rng, rng.choice(_WITH_AN_ACE))
    return deck.shuffled(deck.side(deck.led, 13), *(deck.side(deck.led) for _ in range(3)))


def _points_do_not_win(rng: Random) -> Question:
    deck = _Deck(rng)
    five, ten = deck.side(deck.led, 5, 5), deck.side(deck.led, 10, 10)
    return deck.shuffled(five, ten, deck.side(deck.led, 6, 12), deck.side(deck.led, 9, 12))


def _trump_lead(rng: Random) -> Question:
    deck = _Deck(rng)
    return deck.shuffled(*(deck.plain() for _ in range(4)))


def _top_three(rng: Random) -> Question:
    deck = _Deck(rng)
    three = deck.role(Role.TRUMP_THREE) if rng.random() < 0.7 else deck.side(deck.other, 3, 3)
    return deck.trick(
        deck.plain(12), deck.role(Role.BIG_JOKER), deck.role(Role.LITTLE_JOKER, Role.ADVISER), three
    )


def _adviser(rng: Random) -> Question:
    deck = _Deck(rng)
    rival = deck.role(Role.LITTLE_JOKER, Role.OFF_TWO)
    return deck.shuffled(deck.role(Role.ADVISER), deck.role(Role.TRUMP_TWO), rival, deck.plain(12))


def _adviser_is_no_heart(rng: Random) -> Question:
    deck = _Deck(rng, Suit.HEARTS)
    return deck.trick(deck.side(deck.led, 12), deck.role(Role.ADVISER), deck.plain(), deck.side(deck.led))


def _twos_over_aces(rng: Random) -> Question:
    deck = _Deck(rng)
    return deck.shuffled(deck.plain(13), deck.plain(11), deck.plain(), deck.role(Role.OFF_TWO))


def _main_two(rng: Random) -> Question:
    deck = _Deck(rng)
    return deck.shuffled(
        deck.role(Role.TRUMP_TWO), deck.role(Role.OFF_TWO), deck.role(Role.OFF_TWO), deck.plain(12)
    )


def _equal_twos(rng: Random) -> Question:
    deck = _Deck(rng)
    return deck.shuffled(deck.role(Role.OFF_TWO), deck.role(Role.OFF_TWO), deck.plain(12), deck.plain())


def _discard(rng: Random) -> Question:
    deck = _Deck(rng)
    low = [deck.side(deck.led, 3, 11) for _ in range(3)]
    return deck.trick(*low, deck.side(deck.other, 13))


def _ruff(rng: Random) -> Question:
    deck = _Deck(rng)
    second = rng.choice([deck.role(Role.OFF_TWO), deck.plain(7), deck.side(deck.other, 12)])
    return deck.trick(deck.side(deck.led, 13), deck.side(deck.led), deck.plain(4, 6), second)


def _throw(rng: Random) -> Question:
    deck = _Deck(rng)
    top = 13 if deck.led is Suit.HEARTS else 14
    throw = deck.side(deck.led, top) + deck.side(deck.led, top - 1)
    half_ruff = deck.role(Role.BIG_JOKER, Role.TRUMP_THREE) + deck.side(deck.other)
    last = deck.plain() + deck.plain() if rng.random() < 0.6 else deck.side(deck.other) + deck.side(deck.led)
    return deck.trick(throw, deck.side(deck.led) + deck.side(deck.led), half_ruff, last)


def _two_ruffs_of_a_throw(rng: Random) -> Question:
    deck = _Deck(rng)
    top = 13 if deck.led is Suit.HEARTS else 14
    throw = deck.side(deck.led, top) + deck.side(deck.led, top - 1)
    uneven = deck.role(Role.OFF_TWO, Role.TRUMP_TWO, Role.ADVISER) + deck.plain(4, 6)
    return deck.trick(
        throw, deck.side(deck.led) + deck.side(deck.led), uneven, deck.plain(11) + deck.plain(11)
    )


KINDS: QuestionKinds = {
    "highest": QuestionKind("points", _highest),
    "points_do_not_win": QuestionKind("points", _points_do_not_win),
    "trump_lead": QuestionKind("following", _trump_lead),
    "top_three": QuestionKind("trumps", _top_three),
    "adviser": QuestionKind("twos", _adviser),
    "adviser_is_no_heart": QuestionKind("ruffing", _adviser_is_no_heart),
    "twos_over_aces": QuestionKind("trumps", _twos_over_aces),
    "main_two": QuestionKind("twos", _main_two),
    "equal_twos": QuestionKind("twos", _equal_twos),
    "discard": QuestionKind("ruffing", _discard),
    "ruff": QuestionKind("ruffing", _ruff),
    "throw": QuestionKind("throws", _throw),
    "two_ruffs_of_a_throw": QuestionKind("throws", _two_ruffs_of_a_throw),
}
