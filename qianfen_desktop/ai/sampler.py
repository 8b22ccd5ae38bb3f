"""Deals of the hidden cards, each as often as a belief network expects it.

The network scores each further copy of a face in each hidden place, and each further card of a group there:
a class in Qianfen, a rank in Dianzi. A deal is as likely as e to the sum of its scores. Many Metropolis
chains run at once, and a step tries to swap two cards.
"""

from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.network import Array


class NoDealError(ValueError):
    """No deal agrees with the view, as in a lesson's made-up position."""


class Belief(NamedTuple):
    by_face: Array  # by table, place, face and the copies already held
    by_group: Array  # by table, place, group and the cards already held. The faces are in their groups' order


def sampled(
    belief: Belief, hidden: Array, room: list[int], deals: int, sweeps: int, rng: np.random.Generator
) -> Array:
    """Copies by place, face and deal, for the belief's one table. A sweep tries a swap for each card.

    `hidden` has each card's face. Raises NoDealError.
    """
    places = np.repeat(range(len(room)), room)
    if len(hidden) != len(places):
        raise NoDealError
    (by_face,), (by_group,) = belief
    faces, groups, depth = by_face.shape[1], by_group.shape[1], 1 + max(room)
    # A group is kept as one more face, so that both are counted and scored alike.
    kinds = np.array([np.arange(faces), faces + np.arange(faces) * groups // faces])
    scores = np.concatenate(
        [each.take(range(depth), -1, mode="clip") for each in (by_face, by_group)], 1
    ).ravel()
    cards, chains = rng.permuted(np.repeat(hidden[:, None], deals, 1), axis=0), np.arange(deals)
    starts = places * (faces + groups)
    cells = (kinds[:, cards] + starts[:, None]) * deals + chains
    held = np.bincount(cells.ravel(), minlength=len(room) * (faces + groups) * deals).astype(np.int8)
    elsewhere = [np.flatnonzero(places != place) for place in range(len(room))]
    for one in np.tile(np.arange(len(places)), sweeps * (np.count_nonzero(room) > 1)):
        others = elsewhere[places[one]]
        pair = np.array([one, others[int(rng.random() * len(others))]])
        both = cards[pair]
        moving, start = kinds.take(both, 1), starts[pair, None]
        out, into = moving + start, moving + start[::-1]
        leaves, enters = out * deals + chains, into * deals + chains
        left, had = held.take(leaves), held.take(enters)
        gains = scores.take(into * depth + had) - scores.take(out * depth + left - 1)
        differ = moving[:, :1] != moving[:, 1:]
        swaps = (gains * differ).sum((0, 1)) > -rng.standard_exponential(deals, np.float32)
        moved = differ & swaps
        held[leaves], held[enters] = left - moved, had + moved
        cards[pair] = np.where(swaps, both[::-1], both)
    return held.reshape(len(room), -1, deals)[:, :faces]
