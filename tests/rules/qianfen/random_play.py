"""Qianfen's part of the random-play suite in tests/rules/test_every_game.py."""

from dataclasses import replace

from qianfen_desktop.rules.cards import points_in, without
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.drawing import DRAWN_CARDS, KITTY_SIZE
from qianfen_desktop.rules.qianfen.ranking import class_of, of_class
from qianfen_desktop.rules.qianfen.view import Phase

# Every `do` that the game knows.
ACTIONS = ("call", "redeal", "keep", "bury", "play")
# House rules that end a match within a few rounds. The others are chosen at random.
SHORT_MATCH = {"target": 100}


def random_action(view, rng):
    """A legal action for a seat that `may_act`, or None to let the next step happen."""
    if view.phase is Phase.DRAWING:
        calls = rng.random() < 0.03
        return Action(view.seat, "call", (rng.choice(view.callable_twos),), view.drawn) if calls else None
    if view.phase is Phase.OFFER:
        return Action(view.seat, rng.choice(("redeal", "keep")))
    if view.phase is Phase.BURYING:
        allowed = [card for card in view.hand if view.rules.may_bury_points or not card.points]
        return Action(view.seat, "bury", tuple(rng.sample(allowed, KITTY_SIZE)))
    hand = rng.sample(view.hand, len(view.hand))
    if not view.trick.plays:
        alike = of_class(hand, class_of(hand[0], view.trump), view.trump)
        return Action(view.seat, "play", alike[: rng.choice((1, 1, 2, 3))])
    if not (view.rules.may_revoke and rng.random() < 0.15):
        hand.sort(key=lambda card: class_of(card, view.trump) is not view.trick.led_class(view.trump))
    return Action(view.seat, "play", tuple(hand[: len(view.trick.plays[0].cards)]))


def hide_differently(match, seat, rng):
    """The same match, but the cards that `seat` cannot see have changed places."""
    now = match.round
    seen = [*now.hands[seat], *now.turned, *_played(now)]
    if seat == now.dealer:
        seen += now.kitty + now.buried
    hidden = without(now.deal.deck, seen)
    swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(cards):
        return tuple(swaps.get(card, card) for card in cards)

    other = replace(
        now,
        deal=replace(now.deal, deck=swapped(now.deal.deck)),
        hands=tuple(map(swapped, now.hands)),
        kitty=swapped(now.kitty),
        buried=swapped(now.buried),
    )
    return replace(match, round=other)


def every_card(match):
    """The cards of the round that has been dealt, from wherever they now lie."""
    now = match.round
    undrawn = now.deal.deck[now.drawn : DRAWN_CARDS if now.kitty else None]
    return [*undrawn, *(card for hand in now.hands for card in hand), *now.buried, *_played(now)]


def check_points(match):
    """Assert that the points of the round that has just ended add up."""
    result = match.results[-1]
    if not result.counts:
        assert result.scored == (0, 0)
        return
    in_tricks = sum(trick.points for trick in match.round.tricks)
    assert in_tricks + points_in(result.buried) == 100
    assert 0 <= result.trick_points <= in_tricks
    attackers = 1 - result.dealer % 2
    moved = sum(each.points if each.to_team == attackers else -each.points for each in result.forfeits)
    assert result.trick_points == result.points_as_played + moved
    assert result.scored[attackers] == result.points
    assert sum(result.scored) == (200 if result.points == 0 else 100 if result.points < 40 else result.points)


def _played(now):
    return [card for trick in (*now.tricks, now.trick) for card in trick.cards]
