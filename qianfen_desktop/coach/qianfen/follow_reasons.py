"""Why one answer to a lead beats another."""

from collections.abc import Iterator

from qianfen_desktop.coach.qianfen.play_reasons import NAMED, PlayReasons
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.cards import Cards, points_in, without
from qianfen_desktop.rules.qianfen.ranking import strength
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS
from qianfen_desktop.rules.qianfen.tricks import Follow, compare, spoilers, team_of

_LATE = 6  # cards in hand, from when a shut-out is in sight


class FollowReasons(PlayReasons):
    def _trick(self) -> Iterator[str]:
        follow, ahead = self.view.follow, self.move.best.seat
        assert follow is not None
        if ahead == self.view.seat:
            yield from self._going_ahead(follow)
        else:
            yield self._under_partner() if ahead == self.count.partner else self._behind(follow)
        yield self._points(follow)
        yield self._line()
        if not follow.suited:
            yield self._voiding()

    def _going_ahead(self, follow: Follow) -> Iterator[str]:
        count, move, rival, before = self.count, self.move, self.rival, self.view.trick.ahead(self.trump)
        over_partner, ruffs, blocking = before.seat == count.partner, not follow.suited, ""
        if ruffs and not over_partner and not (rival and rival.best.seat == self.view.seat):
            yield tr("You have no {kind}, so ruff.", kind=self.kind)
        if not count.later and over_partner:
            yield tr("The trick is your team's either way, and this gives you the lead.")
        elif not count.later and move.trick.points:
            yield tr("You play last, so this takes the trick and its {n} points.", n=move.trick.points)
        elif not count.later:
            yield tr("You play last, so this wins you the lead.")
        elif move.takes:
            yield self._unbeatable()
        else:
            yield (blocking := self._blocking())
            next_rival = count.later_rivals[0]
            if ruffs and not count.is_void(next_rival, self.led):
                yield tr(
                    "{name} can overruff only with no {kind} left.",
                    name=self.name(next_rival),
                    kind=self.kind,
                )
            elif len(higher := self._higher(move) or move.threats * ruffs) > NAMED:
                yield tr("It puts you ahead for now, though {n} higher cards are still out.", n=len(higher))
            elif higher:
                yield self._still_above()
            else:
                yield self._needs_a_ruff()
        if rival is None:
            return
        other = self._names(rival.cards)
        if rival.takes is False and rival.trick.points:
            yield tr("{other} would leave {n} points to the other team.", other=other, n=rival.trick.points)
        elif rival.best == before and not over_partner:
            yield tr("{other} would not beat {cards}.", other=other, cards=self._names(before.cards))
        elif not blocking:
            yield self._more_threats(rival)

    def _blocking(self) -> str:
        """The point cards with which the next player could have gone ahead."""
        seat = self.count.later_rivals[0]
        before = self.count.beaters(seat, self.rival.trick if self.rival else self.view.trick)
        stopped = tuple(card for card in without(before, self.move.threats) if card.points)
        if not stopped or len(self.move.cards) > 1:
            return ""
        return tr(
            "It stops {name} from winning with {cards}.", name=self.name(seat), cards=self._names(stopped)
        )

    def _under_partner(self) -> str:
        count, move = self.count, self.move
        cards = self._names(move.best.cards)
        if not count.later:
            return tr("You play last, and your partner has won the trick.")
        seat = count.later_rivals[0]
        name = self.name(seat)
        if move.takes:
            return tr("Nothing that {name} can hold beats your partner's {cards}.", name=name, cards=cards)
        if count.may_ruff(seat, self.led):
            return tr(
                "Your partner is ahead, but {name} has no {kind}, and may ruff.", name=name, kind=self.kind
            )
        if not self._higher(move):
            return tr("Your partner's {cards} can lose only to a ruff by {name}.", name=name, cards=cards)
        return tr("Your partner is ahead, but {name} plays last and may go higher.", name=name)

    def _behind(self, follow: Follow) -> str:
        count, move = self.count, self.move
        name, cards = self.name(move.best.seat), self._names(move.best.cards)
        if move.takes is None:
            if revealed := self._revealed():
                return tr(
                    "{name}'s throw failed, so someone holds {cards}, perhaps your partner, who plays last.",
                    name=name,
                    cards=self._any_of(revealed),
                )
            if count.may_ruff(count.partner, self.led):
                return tr("Your partner plays last, has no {kind}, and may ruff.", kind=self.kind)
            if self._higher(move):
                return tr("Your partner plays last, and may still beat {cards}.", cards=cards)
            if self._cannot_beat(follow):
                return tr("Only a ruff by your partner can beat {cards}.", cards=cards)
            return tr("Your partner plays last, and may be able to ruff.")
        if self._cannot_beat(follow):
            return tr("The other team takes this trick whatever you play.")
        if move.trick.points:
            return tr("Going ahead would cost you a card that you can use later.")
        return tr("The trick holds no points so far, so let it go.")

    def _revealed(self) -> Cards:
        """In second place: the few cards of which one made this trick's throw fail."""
        count, lead = self.count, self.move.best.cards
        held = {card: None for seat in count.later for card in count.may_hold(seat)}
        higher = spoilers(lead, held, self.trump)
        telling = self.view.trick.failed_throw and not spoilers(lead, self.view.hand, self.trump)
        return higher if telling and self._higher(self.move) and len(higher) <= NAMED else ()

    def _cannot_beat(self, follow: Follow) -> bool:
        lead, best = self.view.trick.plays[0].cards, self.move.best.cards
        strongest = sorted(follow.free, key=lambda card: -strength(card, self.trump))
        return not compare((*follow.owed, *strongest)[: follow.size], best, lead, self.trump).wins

    def _points(self, follow: Follow) -> str:
        move, rival = self.move, self.rival
        spread = sorted(card.points for card in follow.free)
        free = follow.size - len(follow.owed)
        least, most = (points_in(follow.owed) + sum(part) for part in (spread[:free], spread[-free:]))
        if rival and rival.takes is False and rival.trick.points and move.best.seat == self.view.seat:
            return ""  # the whole trick's points have been named
        if move.points > (rival.points if rival else least):
            exposed = tuple(card for card in move.cards if card.points and self.count.above(card))
            if exposed and move.best.seat == self.view.seat and not self.count.later:
                return tr("Kept, {cards} could be caught by a higher card.", cards=self._names(exposed))
            if move.takes:
                return tr("It brings {n} points home.", n=move.points)
            if move.takes is None:
                return tr("Play your {n} points now, while your team may win the trick.", n=move.points)
            return tr("It is worth giving up {n} points.", n=move.points)
        if rival and rival.points > move.points and not rival.takes:
            return self._at_risk(rival)
        if rival and rival.points == move.points:
            return ""  # points do not tell the two apart
        if move.points == least < most and move.best.seat != self.view.seat and not move.takes:
            return tr("Put in as few points as you can.")
        return ""

    def _line(self) -> str:
        view, move = self.view, self.move
        assert view.dealer is not None
        attacking, taken = team_of(view.seat) != team_of(view.dealer), points_in(view.captured)
        tricks = (move.trick,) if attacking else (view.trick, *([self.rival.trick] if self.rival else []))
        at_stake = max(trick.points for trick in tricks)
        if move.takes is False:
            return ""
        if taken < TAKEOVER_POINTS <= taken + min(at_stake, move.trick.points):
            return tr("The attackers have {n}, so this trick would take them to 40.", n=taken)
        if at_stake and not taken and len(view.hand) <= _LATE:
            return tr("The attackers have no points yet: if they end so, the dealer's team scores 200.")
        return ""
