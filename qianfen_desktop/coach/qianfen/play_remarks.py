"""Qianfen's plays and tricks in words."""

from qianfen_desktop.coach.commentary import Namer, Remark, Topic, ordinal, points_added, sentences
from qianfen_desktop.coach.qianfen.facts import Followed, Led, TrickWon
from qianfen_desktop.coach.qianfen.standing import class_name, describe, names_of, place_of, strongest_first
from qianfen_desktop.coach.words import card_name, suit_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.cards import Card, Suit, points_in
from qianfen_desktop.rules.qianfen.ranking import class_of, is_trump, lowest
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS
from qianfen_desktop.rules.qianfen.tricks import Verdict


def lead_remark(fact: Led, name: Namer) -> Remark:
    shown, points = names_of(fact.failed_throw or fact.cards, fact.trump), points_in(fact.cards)
    text = sentences(lead_text(fact), points_added(points, points))
    return Remark(Topic.PLAY, f"{name(fact.seat)} · {shown}", text, fact.seat, fact.seat, points)


def answer_remark(fact: Followed, name: Namer) -> Remark:
    title = f"{name(fact.seat)} · {names_of(fact.cards, fact.trump)}"
    text = sentences(answer_text(fact), _void(fact), points_added(points_in(fact.cards), fact.points))
    return Remark(Topic.PLAY, title, text, fact.seat, fact.ahead, fact.points)


def trick_remark(fact: TrickWon, name: Namer) -> Remark:
    points, total = fact.points, fact.attackers_points
    if not points:
        text = tr("No points in this trick.")
    elif not fact.by_attackers:
        text = tr(
            "The dealer's team cancels {n} points, so the attackers stay on {total}.", n=points, total=total
        )
    elif total < TAKEOVER_POINTS:
        text = tr("The attackers collect {n} points: {total} of the 40 they need.", n=points, total=total)
    elif total - points < TAKEOVER_POINTS:
        text = tr(
            "The attackers collect {n} points and reach {total}, enough to take the deal.",
            n=points,
            total=total,
        )
    else:
        text = tr("The attackers collect {n} more points: {total} in all.", n=points, total=total)
    leads = tr("Whoever wins a trick leads the next.") if fact.first else ""
    return Remark(Topic.RESULT, tr("Trick won by: {name}", name=name(fact.seat)), sentences(text, leads))


def lead_text(fact: Led) -> str:
    trump = fact.trump
    led, what = class_of(fact.cards[0], trump), describe(fact.cards, trump)
    weakest, kind = _in_a_sentence(lowest(fact.cards, trump)), class_name(led, trump)
    if fact.failed_throw:
        return sentences(_why_it_failed(fact, weakest, kind), tr("Only {card} is led.", card=weakest), what)
    if len(fact.cards) == 1:
        if led is trump:
            return sentences(what, tr("It leads: whoever has a trump must play one."))
        return sentences(what, tr("It leads: whoever has {suit} must follow.", suit=suit_name(led)))
    if fact.partner_spoils:
        stands = tr("It stands: nobody else holds {kind} above {card}.", kind=kind, card=weakest)
    else:
        stands = tr("It stands: neither opponent holds {kind} above {card}.", kind=kind, card=weakest)
    ruff = tr("Only a ruff with {n} trumps can beat it.", n=len(fact.cards))
    throw = tr("A throw: several cards led at once.")
    return sentences(throw, stands, tr("Nothing can beat it.") if led is trump else ruff, what)


def answer_text(fact: Followed) -> str:
    return sentences(
        describe(fact.cards, fact.trump), _one_card(fact) if len(fact.cards) == 1 else _several(fact)
    )


def _why_it_failed(fact: Led, weakest: str, kind: str) -> str:
    if fact.own_spoilers:
        held = names_of(fact.own_spoilers, fact.trump)
        return tr("The throw fails: you hold {cards}, above its lowest card.", cards=held)
    if fact.partner_spoils:
        return tr("The throw fails: someone else holds {kind} above {card}.", kind=kind, card=weakest)
    return tr("The throw fails: an opponent holds {kind} above {card}.", kind=kind, card=weakest)


def _one_card(fact: Followed) -> str:
    best, trumps_led = _with_place(fact.best[0], fact.trump), fact.led is fact.trump
    match fact.verdict:
        case Verdict.HIGHER if trumps_led:
            return tr("It follows trump and goes ahead of {best}.", best=best)
        case Verdict.HIGHER:
            return tr("It follows suit and goes ahead of the lower {best}.", best=best)
        case Verdict.LOWER if trumps_led:
            return tr("It follows trump, but {best} is higher.", best=best)
        case Verdict.LOWER:
            return tr("It follows suit, but {best} is higher.", best=best)
        case Verdict.EQUAL_BUT_LATER:
            return tr("It only equals {best}, and the earlier card wins.", best=card_name(fact.best[0]))
        case Verdict.RUFF:
            return tr("It ruffs: any trump beats a side card, so it goes ahead of {best}.", best=best)
        case Verdict.OVERRUFF:
            return tr("It ruffs higher than {best}, and goes ahead.", best=best)
        case Verdict.UNDERRUFF:
            return tr("It ruffs, but {best} is the higher trump.", best=best)
        case Verdict.ALREADY_RUFFED:
            return tr(
                "It follows suit, but cannot beat the ruff with {best}.", best=_in_a_sentence(fact.best[0])
            )
    if trumps_led:
        return tr("It is a discard: no side card beats a trump.")
    return tr("It is a discard: another side suit never wins.")


def _several(fact: Followed) -> str:
    trump = fact.trump
    mine, best = (_in_a_sentence(strongest_first(cards, trump)[0]) for cards in (fact.cards, fact.best))
    match fact.verdict:
        case Verdict.RUFF:
            return tr("All are trumps, so it ruffs the throw and goes ahead.")
        case Verdict.OVERRUFF:
            return tr(
                "Between ruffs the top trump decides: {mine} beats {best} and goes ahead.",
                mine=mine,
                best=best,
            )
        case Verdict.UNDERRUFF:
            return tr("Between ruffs the top trump decides: {mine} is below {best}.", mine=mine, best=best)
        case Verdict.EQUAL_BUT_LATER:
            return tr(
                "Between ruffs the top trump decides: {mine} equals {best}, and the earlier wins.",
                mine=mine,
                best=best,
            )
        case Verdict.ALREADY_RUFFED:
            return tr("It follows suit, but the throw is already ruffed.")
        case Verdict.THROW_STANDS if fact.led is trump:
            return tr("It follows, but nothing beats a throw of trumps.")
        case Verdict.THROW_STANDS:
            return tr("It follows suit, but only a ruff beats a throw.")
    if any(is_trump(card, trump) for card in fact.cards):
        return tr("It is a discard: to ruff a throw, every card must be a trump.")
    return tr("It is a discard, and cannot win.")


def _void(fact: Followed) -> str:
    if not fact.shows_void:
        return ""
    kind = class_name(fact.led, fact.trump)
    if fact.may_revoke:
        return tr("That is fair only if this hand has no {kind} left.", kind=kind)
    return tr("This hand has no {kind} left.", kind=kind)


def _in_a_sentence(card: Card) -> str:
    return card_name(card) if card.suit else tr("the {joker}", joker=card_name(card))


def _with_place(card: Card, trump: Suit) -> str:
    """Side cards rank as anyone would expect; a trump's place is worth giving."""
    if not is_trump(card, trump):
        return card_name(card)
    return tr("{card} ({place})", card=_in_a_sentence(card), place=ordinal(place_of(card, trump)[0]))
