from random import Random

import pytest

from qianfen_desktop.ai.qianfen import PLAYERS
from qianfen_desktop.ai.selfplay import play_match
from qianfen_desktop.rules.qianfen.house_rules import OPTIONS
from qianfen_desktop.rules.record import Record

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
    match = play_match(Record("qianfen", options), [PLAYERS[level]] * 4, Random(f"{level}{options}")).match
    assert max(match.scores) >= 1000
    assert not any(result.void_plays for result in match.results if result.counts)
