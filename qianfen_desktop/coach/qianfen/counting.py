"""What a seat can count for certain: who may hold which cards, and so how a play would stand."""

from dataclasses import dataclass

from qianfen_desktop.coach.qianfen.standing import unseen
from qianfen_desktop.rules.cards import Card, Cards, Suit, points_in, without
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class
from qianfen_desktop.rules.qianfen.tricks import Play, Trick, compare, spoilers, team_of
from qianfen_desktop.rules.qianfen.view import QianfenView


@dataclass(frozen=True, slots=True)
class Attempt:
    """A play, and the trick once it is down."""

    cards: Cards
    kept: Cards
    trick: Trick
    best: Play
    spoilers: Cards  # that may make it fail, if it is a throw
    threats: Cards  # with which the team that is behind may yet go ahead
    takes: bool | None  # whether the seat's team takes the trick; None while that is open

    @property
    def points(self) -> int:
        return points_in(self.cards)


class Count:
    def __init__(self, view: QianfenView) -> None:
        assert view.trump is not None
        self.view, self.trump, self.out = view, view.trump, unseen(view)
        self.partner = seat_after(view.seat, 2)
        self.later = [seat_after(view.seat, after) for after in range(1, len(SEATS) - len(view.trick.plays))]
        self.later_rivals = [seat for seat in self.later if seat != self.partner]
        self._voids: set[tuple[int, Suit]] = set()
        self._elsewhere: list[set[Card]] = [set() for _ in SEATS]
        if view.call:
            self._shown_by(view.call.seat, (view.call.card,))
        self._shown_by(view.dealer, view.turned)
        for trick in (*view.tricks, view.trick):
            if trick.plays:
                self._read(trick)

    def has_shown_out(self, seat: int, suit: Suit) -> bool:
        return (seat, suit) in self._voids

    def is_void(self, seat: int, suit: Suit) -> bool:
        """Where cards may be hidden, failing to follow proves nothing."""
        return self.has_shown_out(seat, suit) and not self.view.rules.may_revoke

    def may_hold(self, seat: int) -> Cards:
        possible = (card for card in self.out if card not in self._elsewhere[seat])
        return tuple(card for card in possible if not self.is_void(seat, class_of(card, self.trump)))

    def may_ruff(self, seat: int, suit: Suit) -> bool:
        """It is known to have none of this side suit, and may have a trump."""
        return suit is not self.trump and self.is_void(seat, suit) and bool(self.trumps(self.may_hold(seat)))

    def ruffers(self, suit: Suit) -> list[int]:
        return [seat for seat in self.later_rivals if self.may_ruff(seat, suit)]

    def trumps(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if is_trump(card, self.trump))

    def above(self, card: Card) -> Cards:
        """The higher cards of its class that are still out."""
        return spoilers((card,), self.out, self.trump)

    def beaters(self, seat: int, trick: Trick) -> Cards:
        """The cards that may head a play of this seat's that goes ahead."""
        lead, best, held = trick.plays[0].cards, trick.ahead(self.trump).cards, self.may_hold(seat)
        if len(lead) > 1:
            held = self.trumps(held) if len(self.trumps(held)) >= len(lead) else ()
        return tuple(card for card in held if compare((card,), best, lead, self.trump).wins)

    def attempt(self, cards: Cards) -> Attempt:
        view = self.view
        trick = Trick((*view.trick.plays, Play(view.seat, cards)))
        best = trick.ahead(self.trump)
        ours = team_of(best.seat) == team_of(view.seat)
        behind = [seat for seat in self.later if team_of(seat) != team_of(best.seat)]
        threats = tuple({card: None for seat in behind for card in self.beaters(seat, trick)})
        spoiling: Cards = ()
        if len(cards) > 1 and not view.trick.plays:
            held = {card: None for seat in self._spoiling(view.seat) for card in self.may_hold(seat)}
            spoiling = spoilers(cards, held, self.trump)
        takes = None if threats or spoiling else ours
        return Attempt(cards, without(view.hand, cards), trick, best, spoiling, threats, takes)

    def _read(self, trick: Trick) -> None:
        lead, led = trick.plays[0], trick.led_class(self.trump)
        self._shown_by(lead.seat, trick.failed_throw)
        if len(lead.cards) > 1:
            for seat in self._spoiling(lead.seat):
                self._elsewhere[seat].update(spoilers(lead.cards, self.out, self.trump))
        for play in trick.plays:
            # After a revoke, the class shows up again.
            self._voids -= {(play.seat, class_of(card, self.trump)) for card in play.cards}
            if of_class(play.cards, led, self.trump) != play.cards:
                self._voids.add((play.seat, led))

    def _shown_by(self, holder: int | None, cards: Cards) -> None:
        for seat in SEATS:
            if seat != holder:
                self._elsewhere[seat].update(cards)

    def _spoiling(self, thrower: int) -> list[int]:
        places = (1, 2, 3) if self.view.rules.partner_spoils_throw else (1, 3)
        return [seat_after(thrower, after) for after in places]
