"""What Dianzi's networks look at, and their layers. Changing either means training them again."""

import numpy as np

from qianfen_desktop.ai.dianzi import moves as m
from qianfen_desktop.ai.dianzi.tables import (
    ALL_FIVES,
    OUTCOMES,
    WINNING_FIVES,
    Hand,
    Tables,
    options,
    play,
    wanted,
)
from qianfen_desktop.ai.dianzi.tallies import ONES, Split, at_least, below_highest, by_rank, fives, tally_of
from qianfen_desktop.ai.network import RULED_OUT, Array, Network, bits, flat, is_one_of, reaches
from qianfen_desktop.ai.simulation import PLACES, Options, Simulator, count, of_seat

_CARDS = (1, 2, 3, 4, 5, 6, 8, 10, 13, 17, 22, 28)  # in a hand
_LOW = ONES >> 4 * 6  # 3 to 9
_DEPTHS = np.arange(1, 4)[:, None]


class Sight:
    """What the seat on turn knows."""

    def __init__(self, tables: Tables) -> None:
        self.tables, self.hand, turn = tables, tables.hand, tables.turn
        self.loose, self.others = self.hand.loose, turn + PLACES[1:] & 3
        self.split = Split.of(self.loose, tables.runnable)
        self.held, self.counts = of_seat(tables.counts, turn), of_seat(tables.counts, self.others)
        self.unseen = 12 * ONES - tables.played.sum(0) - self.loose - 3 * tally_of(self.hand.thrice)
        self.whole = 15 * ONES & ~(tables.shown | self.hand.once)  # the dianzi that another seat may have
        rivals = (self.others == 0) | (turn == 0)
        self.reach = (self.counts * rivals).max(0)
        self.nearest = np.where(rivals & (self.counts > 0), self.counts, 63).min(0)
        self.friend = np.where(~rivals & (self.counts > 0), self.counts, 63).min(0)
        # The depth of unseen cards at which a rival may well have a single, a pair or a triple.
        self.crowd = (self.counts > 0).sum(0) > 1
        deep = at_least(self.unseen, _DEPTHS + (_DEPTHS - 1) * self.crowd)
        self.exposed = below_highest(deep) * (self.reach >= _DEPTHS)
        self.yielded = of_seat(tables.yielded, self.others)

    def flags(self) -> list[Array]:
        tables, hand, split = self.tables, self.hand, self.split
        terms, family = tables.terms, m.FAMILY[tables.top]
        feared = self.whole & tables.asked
        return [
            *_table(tables),
            is_one_of(tables.ahead - tables.turn & 3, 4),
            np.concatenate([terms.keen >> self.others & 1, terms.meek >> self.others & 1]) == 1,
            flat(reaches(np.stack([*self.counts, self.held, self.nearest]), *_CARDS)),
            reaches(tables.counts[0] - 3 * count(feared), 1, 2, 3, 5, 8, 12, 18),
            flat(reaches(of_seat(tables.spent, self.others), 1, 2, 3, 5)),
            flat(reaches(self.yielded >> 4 * family & 15, 1, 9)),
            flat(reaches(by_rank(self.loose), 1, 2, 3, 4, 5)),
            flat(by_rank(tally_of(np.stack([hand.thrice, feared]))) > 0),
            flat(reaches(by_rank(self.unseen), 1, 3, 6)),
            reaches(count(feared), 1, 2, 3),
            reaches(count(self.whole), 1, 2, 4, 8, 14),
            reaches(count(at_least(self.unseen, 5)), 1, 2, 4, 7),
            np.stack([hand.thrice > feared, hand.thrice > self.whole]),
            reaches(fives(self.unseen), 3, 7, 12, 18, 26),
            reaches(fives(self.loose + 3 * tally_of(hand.thrice)), 1, 3, 6, 10, 15),
            *_shape(split, hand.thrice, self.exposed),
        ]


def policy(net: Network, tables: Tables, options: Options) -> Array:
    sight = Sight(tables)
    situations = net.dense("table", net.inputs(sight.flags()), 144, 96)
    return net.ratings(situations, options.rows, net.linear("move", net.inputs(_move(sight, options)), 64))


def critic(net: Network, tables: Tables) -> Array:
    hands = Hand(*tables.hands)
    loose, dianzi, top = hands.loose, hands.thrice, tables.top
    split = Split.of(loose, tables.runnable)
    plain = loose & ~(split.bombs * 15)
    exposed = below_highest(np.stack([_of_rivals(at_least(plain, depth)) for depth in (1, 2, 3)]))
    depth, higher = m.DEPTH[top].clip(1, 7), -2 * m.MARK[top] * (top != m.PASS)
    deep = at_least(plain, depth) & higher
    flags = [
        is_one_of(PLACES + 0 * top, 4),
        np.stack([tables.turn == PLACES, tables.ahead == PLACES, bits(tables.careless, 4)]),
        reaches(tables.counts, *_CARDS),
        reaches(by_rank(loose), 1, 2, 3, 4, 5).reshape(-1, *loose.shape),
        by_rank(tally_of(dianzi)) > 0,
        reaches(count(at_least(loose, 6)) + count(at_least(loose, 7)), 1, 2),
        reaches(count(dianzi & -_up_to(_of_rivals(dianzi))), 1, 2, 3),
        reaches(count(hands.twice ^ dianzi) * (tables.to_ask > 0), 1, 7),
        reaches(fives(loose + 3 * tally_of(dianzi)), 1, 3, 5, 8, 11, 15, 20),
        np.stack(
            [deep, deep & ~at_least(plain, depth + 1), deep & deep << 4, (split.bombs | dianzi) & higher]
        )
        != 0,
        *_shape(split, dianzi, exposed),
    ]
    each = net.dense("hand", net.inputs(flags), 72).reshape(4, -1, 72)
    state = net.linear("table", net.inputs(_table(tables)), 176)
    for seat in range(4):
        state += net.linear(f"seat {seat}", each[seat], 176)
    scores = net.linear("out", net.dense("state", net.relu(state), 128, 96), OUTCOMES)
    ends = [
        top >= 0,
        tables.won < WINNING_FIVES,
        tables.lost <= ALL_FIVES - WINNING_FIVES,
        tables.counts.all(0),
    ]
    return scores + net.constant(np.float32(RULED_OUT) * ~np.stack(ends, 1).repeat(3, 1))


def bidder(net: Network, hand: Hand, house_rules: Array, places: Array) -> Array:
    """What passing and what bidding are worth, in stakes.

    `places` has a row each for the seat, the claimer and the robber, from the opener on, or 4 for nobody.
    """
    loose, doubles = hand.loose, hand.twice ^ hand.thrice
    flags = [
        house_rules == 1,
        flat(is_one_of(places, 5)),
        flat(reaches(by_rank(loose), 1, 2, 3, 4, 5, 6)),
        flat(reaches(by_rank(tally_of(hand.thrice)), 1)),
        flat(reaches(by_rank(tally_of(doubles)), 1, 2)),
        *_shape(Split.of(loose, ONES >> 4 * (1 - house_rules[0])), hand.thrice, [ONES >> 8] * 3),
    ]
    return 3 * net.linear("out", net.dense("hand", net.inputs(flags), 64, 48), 2)


def _of_rivals(by_seat: Array) -> Array:
    return np.where(PLACES == 0, by_seat[1] | by_seat[2] | by_seat[3], by_seat[0])


def _up_to(faces: Array) -> Array:
    """The mark above the highest rank among them."""
    return (below_highest(at_least(tally_of(faces), 1) << 4) * 15) + 1


def _table(tables: Tables) -> list[Array]:
    top, at_stake = tables.top, tables.at_stake
    return [
        tables.settled[:5] == 1,
        is_one_of(tables.turn, 4),
        flat(reaches(np.stack([tables.to_ask, tables.to_give]), 1, 2, 3)),
        is_one_of(m.FAMILY[top], m.WHOLE + 1),
        reaches(m.RANK[top], *range(1, 13)),
        reaches(m.SIZE[top], 6, 7, 9),
        reaches(at_stake, 1, 2, 3, 5, 7, 10, 14),
        flat(reaches(np.stack([tables.won, tables.lost]), 3, 6, 10, 14, 17, 20, 23, 26, 28, 30, 31)),
        flat(reaches(np.stack([tables.won, tables.lost + 1]) + at_stake, 25, 29, WINNING_FIVES)),
        reaches((tables.counts == 0).sum(0), 1, 2),
    ]


def _shape(split: Split, dianzi: Array, exposed: Array) -> list[Array]:
    """How hard a hand is to be rid of."""
    weak, specials = count(split.within(exposed)), count(split.bombs) + count(dianzi)
    return [
        reaches(count(split.plays), *range(1, 11)),
        reaches(count(split.singles), 1, 2, 3, 4),
        reaches(count(split.singles & _LOW), 1, 2, 3),
        reaches(count(split.pairs), 1, 2, 3),
        reaches(count(split.plays & _LOW), 1, 2, 3, 4, 5),
        reaches(weak, 1, 2, 3, 4, 5, 7),
        reaches(specials, 1, 2, 3, 4, 5, 6),
        reaches(count(dianzi), 1, 2, 3, 4),
        reaches(weak - specials, -1, 0, 1, 2, 3, 5),
    ]


def _move(sight: Sight, options: Options) -> list[Array]:
    tables, (rows, moves) = sight.tables, options
    family, rank, size, mark, depth = (
        m.FAMILY[moves],
        m.RANK[moves],
        m.SIZE[moves],
        m.MARK[moves],
        m.DEPTH[moves],
    )
    left, dianzi = sight.loose[rows] - m.LOOSE[moves], sight.hand.thrice[rows] ^ m.WHOLE_FACE[moves]
    if len(asks := np.flatnonzero(m.IS_ASK[moves])):
        hand = Hand(*(faces[rows[asks]] for faces in sight.hand))
        hand = hand.plus(wanted(hand, moves[asks]))
        left[asks], dianzi[asks] = hand.loose, hand.thrice
    split, before, higher = Split.of(left, tables.runnable[rows]), sight.split, -16 * mark * (moves != m.PASS)
    exposed = sight.exposed.take(rows, 1)
    threats = at_least(sight.unseen[rows], (depth + (depth - 1) * sight.crowd[rows]).clip(1, 8)) & higher
    threats = np.where(family == m.WHOLE, sight.whole[rows] & higher, threats)
    threats &= np.where((family == m.PAIR_RUN) | (family == m.OTHER_RUN), threats << 4, -1)
    alike = np.where(family == m.SINGLE, split.singles, np.where(family == m.PAIR, split.pairs, split.bigger))
    yielded = (sight.yielded.take(rows, 1) >> 4 * family & 15).astype(np.int8)
    return [
        is_one_of(family, m.WHOLE + 1),
        reaches(rank, *range(1, 13)),
        reaches(size, 6, 7, 10),
        reaches(m.FIVES[moves], 1, 2, 4, 6, 10),
        reaches((left >> 4 * rank & 15) * (moves != m.PASS), 1, 2, 3, 5),
        reaches(count(threats), 1, 2, 3, 5),
        reaches(size - sight.nearest[rows], 0, 1),
        np.stack(
            [
                size > sight.reach[rows],
                size == sight.friend[rows],
                (sight.whole & tables.asked)[rows] & higher != 0,
            ]
        ),
        (yielded > 0) & (yielded <= rank + 1),
        reaches(sight.held[rows] - size, 2, 3, 5, 8),
        *_shape(split, dianzi, exposed),
        reaches(count(split.plays) - count(before.plays)[rows], -2, -1, 0, 1, 2),
        reaches(count(split.singles) - count(before.singles)[rows], 0, 1),
        reaches(count(split.bombs) - count(before.bombs)[rows], 0, 1),
        reaches(_links(left) - _links(sight.loose)[rows], -4, -2, -1, 0),
        reaches(count(alike & mark - 1), 1, 2),
        reaches(count(alike & higher), 1, 2),
        reaches(left >> 48, 1, 2, 3),
        np.stack([alike & higher & ~split.within(exposed) != 0, dianzi > sight.whole[rows]]),
    ]


def _links(loose: Array) -> Array:
    """How many runs could still be made, if cards were borrowed from deeper ranks."""
    plain = loose & ~(at_least(loose, 5) * 15)
    pairs, triples = at_least(plain, 2), at_least(plain, 3)
    return count(pairs & pairs >> 4 & pairs >> 8 | (triples & triples >> 4) << 1)


SIMULATOR = Simulator("dianzi", np.array([1, -1, -1, -1]), options, play, policy, critic)
