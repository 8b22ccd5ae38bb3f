"""Counting cards: where the cards that a seat cannot see are likely to be."""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import mul

from qianfen_desktop.rules.cards import ACE, ALL_CARDS, KING, SUITS, Card, Cards, Suit, points_in
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.qianfen.drawing import KITTY_SIZE
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class, strength
from qianfen_desktop.rules.qianfen.tricks import spoilers, team_of
from qianfen_desktop.rules.qianfen.view import QianfenView

KITTY = 4  # a fifth place for a card, after the four seats
PLACES = range(5)
DEALER_SHARE = 1.5  # the dealer sees 18 cards to anyone else's 12
FITTING_PASSES = 6

# How often a dealer who holds such a card buries it.
BURIES_TRUMP = 0.01
BURIES_TOP_CARD = 0.1
BURIES_SAFE_POINTS = 0.75
BURIES_RISKY_POINTS = 0.4
BURIES_OTHER = 0.45


def weakest_first(cards: Iterable[Card], trump: Suit) -> Cards:
    return tuple(sorted(cards, key=lambda card: (strength(card, trump), card)))


@cache
def _classes(trump: Suit) -> dict[Suit, Cards]:
    return {suit: weakest_first(of_class(ALL_CARDS, suit, trump), trump) for suit in SUITS}


@cache
def _beaters(trump: Suit) -> dict[Card, Cards]:
    return {card: spoilers((card,), weakest_first(ALL_CARDS, trump), trump) for card in ALL_CARDS}


class Knowledge:
    """What one seat can work out during the play."""

    def __init__(self, view: QianfenView) -> None:
        assert view.trump is not None and view.dealer is not None
        self.view = view
        self.trump = trump = view.trump
        self.dealer = view.dealer
        self.partner = seat_after(view.seat, 2)
        self.opponents = (seat_after(view.seat), seat_after(view.seat, 3))
        self.attacking = team_of(view.seat) != team_of(view.dealer)
        self.hand = weakest_first(view.hand, trump)
        self.held = {suit: of_class(self.hand, suit, trump) for suit in SUITS}

        seen = {*view.hand, *view.buried, *view.trick.cards}
        seen.update(card for trick in view.tricks for card in trick.cards)
        self.unseen = {
            suit: tuple(card for card in cards if card not in seen) for suit, cards in _classes(trump).items()
        }
        unseen = tuple(card for cards in self.unseen.values() for card in cards)
        self.unseen_points = points_in(unseen)
        self._chances = self._fit(unseen)
        self._beaters = _beaters(trump)
        self._above: dict[Card, Cards] = {}
        self._voids = {(seat, suit): self.lacks(seat, self.unseen[suit]) for seat in SEATS for suit in SUITS}

    def chance(self, place: int, card: Card) -> float:
        """That this unseen card is in that seat's hand, or in the KITTY."""
        return self._chances[card][place]

    def lacks(self, place: int, cards: Iterable[Card]) -> float:
        """The chance that none of these unseen cards is there."""
        none, chances = 1.0, self._chances
        for card in cards:
            none *= 1 - chances[card][place]
        return none

    def void(self, seat: int, suit: Suit) -> float:
        return self._voids[seat, suit]

    def expected_length(self, seat: int, suit: Suit) -> float:
        return sum(self.chance(seat, card) for card in self.unseen[suit])

    def expected_points(self, place: int, suit: Suit) -> float:
        return sum(self.chance(place, card) * card.points for card in self.unseen[suit])

    def short_lengths(self, seat: int, suit: Suit, below: int) -> list[float]:
        """The chance that the seat holds exactly 0, 1 … `below` − 1 cards of this class."""
        odds = [1.0] + [0.0] * (below - 1)
        for card in self.unseen[suit]:
            held = self.chance(seat, card)
            for length in range(below - 1, 0, -1):
                odds[length] += (odds[length - 1] - odds[length]) * held
            odds[0] *= 1 - held
        return odds

    def above(self, card: Card) -> Cards:
        """The unseen cards that beat this one in its class."""
        if card not in self._above:
            self._above[card] = tuple(filter(self._chances.__contains__, self._beaters[card]))
        return self._above[card]

    def spoiling_seats(self, thrower: int) -> list[int]:
        if self.view.rules.partner_spoils_throw:
            return [seat for seat in SEATS if seat != thrower]
        return [seat for seat in SEATS if team_of(seat) != team_of(thrower)]

    def _fit(self, unseen: Cards) -> dict[Card, list[float]]:
        """Scale the odds in turn so that each card is in one place and each place is full."""
        view = self.view
        room = [0 if seat == view.seat else view.counts[seat] for seat in SEATS]
        room.append(0 if view.buried else KITTY_SIZE)
        possible = self._possible_places(unseen, {place for place in PLACES if room[place]})
        # Cards with the same odds are fitted as one.
        alike: dict[tuple[float, frozenset[int]], list[Card]] = {}
        for card in unseen:
            alike.setdefault((self._burial_rate(card), possible[card]), []).append(card)
        rows = [self._odds(buried, places) for buried, places in alike]
        scale = [1.0] * len(PLACES)
        for _ in range(FITTING_PASSES):
            filled = [0.0] * len(PLACES)
            for row, cards in zip(rows, alike.values(), strict=True):
                total = sum(map(mul, row, scale))
                for place in PLACES:
                    row[place] = row[place] * scale[place] / total
                    filled[place] += row[place] * len(cards)
            scale = [room[place] / filled[place] if filled[place] else 0.0 for place in PLACES]
        return {card: row for row, cards in zip(rows, alike.values(), strict=True) for card in cards}

    def _odds(self, buried: float, places: frozenset[int]) -> list[float]:
        odds = [1.0] * len(PLACES)
        odds[self.dealer], odds[KITTY] = DEALER_SHARE * (1 - buried), DEALER_SHARE * buried
        return [odds[place] if place in places else 0.0 for place in PLACES]

    def _burial_rate(self, card: Card) -> float:
        if is_trump(card, self.trump):
            return BURIES_TRUMP
        if card.rank == (KING if card.suit is Suit.HEARTS else ACE):
            return BURIES_TOP_CARD
        if card.points:
            return BURIES_RISKY_POINTS if self.view.rules.kitty_factor else BURIES_SAFE_POINTS
        return BURIES_OTHER

    def _possible_places(self, unseen: Cards, with_room: set[int]) -> dict[Card, frozenset[int]]:
        possible = dict.fromkeys(unseen, frozenset(with_room))
        for cards, places in self._clues():
            for card in cards:
                # A clue that leaves a card nowhere came from a revoke.
                if card in possible and (left := possible[card] & places):
                    possible[card] = left
        return possible

    def _clues(self) -> Iterator[tuple[Iterable[Card], set[int]]]:
        """Cards and the only places where they can be, the surest clues first."""
        view, trump, anywhere = self.view, self.trump, set(PLACES)
        if not view.rules.may_bury_points:
            yield (card for card in ALL_CARDS if card.points), set(SEATS)
        yield view.turned, {self.dealer, KITTY}
        if call := view.call:
            yield (call.card,), {call.seat, KITTY} if call.seat == self.dealer else {call.seat}
        voids: set[tuple[int, Suit]] = set()
        revoked: set[tuple[int, Suit]] = set()
        for trick in (*view.tricks, view.trick):
            if not trick.plays:
                continue
            lead, led = trick.plays[0], trick.led_class(trump)
            yield trick.failed_throw, {lead.seat}
            if len(lead.cards) > 1:
                higher = spoilers(lead.cards, self.unseen[led], trump)
                yield higher, anywhere.difference(self.spoiling_seats(lead.seat))
            for play in trick.plays:
                shown = {(play.seat, class_of(card, trump)) for card in play.cards}
                revoked |= shown & voids
                if shown != {(play.seat, led)}:
                    voids.add((play.seat, led))
        for seat, suit in sorted(voids - revoked):
            yield self.unseen[suit], anywhere - {seat}
