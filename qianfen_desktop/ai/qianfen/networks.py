"""What Qianfen's networks look at, and their layers. Changing either means training them again.

The side suits share their weights. A class's cards are counted from the highest that is still live, so
that what is learnt of an ace holds for a queen once the ace and king have gone.
"""

import numpy as np

from qianfen_desktop.ai.network import RULED_OUT, Array, Network, bits, flat, is_one_of, reaches
from qianfen_desktop.ai.qianfen.masks import (
    BITS,
    CLASSES,
    FIVES,
    POINTS,
    TRUMPS,
    WIDTH,
    above,
    by_class,
    classes_of,
    fives,
)
from qianfen_desktop.ai.qianfen.sight import Sight, options
from qianfen_desktop.ai.qianfen.stakes import OUTCOMES
from qianfen_desktop.ai.qianfen.tables import KITTY, Tables, Terms, play
from qianfen_desktop.ai.simulation import PLACES, Options, Simulator, count, lowest, of_seat

_POINT_CARDS = np.array([1 << 2, 1 << 7, 1 << 10], np.int32)[:, None, None]  # of a class
_POINTS = int(_POINT_CARDS.sum())
_AT = np.arange(OUTCOMES)


def policy(net: Network, tables: Tables, options: Options) -> Array:
    sight, rows = Sight(tables), options.rows
    situations, classes = situation(net, sight, seen_by_class(sight), 48)
    card = count(lowest(options.moves) - 1).astype(int)
    own_class = np.minimum(card // WIDTH, 3)
    moves = net.linear("move", net.inputs(_move(sight, options, card - WIDTH * own_class)), 64)
    moves += net.rows(net.linear("own class", classes, 64), own_class * len(tables.turn) + rows)
    return net.ratings(situations, rows, moves)


def situation(net: Network, sight: Sight, by_class: Array, width: int) -> tuple[Array, Array]:
    """What the network makes of each table, and of each class there."""
    tables = sight.tables
    caller = np.where(tables.caller == KITTY, KITTY, tables.caller - tables.turn & 3)
    # How many more fives stop the dealer's team ending the match, and how many let the attackers end it.
    lines = np.stack([20 - tables.terms.dealers_need, tables.terms.attackers_need]) - tables.taken
    flags = [
        *_trick(tables),
        is_one_of(caller, 5),
        reaches(sight.due, 1, 2, 3, 5),
        reaches(count(sight.hand), 2, 3, 4, 5, 6, 8, 10, 12),
        flat(reaches(fives(np.stack([sight.unseen, sight.hand])), 1, 3, 5, 7, 9, 12, 15)),
        reaches(fives(sight.buried), 1, 3, 5, 7),
        flat(reaches(lines // 2, -10, 0, 1, 2, 4, 7, 10)),
    ]
    return _pooled(net, tables, flags, by_class, width, (128, 96))


def critic(net: Network, tables: Tables) -> Array:
    hands, live = by_class(tables.hands[:KITTY]), tables.live & ~tables.hands[KITTY]
    tops = _tops(by_class(live), 9)
    wide = np.ones((4, 1), bool)
    classes = [
        (hands[:, None] & tops != 0).reshape(36, 4, -1),
        tops & _POINTS != 0,
        reaches(count(hands), 1, 2, 3, 4, 5, 7).reshape(24, 4, -1),
        (hands[:, None] & _POINT_CARDS != 0).reshape(12, 4, -1),
        hands & ~_POINTS != 0,
        by_class(tables.voids[:KITTY]) != 0,
        reaches(count(by_class(tables.hands[KITTY])), 1, 3),
        is_one_of(tables.turn, 4)[:, None] & wide,
    ]
    hands, waiting = tables.hands[:KITTY], (PLACES - tables.turn & 3) + tables.order < 4
    suited = hands & tables.led
    free = np.where(suited != 0, suited, hands) * (waiting & (tables.order > 0))
    winners = (free & tables.beaters) * ((tables.size == 1) | (count(hands & TRUMPS) >= tables.size))
    open_fives = fives(live | tables.trick)
    flags = [
        *_trick(tables),
        is_one_of(tables.ahead, 4) & (tables.order > 0),
        winners != 0,
        (winners == winners.max(0)) & (winners != 0),
        free & POINTS != 0,
        free & ~POINTS != 0,
        flat(reaches(count(hands & TRUMPS), 6, 8, 9)),
        reaches(count(hands[3]), 2, 3, 4, 5, 6, 8, 10, 12),
        reaches(open_fives, 1, 2, 4, 6, 8, 10, 12, 14, 16, 18),
        reaches(tables.terms.kitty_factor * fives(tables.hands[KITTY]), 1, 2, 3, 4, 6, 8),
        bits(tables.careless, 4),
    ]
    state, _ = _pooled(net, tables, flags, np.concatenate(classes), 80, (192, 128, 128))
    # The network scores the points that are still to come.
    to_come = _AT - tables.outcome[:, None]
    in_kitty = np.where(tables.to_bury > 0, 20, fives(tables.hands[KITTY])) * tables.terms.kitty_factor
    possible = (to_come >= 0) & (to_come <= (open_fives + in_kitty)[:, None])
    picks = np.arange(len(to_come))[:, None] * OUTCOMES + to_come % OUTCOMES
    scores = net.rows(net.linear("out", state, OUTCOMES).reshape(-1), picks.ravel()).reshape(-1, OUTCOMES)
    return scores + net.constant(np.float32(RULED_OUT) * ~possible)


def caller(net: Network, hand: Array, seat: Array, terms: Terms) -> Array:
    """What calling and what a redeal gain, in hundreds of points. The hand is as it would rank."""
    classes = by_class(hand)
    of_the_suit = classes[3] & ~(15 << WIDTH | 7 << WIDTH + 4)  # less the 2s, ♥A and the jokers
    flags = [
        *_house_rules(terms),
        is_one_of(seat, 4),
        terms.first_round[None] == 1,
        reaches(count(hand), *range(2, 13)),
        bits(classes[3], BITS - 3 * WIDTH),
        reaches(count(classes[3]), *range(2, 10)),
        reaches(count(of_the_suit), *range(1, 7)),
        flat(reaches(np.sort(count(classes[:3]), 0), 1, 2, 3, 4, 5)),
        reaches(count(classes[:3] >> WIDTH - 2).sum(0), 1, 2, 3),  # aces and kings
        reaches(fives(hand), 2, 4, 7),
    ]
    return net.linear("out", net.dense("hand", net.inputs(flags), 48, 32), 2)


def _pooled(
    net: Network, tables: Tables, flags: list[Array], by_class: Array, width: int, widths: tuple[int, ...]
) -> tuple[Array, Array]:
    """The trumps and the led class are looked at in full, and the side suits through their shared layer."""
    led = tables.led & CLASSES != 0
    trumps = np.broadcast_to(PLACES == 3, led.shape)
    classes = net.dense("class", net.inputs([by_class, led[None], trumps[None]]), width)
    each = classes.reshape(4, -1, width)
    state = net.linear(
        "table", net.inputs([*flags, by_class[:, 3], (by_class & led).any(1), led[3:]]), widths[0]
    )
    state += net.linear("sides", each[0] + each[1] + each[2], widths[0])
    return net.dense("state", net.relu(state), *widths[1:]), classes


def _house_rules(terms: Terms) -> list[Array]:
    return [reaches(terms.kitty_factor, 1, 2), np.stack([terms.no_points, terms.partner_spoils]) == 1]


def _trick(tables: Tables) -> list[Array]:
    pot = fives(tables.trick)
    return [
        *_house_rules(tables.terms),
        is_one_of(tables.turn, 4),
        is_one_of(tables.order, 4),
        reaches(tables.size, 2, 3, 5),
        reaches(tables.to_bury, 1, 2, 3, 4, 5, 6),
        reaches(tables.taken, *range(1, 9), 10, 13),
        reaches(pot, 1, 2, 3, 4, 6),
        reaches(tables.taken + pot, 4, 6, 7, 8),
        np.stack(
            [tables.partner_ahead, tables.beaters & tables.led == 0, tables.picked & tables.beaters != 0]
        ),
    ]


def _tops(cards: Array, most: int) -> Array:
    """The highest card, the next and so on. A float without its fraction is the highest bit."""
    tops = []
    for _ in range(most):
        tops.append((cards.astype(np.float32).view(np.int32) & 0x7F800000).view(np.float32).astype(np.int32))
        cards = cards ^ tops[-1]
    return np.array(tops)


def seen_by_class(sight: Sight) -> Array:
    """By flag, class and table."""
    tables = sight.tables
    hand, unseen, buried = by_class(np.stack([sight.hand, sight.unseen, sight.buried]))
    spoilers, beaters = by_class(np.stack([tables.spoilers, tables.beaters]))
    leads, gifts, ducks = by_class(np.stack([tables.leads, tables.gifts, tables.ducks]))
    possible, played = by_class(sight.possible[:3]), by_class(of_seat(tables.played, sight.others[:3]))
    tops, (best,) = _tops(hand | unseen, 8), _tops(unseen, 1)
    rows = [
        tops & hand != 0,
        tops & _POINTS != 0,
        reaches(count(hand), 1, 2, 3, 4, 5, 6, 8),
        reaches(count(unseen), 1, 2, 3, 4, 5, 6, 7, 8, 10, 12),
        reaches(count(unseen & beaters), 1, 2, 4),
        reaches(count(buried), 1, 3),
        hand & _POINT_CARDS != 0,
        unseen & _POINT_CARDS != 0,
        np.stack([unseen & spoilers, hand & beaters, hand & ~_POINTS, leads & ~played.sum(0, np.int32)]) != 0,
        reaches(count(possible), 1, 3),
        reaches(count(played), 1, 2, 3),
        np.stack(
            [
                possible & best,
                played & leads,
                played & gifts & ~_POINTS,
                played & ducks,
                played & ducks & _POINTS,
            ]
        )
        != 0,
    ]
    return np.concatenate([each.reshape(-1, *hand.shape) for each in rows])


def _move(sight: Sight, options: Options, height: Array) -> list[Array]:
    rows, cards = options
    card = lowest(cards)
    whole = classes_of(card)
    higher, lower = whole & above(card), whole & card - 1
    hand, unseen = sight.hand[rows] & ~cards, sight.unseen[rows]
    threats = unseen & higher
    return [
        reaches(height, 2, 4, 6, 8, 10, 11, 12, 15, 17),
        reaches(count(threats), 1, 2, 3, 4, 6, 9),
        reaches(count(unseen & lower), 1, 2, 4, 6),
        reaches(count(hand & higher), 1, 2, 3),
        reaches(count(hand & lower), 1, 2, 4),
        reaches(count(cards), 2, 3, 4, 6),
        reaches(fives(cards), 1, 2, 3),
        reaches(fives(unseen & lower), 1, 3),
        flat(reaches(count(sight.possible[:3].take(rows, 1) & higher), 1, 2)),
        np.stack(
            [
                card & TRUMPS,
                card & FIVES,
                card & sight.tables.beaters[rows],
                card & sight.tables.led[rows],
                threats & POINTS,
                hand & whole & POINTS,
                hand & whole,
                hand & higher & lowest(threats) - 1,  # it has an equal above
            ]
        )
        != 0,
        (hand & lower > unseen & lower)[None],  # or below
    ]


SIMULATOR = Simulator("qianfen", np.array([1, -1, 1, -1]), options, play, policy, critic)
