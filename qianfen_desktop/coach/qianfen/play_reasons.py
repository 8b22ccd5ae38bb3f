"""What the reasons for leads and answers share. Each sentence is said only where counting proves it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import partial

from qianfen_desktop.coach.commentary import Namer
from qianfen_desktop.coach.qianfen.counting import Attempt, Count
from qianfen_desktop.coach.qianfen.standing import class_name, names_of, strongest_first
from qianfen_desktop.coach.words import card_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.cards import Card, Cards, Suit, points_in, without
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, of_class, strength

NAMED = 3  # more cards than this are counted


class PlayReasons(ABC):
    def __init__(self, count: Count, better: Cards, worse: Cards | None, name: Namer) -> None:
        self.count, self.view, self.trump, self.name = count, count.view, count.trump, name
        self.move, self.rival = count.attempt(better), None if worse is None else count.attempt(worse)
        self.led = self.move.trick.led_class(self.trump)
        self.kind = class_name(self.led, self.trump)

    def facts(self) -> Iterator[str]:
        """The most telling first. Some are empty."""
        view, rival = self.view, self.rival
        if rival and view.follow and set(rival.cards) & set(view.unplayable):
            yield tr("{other} fails to follow suit, which is penalised.", other=self._names(rival.cards))
        elif len(view.hand) == 1 or (view.follow and view.follow.forced):
            yield tr("You have no other choice.")
        else:
            yield from self._trick()
            yield from self._hand_left()

    @abstractmethod
    def _trick(self) -> Iterator[str]:
        """What the move does to this trick."""

    def _hand_left(self) -> Iterator[str]:
        count, move, rival, follow = self.count, self.move, self.rival, self.view.follow
        if rival:
            spent, saved = without(move.cards, rival.cards), without(rival.cards, move.cards)
        else:
            spent, saved = move.cards, without(follow.free, move.cards) if follow else ()
            saved = saved if count.trumps(spent) else without(saved, count.trumps(saved))
        if saved:
            best = max(saved, key=lambda card: (not count.above(card), strength(card, self.trump)))
            yield self._keeping(best, spent)
        if rival:
            yield from (self._guarding(each, rival) for each in saved)

    def _keeping(self, kept: Card, spent: Cards) -> str:
        count, rival, power = self.count, self.rival, partial(strength, trump=self.trump)
        suit, card = class_of(kept, self.trump), self._names((kept,))
        alike, out = of_class(spent, suit, self.trump), of_class(count.out, suit, self.trump)
        # Of two cards with none between them, neither is the stronger to keep.
        above_spent = all(power(kept) > power(each) for each in spent) and any(
            max(map(power, alike), default=0) <= power(each) <= power(kept) for each in out
        )
        if rival and suit is self.trump and (above_spent or not alike) and self._would_waste(rival, kept):
            return tr(
                "Keep {card} for a trick with points: {n} are still unseen.",
                card=card,
                n=points_in(count.out),
            )
        if out and not count.above(kept) and any(map(count.above, spent)):
            return tr(
                "You keep {card}: no higher {kind} are out.", card=card, kind=class_name(suit, self.trump)
            )
        if rival and suit is self.trump and not alike:
            return tr("You save your trump {card}.", card=card)
        if alike and above_spent and not kept.points:
            return tr("You keep the stronger {card} for later.", card=card)
        return ""

    def _would_waste(self, rival: Attempt, trump: Card) -> bool:
        """The rival spends a trump that could win points on a trick that has none."""
        ruffs = self.view.follow is not None and self.led is not self.trump
        valuable = ruffs or len(self.count.above(trump)) <= NAMED
        empty = rival.best.seat == self.view.seat and not rival.trick.points
        return bool(valuable and empty and points_in(self.count.out))

    def _guarding(self, guard: Card, rival: Attempt) -> str:
        suit = class_of(guard, self.trump)
        rest = of_class(rival.kept, suit, self.trump)
        bare = len(rest) == 1 and rest[0].points and self.count.above(rest[0])
        if not bare or guard.points or not {guard, *rest} <= set(self.move.kept):
            return ""
        return tr(
            "Without {guard}, your {card} would have to fall on the next lead of its kind.",
            guard=card_name(guard),
            card=card_name(rest[0]),
        )

    def _voiding(self) -> str:
        for suit in dict.fromkeys(class_of(card, self.trump) for card in self.move.cards):
            if self._empties(self.move, suit) and not (self.rival and self._empties(self.rival, suit)):
                return tr(
                    "It empties your {suit}, so that you can ruff them.", suit=class_name(suit, self.trump)
                )
        return ""

    def _empties(self, attempt: Attempt, suit: Suit) -> bool:
        led_again = suit is not self.trump and of_class(self.count.out, suit, self.trump)
        return bool(
            led_again and self.count.trumps(attempt.kept) and not of_class(attempt.kept, suit, self.trump)
        )

    def _more_threats(self, rival: Attempt) -> str:
        """Of two plays that each leave the seat's team ahead."""
        more = without(rival.threats, self.move.threats)
        if (
            not more
            or without(self.move.threats, rival.threats)
            or len(rival.cards) + len(self.move.cards) > 2
        ):
            return ""
        other = self._names(rival.cards)
        if len(more) > NAMED:
            return tr(
                "After {other}, {n} more cards could win it for the other team.", other=other, n=len(more)
            )
        return tr(
            "After {other}, the other team could win it with {cards}.", other=other, cards=self._any_of(more)
        )

    def _at_risk(self, rival: Attempt) -> str:
        other, more = self._names(rival.cards), rival.points - self.move.points
        if rival.takes is False:
            return tr("{other} would give the other team {n} more points.", other=other, n=more)
        return tr("{other} would put {n} more points at risk.", other=other, n=more)

    def _higher(self, attempt: Attempt) -> Cards:
        """The threats that would follow suit."""
        return tuple(
            card for card in attempt.threats if self.led is self.trump or not is_trump(card, self.trump)
        )

    def _still_above(self) -> str:
        higher = self._higher(self.move) or self.move.threats
        kind = class_name(class_of(higher[0], self.trump), self.trump)
        if len(higher) > NAMED:
            return tr("The other team may hold any of {n} higher {kind}.", n=len(higher), kind=kind)
        return tr(
            "Of the {kind} still out, they can beat it only with {cards}.",
            kind=kind,
            cards=self._names(higher),
        )

    def _unbeatable(self) -> str:
        if len(self.count.later_rivals) == 1:
            return tr("Nothing that {name} can hold beats it.", name=self.name(self.count.later_rivals[0]))
        return tr("Nothing that the other team can hold beats it.")

    def _needs_a_ruff(self) -> str:
        if ruffers := self.count.ruffers(self.led):
            name = self.name(ruffers[-1])
            return tr("{name} has no {kind}, and must spend a trump to take it.", name=name, kind=self.kind)
        return tr("The other team can beat it only by ruffing.")

    def _names(self, cards: Cards) -> str:
        return names_of(cards, self.trump)

    def _any_of(self, cards: Cards) -> str:
        return "/".join(map(card_name, strongest_first(cards, self.trump)))
