"""The expert searches burials and plays, for what they do to the match. It calls as `normal` does."""

from collections.abc import Hashable, Sequence
from functools import partial
from itertools import islice
from random import Random

import numpy as np

from qianfen_desktop.ai import search
from qianfen_desktop.ai.advice import Advice, Estimate, by_guess
from qianfen_desktop.ai.qianfen import normal
from qianfen_desktop.ai.qianfen.belief import deals
from qianfen_desktop.ai.qianfen.masks import mask_of
from qianfen_desktop.ai.qianfen.networks import SIMULATOR
from qianfen_desktop.ai.qianfen.reading import AT_TABLE, for_one_table, terms_of
from qianfen_desktop.ai.qianfen.stakes import LEADS, TAKES_OVER, payoffs
from qianfen_desktop.ai.qianfen.tables import Tables, play
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

TUNING = search.Tuning(deals=500, horizon=8, trust=0.15)  # in points
_MOST_PLAYS, _MOST_BURIALS = 5, 8
_CALLERS_ERROR = 2.0  # points, at a guess


def effect(_view: QianfenView, action: Action) -> Hashable:
    return action.do, frozenset(action.cards)


def choose(view: QianfenView, rng: Random, effort: float) -> Advice | None:
    if view.phase not in AT_TABLE:
        return normal.advise(view, rng)
    return Advice(search.chosen(decision(view), candidates(view), rng, effort))


def evaluate(view: QianfenView, rng: Random, effort: float, also: Sequence[Action] = ()) -> list[Estimate]:
    """In points. Those of a call or a redeal are counted from waiting, or from keeping the hand."""
    if view.phase not in AT_TABLE:
        return by_guess(normal.gains(view), _CALLERS_ERROR)
    return search.estimates(decision(view), candidates(view), also, partial(effect, view), rng, effort)


def candidates(view: QianfenView) -> dict[Action, float]:
    return dict(
        islice(normal.favourites(view), _MOST_PLAYS if view.phase is Phase.PLAYING else _MOST_BURIALS)
    )


def decision(view: QianfenView) -> search.Decision:
    trump, seat, terms = view.trump, (view.seat - (view.dealer or 0)) % 4, for_one_table(terms_of(view))
    assert trump is not None
    attacking = -SIMULATOR.sides[seat]

    def act(tables: Tables, action: Action) -> Tables:
        return play(tables, np.full(len(tables.turn), mask_of(action.cards, trump)))

    return search.Decision(
        SIMULATOR,
        TUNING,
        seat,
        partial(deals, view),
        act,
        worth=attacking * payoffs(terms.dealers_need, terms.attackers_need)[0],
        score=attacking * LEADS,
        wins=(attacking > 0) == TAKES_OVER,
        sweep=0,
        in_play=view.phase is Phase.PLAYING,
    )
