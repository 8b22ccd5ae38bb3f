from dataclasses import replace
from random import Random

import pytest

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.games import player_for
from qianfen_desktop.ai.selfplay import play_match
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.house_rules import OPTIONS
from qianfen_desktop.rules.qianfen.ranking import class_of, of_class
from qianfen_desktop.rules.qianfen.view import Phase
from qianfen_desktop.rules.record import Record

PLAYERS = {level: player_for("qianfen", level) for level in ("easy", "normal")}
HOUSE_RULES = [{}] + [
    {option.name: value}
    for option in OPTIONS
    if option.name != "target"
    for value in option.allowed
    if value != option.default
]


@pytest.mark.parametrize("options", HOUSE_RULES, ids=str)
@pytest.mark.parametrize("level", PLAYERS)
def test_whole_matches_are_legal_and_nobody_revokes(level, options):
    match = play_match(
        Record("qianfen", {"target": 250, **options}), [PLAYERS[level]] * 4, Random(f"{level}{options}")
    ).match
    assert max(match.scores) >= 250
    assert not any(result.void_plays for result in match.results if result.counts)


def reckless(view, rng):
    """Revokes freely, and throws whatever it holds."""
    if view.phase is not Phase.PLAYING:
        return PLAYERS["easy"](view, rng)
    cards = rng.sample(view.hand, len(view.hand))
    if view.trick.plays:
        cards = cards[: len(view.trick.plays[0].cards)]
    else:
        cards = of_class(cards, class_of(cards[0], view.trump), view.trump)[:3]
    return Advice(Action(view.seat, "play", tuple(cards)))


@pytest.mark.parametrize("level", PLAYERS)
@pytest.mark.parametrize("kitty", ["no_points", "last_trick"])
def test_revokes_and_failed_throws_by_others_do_not_upset_it(level, kitty):
    def checked(view, rng):
        advice = PLAYERS[level](view, Random(1))
        assert advice == PLAYERS[level](replace(view, hand=view.hand[::-1]), Random(1))
        return advice

    record = Record("qianfen", {"revokes": "penalised", "kitty": kitty, "target": 400})
    match = play_match(record, [checked, reckless, reckless, reckless], Random(3)).match
    revokers = {void.seat for result in match.results if result.counts for void in result.void_plays}
    assert revokers == {1, 2, 3}
