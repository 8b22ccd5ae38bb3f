"""Qianfen moves that a player would wince at. It knows only the rules, and nothing of how the AI works."""

from itertools import combinations

from qianfen_desktop.rules.cards import ALL_CARDS, Card, Cards, points_in, without
from qianfen_desktop.rules.game import Action, seat_after
from qianfen_desktop.rules.qianfen.ranking import Role, class_of, is_trump, of_class, role_of, strength
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS
from qianfen_desktop.rules.qianfen.tricks import compare, spoilers
from qianfen_desktop.rules.qianfen.view import QianfenView


def blunder(view: QianfenView, action: Action) -> str | None:
    if action.do not in ("bury", "play"):
        return None
    seat = _Seat(view)
    if action.do == "bury":
        return seat.burial(action.cards)
    return seat.answer(action.cards) if view.trick.plays else seat.lead(action.cards)


class _Seat:
    def __init__(self, view: QianfenView) -> None:
        assert view.trump is not None
        self.view, self.trump = view, view.trump
        gone = [card for trick in (*view.tricks, view.trick) for card in trick.cards]
        self.unseen = without(ALL_CARDS, (*view.hand, *view.buried, *gone))

    def higher(self, card: Card) -> Cards:
        return spoilers((card,), self.unseen, self.trump)

    def lesser(self, card: Card, among: Cards) -> list[Card]:
        """Those of its class that more unseen cards beat."""
        alike = of_class(among, class_of(card, self.trump), self.trump)
        return [other for other in alike if len(self.higher(other)) > len(self.higher(card))]

    def rubbish(self, cards: Cards) -> list[Card]:
        return [
            card for card in cards if not (is_trump(card, self.trump) or card.points) and self.higher(card)
        ]

    def alone_with_trumps(self) -> bool:
        """The others have all shown out, so any that it has not seen were buried."""
        led = (trick for trick in self.view.tricks if is_trump(trick.cards[0], self.trump))
        short = (play for trick in led for play in trick.plays)
        return len({p.seat for p in short if not all(is_trump(card, self.trump) for card in p.cards)}) == 3

    def voids(self, card: Card, cards: Cards) -> bool:
        """Whether the play leaves the seat able to ruff that card's suit."""
        classes = {class_of(each, self.trump) for each in without(self.view.hand, cards)}
        trumps = any(is_trump(each, self.trump) for each in self.view.hand)
        return trumps and class_of(card, self.trump) not in classes and not is_trump(card, self.trump)

    def burial(self, cards: Cards) -> str | None:
        kept = without(self.view.hand, cards)
        if self.rubbish(kept) and any(role_of(card, self.trump) >= Role.OFF_TWO for card in cards):
            return "buries a high trump"
        if any(not card.points and not low.points for card in cards for low in self.lesser(card, kept)):
            return "buries a card and keeps a lower one"
        return None

    def lead(self, cards: Cards) -> str | None:
        view = self.view
        out = spoilers(cards, self.unseen, self.trump) if len(cards) > 1 else ()
        unburied = view.buried or (is_trump(cards[0], self.trump) and not self.alone_with_trumps())
        if out and view.rules.partner_spoils_throw and unburied:
            return "throws into a higher card that must be out"
        return None

    def answer(self, cards: Cards) -> str | None:
        view, trump, follow = self.view, self.trump, self.view.follow
        assert follow is not None
        if follow.forced:
            return None
        lead, best, last = view.trick.plays[0].cards, view.trick.ahead(trump), len(view.trick.plays) == 3
        chosen, spare = without(cards, follow.owed), without(follow.free, cards)

        def wins(play: Cards) -> bool:
            return compare(play, best.cards, lead, trump).wins

        winning = [] if follow.owed else list(filter(wins, combinations(follow.free, follow.size)))
        ours, ahead = best.seat == seat_after(view.seat, 2), wins(cards)
        top = max(best.cards, key=lambda card: strength(card, trump))
        unbeatable = last or (is_trump(top, trump) and not self.higher(top))
        lost = not ahead and not ours and (unbeatable or len(view.trick.plays) > 1)
        blanks = [card for card in spare if not card.points and not wins((card,) * follow.size)]
        for card in chosen:
            under = of_class(blanks, class_of(card, trump), trump)
            saved = any(strength(low, trump) < strength(card, trump) for low in under)
            if (
                lost
                and card.points
                and (saved or (self.rubbish(tuple(blanks)) and not self.voids(card, cards)))
            ):
                return "hands points to a lost trick"
            if not ahead and not card.points and self.lesser(card, tuple(blanks)):
                return "throws a card away and keeps a lower one"
            if not ahead and is_trump(card, trump) and not card.points and self.rubbish(spare):
                return "discards a trump and keeps rubbish"
        no_winner = all(map(self.higher, without(view.hand, cards)))
        can_duck = self.rubbish(tuple(blanks)) if follow.short else blanks
        if ours and unbeatable and ahead and not points_in(cards) and can_duck and no_winner:
            return "takes its partner's sure trick, with no winner to lead"
        if not last:
            return None
        if ahead and len(cards) == 1:
            cheaper = self.lesser(cards[0], spare)
            if any(wins((card,)) and card.points >= cards[0].points for card in cheaper):
                return "wins with a higher card than it needs"
        loose = any(
            card.points and len(self.higher(card)) > 1 and not is_trump(card, trump) for card in spare
        )
        if ours and not follow.short and not ahead and loose and not points_in(chosen):
            return "keeps loose points from its partner's trick"
        if lost and winning:
            captured = points_in(view.captured)
            if captured < TAKEOVER_POINTS <= captured + view.trick.points:
                return "passes up the trick that makes 40"
            if view.trick.points >= 10 and any(not is_trump(play[0], trump) for play in winning):
                return "leaves points that a side card would win"
        return None
