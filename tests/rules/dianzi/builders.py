"""Small Dianzi positions, written as text."""

from collections import Counter
from dataclasses import replace

from qianfen_desktop.rules.cards import SUITS, parse_card
from qianfen_desktop.rules.dianzi import GAME
from qianfen_desktop.rules.dianzi.bidding import Bid, Bidding, Word
from qianfen_desktop.rules.dianzi.combinations import classify
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.rules.dianzi.round import Round
from qianfen_desktop.rules.dianzi.view import Phase
from qianfen_desktop.rules.game import Action, Deal, settled


def cards(text):
    """`7S 7S` names cards. `888TT` names ranks, which take the suits in turn and so make no dianzi."""
    found, seen = [], Counter()
    for word in text.split():
        if word[-1] in "SHDC":
            found.append(parse_card(word))
            continue
        for rank in word:
            found.append(parse_card(rank + SUITS[seen[rank] % 4]))
            seen[rank] += 1
    return tuple(found)


def combination(text, two_in_runs=False):
    return classify(cards(text), two_in_runs)


def dealt(first=0, deck=DECK, **options):
    """With the unshuffled deck, seats from `first` on hold all the diamonds, clubs, hearts and spades."""
    return GAME.new_match(options).deal(Deal(first, deck)).match


def holding(hands, phase=Phase.PLAYING, robbed=False, **options):
    """Seat 0 is the banker and is to act. `hands` has `|` between the seats."""
    words = [Word.CLAIM, Word.ROB, Word.TAKE_BACK] if robbed else [Word.CLAIM, *[Word.PASS] * 3]
    bidding = Bidding(0, tuple(map(Bid, (0, 1, 0) if robbed else range(4), words)))
    return with_hands(replace(GAME.new_match(options), round=Round(bidding, (), phase, 0)), hands)


def with_hands(match, hands):
    return replace(match, round=replace(match.round, hands=tuple(map(cards, hands.split("|")))))


def action(match, text, seat=None):
    """`claim`, `ask 7S 8S` and so on. `-` passes, and bare cards are played."""
    seat = match.turn if seat is None else seat
    do, _, rest = ("pass" if text == "-" else text).partition(" ")
    return Action(seat, do, cards(rest)) if do.islower() else Action(seat, "play", cards(text))


def after(match, script):
    """Each action, with commas between, is taken by the seat in turn, and then the steps that follow."""
    for text in script.split(","):
        match = settled(match.apply(action(match, text.strip())).match)
    return match


def refused(match, text, seat=None):
    """The reason, or None if the action is allowed."""
    attempt = action(match, text, seat)
    refusal = match.view(attempt.seat).check(attempt)
    return refusal and refusal.reason
