"""The networks' first choice, with no search. It has no use for its `Random`."""

from collections.abc import Iterator
from random import Random

import numpy as np

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.network import network
from qianfen_desktop.ai.qianfen.masks import mask_of
from qianfen_desktop.ai.qianfen.networks import SIMULATOR, caller
from qianfen_desktop.ai.qianfen.reading import AT_TABLE, action_of, for_one_table, table_of, terms_of
from qianfen_desktop.rules.cards import Suit
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

_WAIT = "wait"  # stands for not calling yet, and is no action of the rules


def advise(view: QianfenView, rng: Random) -> Advice | None:
    if view.phase in AT_TABLE:
        return Advice(next(favourites(view))[0])
    found = gains(view)
    best = max(found, key=found.__getitem__)
    return None if best.do == _WAIT else Advice(best)


def favourites(view: QianfenView) -> Iterator[tuple[Action, float]]:
    """Burials or plays with the policy's chances, the likeliest first."""
    if view.follow and view.follow.forced:
        return iter([(Action(view.seat, "play", tuple(sorted(view.follow.forced))), 1.0)])
    table = table_of(view)
    found = SIMULATOR.favourites(table, lambda tables: (tables.picked != 0) | (tables.to_bury > 0))
    return ((action_of(view, int(table.hands[table.turn[0], 0] ^ left)), chance) for left, chance in found)


def gains(view: QianfenView) -> dict[Action, float]:
    """Of a call or a redeal, in points, over waiting or keeping the hand."""
    if view.phase is Phase.OFFER:
        redeal = _foreseen(view, view.trump, view.dealer)[1]
        return {Action(view.seat, "keep"): 0.0, Action(view.seat, "redeal"): redeal}
    calls = {
        Action(view.seat, "call", (two,), view.drawn): _foreseen(view, two.suit, view.first)[0]
        for two in sorted(view.callable_twos)
    }
    return {Action(view.seat, _WAIT): 0.0, **calls}


def _foreseen(view: QianfenView, trump: Suit | None, first: int | None) -> list[float]:
    assert trump is not None and first is not None
    hand, seat = np.array([[mask_of(view.hand, trump)], [(view.seat - first) % 4]])
    (hundreds,) = caller(network("qianfen-caller"), hand, seat, for_one_table(terms_of(view)))
    return [100 * float(each) for each in hundreds]
