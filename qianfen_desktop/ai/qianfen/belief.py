"""Where the hidden cards are likely to be: the belief network, and deals drawn by it.

A face here is a class's number times `HEIGHT`, plus a card's bit in that class.
"""

import numpy as np

from qianfen_desktop.ai.network import RULED_OUT, Array, Network, bits, network
from qianfen_desktop.ai.qianfen.masks import BITS, WIDTH, by_class
from qianfen_desktop.ai.qianfen.networks import seen_by_class, situation
from qianfen_desktop.ai.qianfen.reading import table_of, tables_on
from qianfen_desktop.ai.qianfen.sight import Sight
from qianfen_desktop.ai.qianfen.tables import Tables
from qianfen_desktop.ai.sampler import Belief, sampled
from qianfen_desktop.ai.simulation import count, of_seat
from qianfen_desktop.rules.game import seat_after
from qianfen_desktop.rules.qianfen.drawing import KITTY_SIZE
from qianfen_desktop.rules.qianfen.view import QianfenView

HEIGHT = BITS - 3 * WIDTH
_LENGTHS = 8  # of a class in a hand, that the network tells apart
_BITS = np.array([1 << WIDTH * number + bit for number in range(4) for bit in range(HEIGHT)])


def faces(cards: Array) -> Array:
    """Flags by table, place and face, from cards by place and table."""
    return bits(by_class(cards), HEIGHT).transpose(3, 1, 2, 0).reshape(cards.shape[1], len(cards), -1)


def belief(net: Network, tables: Tables) -> Belief:
    """For the seat on turn, whose hidden places are those of `Sight.others`."""
    sight = Sight(tables)
    played = of_seat(tables.played, sight.others[:3])
    history = np.stack([sight.unseen, *played, tables.leads, tables.gifts, tables.ducks])
    flags = np.concatenate(
        [seen_by_class(sight), bits(by_class(history), HEIGHT).reshape(-1, 4, len(played[0]))]
    )
    situations, classes = situation(net, sight, flags, 96)
    each = net.linear("own class", classes, 96).reshape(4, -1, 96) + net.linear("situation", situations, 96)
    scores = net.linear("out", net.relu(each.reshape(-1, 96)), 4 * (HEIGHT + _LENGTHS))
    scores = scores.reshape(4, -1, 4, HEIGHT + _LENGTHS).swapaxes(0, 1).swapaxes(1, 2)
    # These are scores and not bars, so that a deal is found even when a seat has revoked.
    against = (
        ~faces(sight.possible) * np.float32(RULED_OUT) * (1 + faces(of_seat(tables.barred, sight.others)))
    )
    by_face = scores[..., :HEIGHT].reshape(-1, 4, 4 * HEIGHT) + net.constant(against.astype(np.float32))
    return Belief(by_face[..., None], scores[..., HEIGHT:])


def deals(view: QianfenView, most: int, rng: np.random.Generator) -> Tables:
    """For a seat that is to bury or to play. Raises NoDealError."""
    table = table_of(view)
    sight, room = Sight(table), [view.counts[seat_after(view.seat, after)] for after in (1, 2, 3)]
    room.append(0 if view.seat == view.dealer else KITTY_SIZE)
    hidden = np.flatnonzero(faces(sight.unseen[None]))
    found = _BITS @ sampled(belief(network("qianfen-belief"), table), hidden, room, most, rng)
    misplaced = count(found & ~sight.possible).sum(0)
    hands = np.repeat(table.hands, most, 1)
    hands[sight.others[:, 0]] |= found
    return tables_on(view, hands[:, misplaced == misplaced.min()])
