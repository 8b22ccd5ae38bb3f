"""Positions with full hands. Spades are trump, seat 0 deals, and `|` stands between seats or plays."""

from dataclasses import replace
from random import Random

from qianfen_desktop.ai.games import player_for
from qianfen_desktop.rules.cards import ALL_CARDS, parse_cards, without
from qianfen_desktop.rules.qianfen.view import Phase
from tests.rules.qianfen.builders import groups, play, playing


def table(hands, *tricks, **options):
    """Hands that are given in part are filled up with the other cards, and the last six are buried."""
    held = [list(hand) for hand in groups(hands)]
    spare = list(without(ALL_CARDS[::-1], [card for hand in held for card in hand]))
    for hand in held:
        while len(hand) < 12:
            hand.append(spare.pop(0))
    text = "|".join(" ".join(map(str, hand)) for hand in held)
    return play(playing(text, buried=" ".join(map(str, spare)), **options), *tricks)


def advice(match, seat=None, level="normal"):
    return player_for("qianfen", level)(match.view(match.turn if seat is None else seat), Random(0))


def choice(match, level="normal"):
    return " ".join(map(str, sorted(advice(match, level=level).action.cards)))


def burial(hand, **options):
    match = playing(f"{hand}|||", **options)
    assert len(set(parse_cards(hand))) == 18
    given = advice(replace(match, round=replace(match.round, phase=Phase.BURYING)))
    return set(given.action.cards)
