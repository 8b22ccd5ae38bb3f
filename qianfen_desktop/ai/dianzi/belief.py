"""Where the hidden cards are likely to be: the belief network, and deals drawn by it."""

from collections import Counter

import numpy as np

from qianfen_desktop.ai.dianzi import moves as m
from qianfen_desktop.ai.dianzi.networks import Sight
from qianfen_desktop.ai.dianzi.reading import place_of, table_of
from qianfen_desktop.ai.dianzi.tables import Tables
from qianfen_desktop.ai.dianzi.tallies import FACE, FACES, RANKS, by_rank
from qianfen_desktop.ai.network import RULED_OUT, Array, Network, is_one_of, network, reaches
from qianfen_desktop.ai.sampler import Belief, sampled
from qianfen_desktop.ai.simulation import of_seat, some
from qianfen_desktop.rules.cards import Card
from qianfen_desktop.rules.dianzi.holdings import COPIES
from qianfen_desktop.rules.dianzi.view import DianziView
from qianfen_desktop.rules.game import seat_after

_DEPTHS = 7  # of a rank in a hand, that the network tells apart
_BITS = 1 << np.arange(len(FACES))
_RANKS = np.arange(RANKS, dtype=np.int8)[:, None, None]


def faces(cards: Array) -> Array:
    """Flags on a new last axis."""
    return cards[..., None] & _BITS != 0


def belief(net: Network, tables: Tables) -> Belief:
    """For the seat on turn, whose hidden places are the next three seats. Hands and ranks share layers."""
    sight = Sight(tables)
    others, size = sight.others, len(tables.turn)
    played, last, yielded = (of_seat(each, others) for each in (tables.played, tables.last, tables.yielded))
    # By family, seat and table.
    last, yielded = (by_rank(each)[m.SINGLE : m.WHOLE + 1].astype(np.int8) for each in (last, yielded))
    hands = [
        is_one_of(others, 4),
        is_one_of(others - tables.turn & 3, 4),
        np.stack([tables.terms.keen, tables.terms.meek])[:, None] >> others & 1 == 1,
        reaches(sight.counts, 2, 3, 4, 6, 8, 11, 14, 18, 23, 29, 35),
        reaches(of_seat(tables.spent, others), 1, 2, 3, 4, 5),
        reaches(np.concatenate([last, yielded]), 1, 7, 11).reshape(-1, 3, size),
        by_rank(played) > 0,
    ]
    situations = net.dense("table", net.inputs(sight.flags()), 64)
    each = net.linear("hand", net.inputs(hands), 96).reshape(3, size, 96) + net.linear(
        "situation", situations, 96
    )
    each = net.relu(each.reshape(-1, 96))

    plain = np.zeros((RANKS, 3, size), np.int8)
    ranks = [
        is_one_of(plain + _RANKS, RANKS),
        reaches(by_rank(played), 1, 2, 3, 4, 5),
        reaches(plain + by_rank(sight.unseen)[:, None], 2, 4, 6, 8),
        np.stack([by_rank(played << 4), by_rank(played >> 4), plain + by_rank(tables.asked)[:, None]]) > 0,
        *((noted[:5, None] > 0) & (noted[:5, None] <= _RANKS) for noted in (last, yielded)),
        (last[:3, None] > _RANKS + 1),
    ]
    cells = net.linear("rank", net.inputs(ranks), 48).reshape(RANKS, -1, 48) + net.linear(
        "own hand", each, 48
    )
    scores = net.linear("out", net.dense("cell", net.relu(cells.reshape(-1, 48)), 32), 2 * COPIES + _DEPTHS)
    scores = scores.reshape(RANKS, 3, size, -1).swapaxes(0, 2)
    asked = net.constant(faces(tables.asked).reshape(size, 1, RANKS, 4, 1).astype(np.float32))
    by_face = scores[..., None, :COPIES] + asked * 3 * scores[..., None, COPIES : 2 * COPIES]
    return Belief(by_face.reshape(size, 3, len(FACES), COPIES), scores[..., 2 * COPIES :])


def deals(view: DianziView, most: int, rng: np.random.Generator) -> Tables:
    """For a seat that is to ask, give or play. Raises NoDealError."""
    table, seats = table_of(view), [seat_after(view.seat, after) for after in (1, 2, 3)]
    by_face, by_group = belief(network("dianzi-belief"), table)
    fewest, greatest = np.array([_limits(view, seat) for seat in seats]).transpose(1, 0, 2)[..., None]
    by_face += RULED_OUT * ((np.arange(COPIES) >= greatest) * 1 - (np.arange(COPIES) < fewest))
    hidden, room = np.array([FACE[card] for card in view.unseen]), [view.counts[seat] for seat in seats]
    copies = sampled(Belief(by_face, by_group), hidden, room, most, rng)
    misplaced = ((copies < fewest) | (copies > greatest)).sum((0, 1))
    copies = copies[..., misplaced == misplaced.min()]
    tables = some(table, np.zeros(copies.shape[-1], int))
    tables.hands[:, [place_of(view, seat) for seat in seats]] = [
        _BITS @ (copies > less) for less in range(COPIES)
    ]
    return tables


def _limits(view: DianziView, seat: int) -> Array:
    """The fewest and the most copies of each face that the seat can hold, by what changed hands."""
    limits = np.array([[0], [COPIES]]).repeat(len(FACES), 1)
    plays = (play for trick in (*view.tricks, view.trick) for play in trick.plays if play.seat == seat)
    played = Counter(card for play in plays for card in play.cards)
    # None stands for a card that was given back unseen.
    backs = Counter[Card | None](
        back.card for back in view.given_back if seat in (view.banker, back.defender)
    )
    if seat == view.banker:
        for card in view.asked:
            limits[0, FACE[card]] = view.asked.count(card) - backs[card] - backs[None] - played[card]
        return limits
    for card in filter(None, backs):
        limits[0, FACE[card]] = backs[card] - played[card]
    for card, giver in zip(view.asked, view.givers, strict=True):
        if place_of(view, seat) < place_of(view, giver):  # it was asked first, and had none (D13)
            limits[1, FACE[card]] = backs[card] + backs[None] - played[card]
    return limits
