"""The card counter: the cards and points still out, and who has run out of what."""

from qianfen_desktop.coach.qianfen.counting import Count
from qianfen_desktop.coach.qianfen.standing import joker_label, strongest_first
from qianfen_desktop.i18n import tr
from qianfen_desktop.present.qianfen.hand import SUIT_ORDER, Now
from qianfen_desktop.present.screen import Note, SuitOut, Tone, Tracker, Void
from qianfen_desktop.rules.cards import RANK_NAMES, Card, Suit, points_in
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.qianfen.ranking import Role, class_of, of_class, role_of
from qianfen_desktop.rules.qianfen.view import Phase


def tracker(now: Now) -> Tracker:
    view, trump = now.view, now.view.trump
    if trump is None or view.phase in (Phase.DRAWING, Phase.TURNING, Phase.OFFER, Phase.BURYING):
        return Tracker(tr("Counting starts once the kitty is buried"), "")
    count = Count(view)
    out = strongest_first(count.out, trump)
    suits = tuple(
        SuitOut(suit, suit is trump, tuple(_name(card, trump) for card in of_class(out, suit, trump)))
        for suit in sorted(SUIT_ORDER, key=lambda suit: suit is not trump)
    )
    points = points_in(out)
    kitty_is_known = view.buried or view.round_over
    return Tracker(
        tr("Points still out: {n}", n=points)
        if kitty_is_known
        else tr("Points still out, kitty included: {n}", n=points),
        tr("{n} pts out", n=points),
        suits=suits,
        voids=tuple(filter(None, (_void(now, count, seat, suits) for seat in SEATS))),
    )


def _name(card: Card, trump: Suit) -> Note:
    """The trumps that rank out of their order show their suit."""
    if card.suit is None:
        return Note(joker_label(card))
    named = role_of(card, trump) in (Role.TRUMP_THREE, Role.ADVISER, Role.TRUMP_TWO)
    return Note(card.suit.symbol * named + RANK_NAMES[card.rank], Tone.GOOD if card.points else Tone.PLAIN)


def _void(now: Now, count: Count, seat: int, suits: tuple[SuitOut, ...]) -> Void | None:
    view = now.view
    if not view.counts[seat] or (seat == view.seat and view.hand):
        return None
    possible = {class_of(card, count.trump) for card in count.may_hold(seat)}
    # Where a revoke can be played, showing out proves nothing.
    in_doubt = {suit for suit in possible if count.has_shown_out(seat, suit)}
    lacked = tuple(each for each in suits if each.suit not in possible - in_doubt)
    return Void(now.place(seat), tr("Void?") if in_doubt else tr("Void"), lacked) if lacked else None
