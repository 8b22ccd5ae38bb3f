"""The normal player."""

from functools import cache

from qianfen_desktop.ai.dianzi.planner import Planner
from qianfen_desktop.ai.dianzi.weights import BANKER, DEFENDER
from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.dianzi.combinations import Combination, classify, compare
from qianfen_desktop.rules.dianzi.view import DianziView


@cache
def planner_for(banker: bool, two_in_runs: bool) -> Planner:
    return Planner(BANKER if banker else DEFENDER, two_in_runs)


def whole_hand(view: DianziView) -> Cards | None:
    """The hand, if it can be played at once."""
    play = classify(view.hand, view.rules.two_in_runs)
    if isinstance(play, Combination) and (view.to_beat is None or compare(play, view.to_beat).wins):
        return play.cards
    return None
