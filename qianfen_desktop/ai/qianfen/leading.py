"""Choosing a lead."""

from collections.abc import Iterator
from dataclasses import replace
from math import prod

from qianfen_desktop.ai.qianfen.judgement import Appraisal, Judge
from qianfen_desktop.ai.qianfen.knowledge import Knowledge
from qianfen_desktop.ai.qianfen.outlook import Outlook
from qianfen_desktop.ai.qianfen.reasons import Choice, Reason
from qianfen_desktop.ai.qianfen.weights import CASH_WINNER, LIKELY, THROWN_CARD
from qianfen_desktop.rules.cards import SUITS, Card, Suit
from qianfen_desktop.rules.qianfen.ranking import class_of


def choose_lead(known: Knowledge) -> Choice:
    if len(known.hand) == 1:
        return Choice(known.hand, Reason.FORCED)
    judge = Judge(known)
    leads = [lead for suit in SUITS if known.held[suit] for lead in _leads_in(judge, suit)]
    chosen = max(leads, key=lambda lead: lead.value)
    return Choice(chosen.cards, _reason(judge, chosen, leads))


def _leads_in(judge: Judge, suit: Suit) -> Iterator[Appraisal]:
    """Each single card, and each throw from the top that is likely to stand."""
    known, held = judge.known, judge.known.held[suit]
    appeal = _appeal(judge, suit)

    def led(play: Appraisal) -> Appraisal:
        cashing = 0.0 if suit is known.trump else CASH_WINNER * judge.mastery[play.cards[0]]
        throwing = THROWN_CARD * (len(play.cards) - 1)
        return replace(play, plain=play.plain + appeal + cashing + throwing)

    outlook = Outlook(known, suit, 1)
    singles = [led(judge.appraise((card,), outlook)) for card in held]
    yield from singles
    for size in range(2, len(held) + 1):
        stands = _stands(known, held[-size])
        if stands < LIKELY:
            break
        throw = led(judge.appraise(held[-size:], Outlook(known, suit, size)))
        # A throw that fails becomes a lead of its lowest card.
        yield replace(throw, plain=throw.plain + (1 - stands) * (singles[-size].value - throw.value))


def _appeal(judge: Judge, suit: Suit) -> float:
    known = judge.known
    length = len(known.held[suit])
    if suit is not known.trump:
        return judge.weights.side_length * length
    ours = length + known.expected_length(known.partner, suit)
    theirs = sum(known.expected_length(seat, suit) for seat in known.opponents)
    all_drawn = prod(known.void(seat, suit) for seat in known.opponents)
    return judge.weights.trump_edge * (ours - theirs) * (1 - all_drawn)


def _stands(known: Knowledge, lowest: Card) -> float:
    seats = known.spoiling_seats(known.view.seat)
    return prod(1 - sum(known.chance(seat, card) for seat in seats) for card in known.above(lowest))


def _reason(judge: Judge, chosen: Appraisal, leads: list[Appraisal]) -> Reason:
    known, card = judge.known, chosen.cards[0]
    suit = class_of(card, known.trump)
    if len(chosen.cards) > 1:
        return Reason.THROW_WINNERS if _stands(known, card) == 1 else Reason.THROW_LIKELY
    if stake := judge.decisive_stake(chosen, leads):
        return stake
    if suit is known.trump:
        if all(known.void(seat, suit) == 1 for seat in known.opponents):
            return Reason.LEAD_WINNER
        return Reason.DRAW_TRUMPS if chosen.holds >= LIKELY else Reason.LEAD_LOW_TRUMP
    if chosen.holds >= LIKELY:
        return Reason.LEAD_WINNER
    if Outlook(known, suit, 1).partner_ruffs() >= LIKELY:
        return Reason.LEAD_FOR_RUFF
    if len(known.held[suit]) == 1 and chosen.needs_shortening(leads):
        return Reason.LEAD_TO_VOID
    if card.points:
        return Reason.LEAD_TO_PARTNER if chosen.wins >= LIKELY else Reason.SHED_POINTS
    return Reason.LEAD_LOW
