"""The networks' first choice, unless counting makes something certain. It has no use for its `Random`."""

from collections.abc import Iterator
from random import Random

import numpy as np

from qianfen_desktop.ai.advice import Advice
from qianfen_desktop.ai.dianzi.certainty import Certainty
from qianfen_desktop.ai.dianzi.networks import SIMULATOR, bidder
from qianfen_desktop.ai.dianzi.reading import action_of, combination_of, hand_of, house_rules, table_of
from qianfen_desktop.ai.dianzi.stock import Move, Stock, move_to_beat, whole_hand
from qianfen_desktop.ai.network import network
from qianfen_desktop.rules.dianzi.bidding import action_for
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS, Action


def advise(view: DianziView, rng: Random) -> Advice:
    if view.phase is not Phase.BIDDING:
        return Advice(next(favourites(view))[0])
    found = bids(view)
    return Advice(max(found, key=found.__getitem__))


def bids(view: DianziView) -> dict[Action, float]:
    """With what each is worth, in stakes."""
    now = view.bidding
    seats = view.seat, now.claimer, now.robber
    places = np.array([[len(SEATS) if seat is None else (seat - now.opener) % len(SEATS)] for seat in seats])
    (worth,) = bidder(network("dianzi-bidder"), hand_of(view.hand), house_rules(view.rules), places).tolist()
    return {Action(view.seat, "pass"): worth[0], Action(view.seat, action_for(now.offer)): worth[1]}


def favourites(view: DianziView) -> Iterator[tuple[Action, float]]:
    """Asks, gifts or plays with the policy's chances, the likeliest first."""
    if view.phase is not Phase.PLAYING:
        yield from _by_policy(view)
    elif everything := whole_hand(view):
        yield Action(view.seat, "play", everything), 1.0
    elif (table := move_to_beat(view)) and not Stock.of(view.hand).answers(table, view.rules.two_in_runs):
        yield Action(view.seat, "pass"), 1.0
    elif first := (certain := Certainty(view)).way_out():
        run = Action(view.seat, "play", first)
        yield from _run_or_wait(view, run) if certain.may_wait() else [(run, 1.0)]
    else:
        allowed = (each for each in _by_policy(view) if certain.allows(_move_of(view, each[0])))
        yield next(allowed, None) or next(_by_policy(view))
        yield from allowed


def _run_or_wait(view: DianziView, run: Action) -> list[tuple[Action, float]]:
    """The policy says whether to top the partner, but not with what."""
    chances: dict[Action, float] = {}
    for action, chance in _by_policy(view):
        chances.setdefault(run if action.cards else action, chance)
    return list(chances.items())


def _by_policy(view: DianziView) -> Iterator[tuple[Action, float]]:
    asking = view.phase is Phase.ASKING
    found = SIMULATOR.favourites(
        table_of(view), lambda tables: (tables.to_ask if asking else tables.to_give) > 0
    )
    return ((action_of(view, left), chance) for left, chance in found)


def _move_of(view: DianziView, action: Action) -> Move | None:
    play = combination_of(view, action.cards)
    return Move.of(play) if play else None
