"""The weights that ship fit the inputs that the code gives them: with any other they would play at random."""

from random import Random
from statistics import fmean

import pytest

from qianfen_desktop.ai.arena import duplicate_gain, entrant
from qianfen_desktop.ai.games import measure_for, player_for


@pytest.mark.parametrize(("game", "deals", "least"), [("qianfen", 12, 25), ("dianzi", 6, 3)])
def test_normal_beats_a_beginner_by_far(game, deals, least):
    normal, easy, rng = (
        entrant(player_for(game, "normal"), 0),
        entrant(player_for(game, "easy"), 0),
        Random(0),
    )
    gains = [duplicate_gain(*measure_for(game).with_sides({}, rng), normal, easy, rng) for _ in range(deals)]
    assert fmean(gains) > least
