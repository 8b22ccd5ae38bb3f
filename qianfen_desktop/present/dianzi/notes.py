"""The message line: what is at stake, and what the selection is."""

from qianfen_desktop.coach.commentary import capitalised
from qianfen_desktop.coach.dianzi.names import combination_name
from qianfen_desktop.coach.games import refusal_text
from qianfen_desktop.coach.words import card_name, card_names
from qianfen_desktop.i18n import tr
from qianfen_desktop.present.dianzi.hand import Now, broken_up, wins_by_suit
from qianfen_desktop.present.dianzi.picking import check_ahead
from qianfen_desktop.present.screen import Note, Tone
from qianfen_desktop.rules.dianzi.bidding import Word, ask_limit
from qianfen_desktop.rules.dianzi.combinations import Combination, classify
from qianfen_desktop.rules.dianzi.scoring import ALL_POINTS, FIRST, LAST, stakes_won
from qianfen_desktop.rules.dianzi.view import DianziView, Phase


def note_for(now: Now) -> Note | None:
    view = now.view
    match view.phase:
        case Phase.BIDDING:
            return Note(_at_stake(view)) if now.my_turn else None
        case Phase.PASSED_OUT:
            return Note(tr("Nobody claims the bank, so the cards are dealt again."))
        case Phase.ASKING | Phase.HANDING_OVER if not now.my_turn:
            return Note(tr("The banker asks for cards…"), Tone.QUIET)
        case Phase.ASKING if now.wanted:
            return Note(tr("Asking for {cards}", cards=card_names(now.wanted)), Tone.GOOD)
        case Phase.ASKING:
            return Note(tr("Choose the cards you want."))
        case Phase.GIVING if now.my_turn:
            return _giving(now)
        case Phase.GIVING | Phase.GIVING_BACK:
            return Note(tr("The banker gives cards back…"), Tone.QUIET)
        case Phase.TRICK_END | Phase.ROUND_END if view.trick.points and not now.cards:
            name = now.name(view.trick.ahead.seat)
            return Note(tr("{n} points to {name}.", n=view.trick.points, name=name))
        case Phase.PLAYING | Phase.TRICK_END:
            return _selection(now) if now.cards else _turn(now)
    return None


def cannot_beat(view: DianziView) -> bool:
    return view.phase is Phase.PLAYING and view.unplayable == view.hand


def _at_stake(view: DianziView) -> str:
    offer = view.bidding.offer
    robbed = offer is not Word.CLAIM

    def score(place: int, points: int) -> int:
        return abs(3 * view.rules.stake * stakes_won(place, points, robbed))

    terms = tr(
        "ask for {cards} cards, then win {half} or {full}, or lose {half_lost} or {full_lost}.",
        cards=ask_limit(robbed),
        half=score(2, ALL_POINTS),
        full=score(FIRST, 0),
        half_lost=score(2, 0),
        full_lost=score(LAST, 0),
    )
    return {
        Word.CLAIM: tr("As banker you play alone against three: {terms}", terms=terms),
        Word.ROB: tr("Robbing doubles a win and quadruples a loss: {terms}", terms=terms),
        Word.TAKE_BACK: tr("You were robbed. If you rob it back: {terms}", terms=terms),
    }[offer]


def _giving(now: Now) -> Note:
    view, chosen = now.view, now.cards_as_picked
    if len(chosen) > len(view.givers):
        return Note(tr("Give back exactly {n} cards.", n=len(view.givers)), Tone.WARNING)
    words = [f"{card_name(card)} → {now.name(seat)}" for card, seat in zip(chosen, view.givers, strict=False)]
    if len(chosen) == len(view.givers):
        return Note("   ".join(words), Tone.GOOD)
    return Note(
        "   ".join([*words, tr("Choose a card to give {name}.", name=now.name(view.givers[len(chosen)]))])
    )


def _turn(now: Now) -> Note | None:
    view = now.view
    if not now.my_turn:
        return None
    if view.to_beat is None:
        return Note(tr("Your lead. A tab picks its cards, and a drag across ranks picks a run."), Tone.QUIET)
    if cannot_beat(view):
        return Note(tr("You have nothing that beats this."))
    return Note(tr("Beat the {play}, or pass.", play=combination_name(view.to_beat)), Tone.QUIET)


def _selection(now: Now) -> Note:
    view, cards = now.view, now.cards
    combination = classify(cards, view.rules.two_in_runs)
    if not isinstance(combination, Combination):
        return Note(refusal_text("dianzi", combination), Tone.WARNING)
    name = capitalised(combination_name(combination))
    answering = (
        view.phase is Phase.PLAYING and view.to_beat is not None and view.trick.ahead.seat != view.seat
    )
    if answering and (refusal := check_ahead(view, cards)):
        return Note(tr("{cards}: {reason}", cards=name, reason=refusal_text("dianzi", refusal)), Tone.WARNING)
    text = tr("{play}, beats the table", play=name) if answering else name
    if answering and view.to_beat and wins_by_suit(combination, view.to_beat, view.rules):
        text = tr("{play}, beats the table by its suit", play=name)
    if broken := broken_up(now, cards):
        names = tr(", ", context="list").join(map(combination_name, broken[:2])) + "…" * (len(broken) > 2)
        return Note(tr("{text} · breaks up your {names}", text=text, names=names), Tone.WARNING)
    return Note(text, Tone.GOOD)
