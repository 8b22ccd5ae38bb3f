"""Why one lead beats another."""

from collections.abc import Iterator

from qianfen_desktop.coach.qianfen.counting import Attempt
from qianfen_desktop.coach.qianfen.play_reasons import NAMED, PlayReasons
from qianfen_desktop.coach.qianfen.standing import class_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.qianfen.ranking import of_class


class LeadReasons(PlayReasons):
    def _trick(self) -> Iterator[str]:
        yield from self._throw() if len(self.move.cards) > 1 else self._lead()
        if self.rival:
            yield self._against(self.rival)
            if self.move.points > self.rival.points and len(self.move.cards) == 1:
                yield self._shedding_points()
        yield self._voiding()

    def _throw(self) -> Iterator[str]:
        move = self.move
        if not move.spoilers:
            yield tr("No higher card can spoil this throw.")
        if move.takes:
            yield self._unbeatable()
        elif self.led is not self.trump:
            yield tr(
                "Only a player with no {kind} and {n} trumps can ruff it.", kind=self.kind, n=len(move.cards)
            )
        if self.led is self.trump:
            yield self._drawing_trumps()
        if len(move.spoilers) > NAMED:
            yield tr("The risk is that any of {n} cards could spoil the throw.", n=len(move.spoilers))
        elif len(move.spoilers) == 1 and self.view.seat != self.view.dealer:
            yield tr(
                "Only {cards} could spoil the throw, and that may be in the kitty.",
                cards=self._any_of(move.spoilers),
            )
        elif move.spoilers:
            yield tr("Only {cards} could spoil the throw.", cards=self._any_of(move.spoilers))

    def _may_fail(self, throw: Attempt) -> str:
        cards, spoiling = self._names(throw.cards), throw.spoilers
        if len(spoiling) > NAMED:
            return tr("{n} cards still out could spoil the throw of {throw}.", n=len(spoiling), throw=cards)
        return tr(
            "Someone may hold {cards} and spoil the throw of {throw}.",
            cards=self._any_of(spoiling),
            throw=cards,
        )

    def _lead(self) -> Iterator[str]:
        count, move = self.count, self.move
        ruffers = count.ruffers(self.led)
        if move.takes:
            yield self._unbeatable()
        elif count.may_ruff(count.partner, self.led) and (ruffers or self._higher(move)):
            if move.points:
                yield tr(
                    "Your partner has no {kind}, and may ruff your {n} points home.",
                    kind=self.kind,
                    n=move.points,
                )
            else:
                yield tr("Your partner has no {kind}, and may ruff.", kind=self.kind)
        elif ruffers:
            yield self._needs_a_ruff()
        elif not self._higher(move):
            yield self._needs_a_ruff()
            if not any(count.has_shown_out(seat, self.led) for seat in count.later_rivals):
                unseen = len(of_class(count.out, self.led, self.trump))
                yield tr(
                    "Neither opponent has shown out of {kind}, with {n} unseen.", n=unseen, kind=self.kind
                )
        elif self.led is not self.trump:
            yield self._voiding() or self._probing()
        if self.led is self.trump:
            yield self._drawing_trumps()
            if not move.takes:
                yield self._probing()
        elif move.takes and move.points:
            yield tr("It brings {n} points home.", n=move.points)

    def _probing(self) -> str:
        """For a card that can be beaten."""
        count, higher = self.count, self._higher(self.move)
        mine = of_class(self.move.kept, self.led, self.trump)
        waiting = tuple(each for each in mine if len(count.above(each)) == 1)
        if waiting and self.led is not self.trump:
            (top,) = count.above(waiting[0])
            return tr(
                "Once {top} is drawn out, only a ruff beats your {cards}.",
                top=self._names((top,)),
                cards=self._names(waiting),
            )
        if len(higher) <= NAMED:
            return self._still_above()
        if self.move.points:
            return self._shedding_points() or self._still_above()
        if count.beaters(count.partner, self.move.trick):
            return tr("It risks none of your points, and your partner may take the trick.")
        return tr("It risks none of your points.")

    def _shedding_points(self) -> str:
        count, move = self.count, self.move
        hopeful = self._higher(move) and count.beaters(count.partner, move.trick)
        if not hopeful or count.may_ruff(count.partner, self.led):
            return ""
        return tr("It gets {n} points out of your hand, and your partner may take the trick.", n=move.points)

    def _drawing_trumps(self) -> str:
        """The count is a reason only for a seat with more than its share."""
        count = self.count
        held, out = len(count.trumps(self.view.hand)), len(count.trumps(count.out))
        if not any(count.trumps(count.may_hold(seat)) for seat in count.later_rivals):
            return tr("The other team has no trumps left.")
        if 3 * held <= out:
            return ""
        return tr("It draws trumps: you hold {n}, against {out} unseen.", n=held, out=out)

    def _against(self, rival: Attempt) -> str:
        count, move = self.count, self.move
        other, suit = self._names(rival.cards), rival.trick.led_class(self.trump)
        ruffers = count.ruffers(suit)
        outranked = len(rival.cards) == 1 and set(rival.threats) & set(count.above(rival.cards[0]))
        if rival.spoilers:
            return self._may_fail(rival)
        if ruffers and suit is not self.led and not rival.takes:
            kind = class_name(suit, self.trump)
            return tr(
                "{name} has no {kind}, and may ruff {other}.",
                name=self.name(ruffers[0]),
                kind=kind,
                other=other,
            )
        if suit is self.led and len(rival.cards) < len(move.cards) and suit is not self.trump:
            return tr("Led one at a time, they are easier to ruff.")
        if outranked and rival.points > move.points:
            return self._at_risk(rival)
        if suit is self.led:
            return self._more_threats(rival)
        if outranked and not self._higher(move):
            return tr("{other} may lose the lead to a higher card.", other=other)
        if self.led is self.trump and not outranked and rival.threats:
            return tr("With fewer trumps out, {other} is safer from a ruff.", other=other)
        return ""
