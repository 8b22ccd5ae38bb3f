"""Tiny Qianfen positions. Spades are trump, seat 0 deals, and `|` stands between seats or plays."""

from dataclasses import replace

import pytest

from qianfen_desktop.rules.cards import ALL_CARDS, Suit, parse_cards, without
from qianfen_desktop.rules.game import SEATS, Action, Deal, Start, settled
from qianfen_desktop.rules.qianfen import GAME
from qianfen_desktop.rules.qianfen.round import Round
from qianfen_desktop.rules.qianfen.tricks import Play, Trick
from qianfen_desktop.rules.qianfen.view import Phase
from qianfen_desktop.rules.refusal import RefusedError

SPADES, HEARTS, CLUBS, DIAMONDS = Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS


def groups(text):
    return tuple(parse_cards(part) for part in text.split("|"))


def winner(plays, trump=SPADES):
    return Trick(tuple(Play(seat, cards) for seat, cards in enumerate(groups(plays)))).ahead(trump).seat


def deck_with(hands="|||", kitty="", first=0):
    """These hands begin with these cards. The rest is spread so that nobody may ask a redeal by chance."""
    held, under = [list(hand) for hand in groups(hands)], list(parse_cards(kitty))
    spare = without(ALL_CARDS, [card for cards in (*held, under) for card in cards])
    for card in sorted(spare, key=lambda card: -card.points):
        shortest = min(held, key=len)
        (shortest if len(shortest) < 12 else under).append(card)
    return (*(held[(first + index) % 4][index // 4] for index in range(48)), *under)


def dealt(hands="|||", kitty="", first=0, later=False, options=None):
    """Before the first card is drawn. In a `later` round, `first` is the dealer."""
    match = GAME.new_match(options or {}, Start(first, (0, 0)) if later else None)
    return match.deal(Deal(first, deck_with(hands, kitty, first))).match


def stepped(match, steps):
    for _ in range(steps):
        match = match.step().match
    return match


def until(phase, match):
    while match.round.phase is not phase:
        match = match.step().match
    return match


def act(match, seat, do, cards=""):
    return match.apply(
        Action(seat, do, parse_cards(cards), match.round.drawn if do == "call" else None)
    ).match


def called(match, seat, two, drawn=48):
    return act(stepped(match, drawn), seat, "call", two)


def playing(hands, trump=SPADES, dealer=0, buried="", scores=(0, 0), **options):
    """The dealer is about to lead. Hands may be short: the round ends when they are empty."""
    match = GAME.new_match(options, Start(dealer, scores))
    now = Round(
        Deal(dealer, ()), dealer, Phase.PLAYING, groups(hands), trump=trump, buried=parse_cards(buried)
    )
    return replace(match, round=now)


def play(match, *tricks):
    """Each play is made by the seat whose turn it is."""
    for cards in (cards for trick in tricks for cards in groups(trick)):
        match = settled(match.apply(Action(match.turn, "play", cards)).match)
    return match


def worth(points, **setting):
    """The match after a round in which the attackers won `points`, with seat 0 dealing unless told."""
    # One trick: the dealer's throw of low diamonds is ruffed by the next seat.
    prizes = ["5C"] * (points % 10 // 5) + ["10C", "KC", "10H", "KH", "10S", "KS"][: points // 10]
    blanks = ["3C", "4C", "6C", "7C", "8C", "3H", "4H", "6H"]
    rest = (prizes + blanks)[:8]
    plays = ["3D 4D 6D 7D", "4S 6S 7S 3S", " ".join(rest[:4]), " ".join(rest[4:])]
    hands = [plays[(seat - setting.get("dealer", 0)) % 4] for seat in SEATS]
    return play(playing("|".join(hands), **setting), "|".join(plays))


def refusal(match, seat, do, cards=""):
    with pytest.raises(RefusedError) as refused:
        act(match, seat, do, cards)
    return refused.value.refusal


def led(match):
    return match.round.trick.plays[0].cards
