"""Many rounds at once, from the asking on: a fast copy of the rules, tested against them.

Seat 0 is the banker, and points are counted in fives.
"""

from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.dianzi import moves as m
from qianfen_desktop.ai.dianzi.tallies import ONES, at_least, by_rank, tally_of
from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.simulation import PLACES, Options, count, listed, lowest, of_seat
from qianfen_desktop.rules.dianzi.bidding import ask_limit
from qianfen_desktop.rules.dianzi.scoring import ALL_POINTS, FIRST, LAST, WINNING_POINTS, stakes_won

# A round ends in one of four ways, each with three margins. The banker likes them in this order.
_ENDS = ((LAST, 0), (2, 0), (2, WINNING_POINTS), (FIRST, 0))
OUTCOMES = 3 * len(_ENDS)
STAKES = np.array([[stakes_won(*end, robbed) for end in _ENDS] for robbed in (False, True)]).repeat(3, 1)
# What a side plays for. The margin counts a little, so that a decided round is played as a person would.
# A robbed round is scaled to span as much as another.
WORTH = (STAKES + 0.06 * np.tile([-1, 0, 1], len(_ENDS)) * np.array([[1], [2]])) / np.array([[1], [3]])
ALL_FIVES, WINNING_FIVES = ALL_POINTS // 5, WINNING_POINTS // 5
_SHORT_HAND, _NEARLY_OUT = 12, 3


class Hand(NamedTuple):
    """The faces of which it has at least so many."""

    once: Array
    twice: Array
    thrice: Array

    @property
    def loose(self) -> Array:
        return tally_of(self.once ^ self.thrice) + tally_of(self.twice ^ self.thrice)

    def plus(self, faces: Array) -> "Hand":
        return Hand(self.once | faces, self.twice | self.once & faces, self.thrice | self.twice & faces)

    def less(self, faces: Array) -> "Hand":
        return Hand(
            self.once & (self.twice | ~faces), self.twice & (self.thrice | ~faces), self.thrice & ~faces
        )


class Terms(NamedTuple):
    """What is settled before the asking."""

    two_in_runs: Array
    give_back: Array
    partner_leads: Array
    dianzi_suits: Array
    robbed: Array
    keen: Array  # a bit for each seat that claimed or robbed
    meek: Array  # and for each that would not claim


class Tables(NamedTuple):
    settled: Array  # the rows of `terms`
    hands: Array  # the rows of a `Hand`, each by seat
    counts: Array  # by seat, as are the next four
    played: Array  # a tally
    last: Array  # for each family, four bits: 1 + the rank that it last played
    yielded: Array  # likewise, the last play of the other side that it passed on
    spent: Array  # how many bombs and dianzi it has played
    to_ask: Array
    to_give: Array
    givers: Array  # who are still owed a card, two bits each
    careless: Array  # a bit for each seat that plays badly on purpose, in training
    asked: Array  # faces
    shown: Array  # the faces that have been played
    turn: Array
    top: Array  # the move to beat, or PASS
    ahead: Array  # or the leader
    taker: Array  # who made the last play
    at_stake: Array  # in the trick
    won: Array  # by the banker
    lost: Array

    @property
    def terms(self) -> Terms:
        return Terms(*self.settled)

    @property
    def hand(self) -> Hand:
        """Of the seat on turn."""
        return Hand(*(of_seat(faces, self.turn) for faces in self.hands))

    @property
    def runnable(self) -> Array:
        return ONES >> 4 * (1 - self.terms.two_in_runs)

    @property
    def over(self) -> Array:
        return (self.counts[0] == 0) | (self.counts[1:].sum(0) == 0)

    @property
    def between_tricks(self) -> Array:
        return self.top == m.PASS

    @property
    def outcome(self) -> Array:
        own, theirs = self.counts[0], self.counts[1:]
        by_points = 3 + np.digitize(ALL_FIVES - self.lost, WINNING_FIVES + np.array([-9, -4, 0, 4, 9]))
        first = 9 + np.digitize(theirs.sum(0), (26, 46))
        return np.where(own > 0, 2 - np.digitize(own, (3, 7)), np.where(theirs.all(0), first, by_points))


def opening(terms: Terms, hands: Array) -> Tables:
    none = terms.robbed * 0
    to_ask = np.where(terms.robbed, ask_limit(True), ask_limit(False))
    empty = PLACES * none
    blank = Tables._make([none] * len(Tables._fields))._replace(
        played=empty, last=empty, yielded=empty, spent=empty
    )
    return blank._replace(
        settled=np.array(terms),
        hands=hands,
        counts=count(hands).sum(0, int),
        to_ask=to_ask,
        to_give=to_ask * terms.give_back,
    )


def options(tables: Tables) -> Options:
    """None breaks a dianzi, few break a bomb or strand cards, and a seat that can go out must."""
    hand, terms = tables.hand, tables.terms
    loose, held = hand.loose, of_seat(tables.counts, tables.turn)
    words = m.ANSWERS[terms.dianzi_suits, tables.top] & m.ALLOWED.take(terms.two_in_runs, 0)
    words[tables.to_give > 0], words[tables.to_ask > 0] = m.GIFTS, m.ASKS
    for fitting, depth in zip(m.FITTING, by_rank(loose), strict=True):
        words &= fitting.take(depth, 0)
    words[:, -1] &= hand.thrice
    rows, moves = listed(words)

    left, family = loose[rows] - m.LOOSE[moves], m.FAMILY[moves]
    stranded = _lone(left) - _lone(loose)[rows]
    tense = (held <= _SHORT_HAND) | ((tables.counts > 0) & (tables.counts <= _NEARLY_OUT)).any(0)
    splits = (family > 0) & (family <= m.QUAD) & (m.MARK[moves] & at_least(left, 1) & ~at_least(left, 5) != 0)
    untidy = (tables.top == m.PASS)[rows] & (splits | ((family == m.FULL_HOUSE) & (stranded > 0)))
    kept = tense[rows] | ((stranded <= 1) & ~untidy)
    answered = np.bincount(rows, kept & (moves != m.PASS)) > 0
    kept |= ~answered[rows]  # the only answers are offered, however untidy
    kept &= ~m.IS_ASK[moves] | (~hand.thrice[rows] & 15 * m.MARK[moves] != 0)
    out, must = m.SIZE[moves] == held[rows], np.zeros(len(held), bool)
    must[rows[out]] = True
    kept = np.flatnonzero(np.where(must[rows], out, kept))
    return Options(rows[kept], moves[kept])


def _lone(loose: Array) -> Array:
    return count(at_least(loose, 1) & ~at_least(loose, 2))


def wanted(hand: Hand, moves: Array) -> Array:
    """The face that an ask names: of that rank, the one held most often, and then the highest."""
    rank = 15 * m.MARK[moves] * m.IS_ASK[moves] & ~hand.thrice
    faces = np.where(hand.twice & rank, hand.twice & rank, np.where(hand.once & rank, hand.once & rank, rank))
    return faces & ~((faces | faces >> 1 | faces >> 2) >> 1)


def shed(hand: Hand, moves: Array) -> Hand:
    """What is left of the hand. Second copies go first."""
    due, whole, left = m.LOOSE[moves], m.WHOLE_FACE[moves], []
    for faces in (hand.twice, hand.once):
        for suit in range(4):
            taken = at_least(due, 1) & (faces ^ hand.thrice) >> suit
            faces, due = faces ^ taken << suit, due - taken
        left.append(faces ^ whole)
    return Hand(left[1], left[0], hand.thrice ^ whole)


def play(tables: Tables, moves: Array) -> Tables:
    hand = tables.hand
    left, trading = shed(hand, moves), tables.to_ask + tables.to_give > 0
    after = put(tables, moves * ~trading, left, ~trading)
    if not trading.any():
        return after
    return hand_over(after, wanted(hand, moves) | (hand.once ^ left.once | hand.twice ^ left.twice) * trading)


def hand_over(tables: Tables, face: Array) -> Tables:
    """The banker asks for this card, or gives it back. Where there is none, nothing happens."""
    asking, giving = (face != 0) & (tables.to_ask > 0), (face != 0) & (tables.to_ask == 0)
    hands = Hand(*tables.hands)
    giver = 1 + (hands.once[1:] & face != 0).argmax(0)
    owed = (count(lowest(tables.givers) - 1) & ~1).astype(int) * giving  # the first giver has the lowest bits
    defender = np.where(asking, giver, tables.givers >> owed & 3)
    gain = ((PLACES == 0) * 1 - (defender == PLACES)) * (asking * 1 - giving)
    return tables._replace(
        hands=np.array(hands.plus(face * (gain > 0)).less(face * (gain < 0))),
        counts=tables.counts + gain,
        to_ask=tables.to_ask - asking,
        to_give=tables.to_give - giving,
        givers=tables.givers ^ np.where(asking, giver << 6 - 2 * tables.to_ask, defender * giving << owed),
        asked=tables.asked | face * asking,
    )


def put(tables: Tables, moves: Array, left: Hand, acting: Array = True) -> Tables:
    """Where it is `acting`, the seat on turn passes or plays, which leaves it this hand."""
    turn, passing = tables.turn, moves == m.PASS
    own = (turn == PLACES) & acting
    hands = np.where(own, np.array(left)[:, None], tables.hands)
    counts, at_stake = tables.counts - own * m.SIZE[moves], tables.at_stake + m.FIVES[moves]
    top: Array = np.where(passing, tables.top, moves)
    ahead: Array = np.where(passing, tables.ahead, turn)
    holding = ((counts > 0) << PLACES).sum(0)
    following = _NEXT[turn, holding | 1 << ahead]
    gathered = passing & (following == ahead) & acting
    heir = np.where(holding >> ahead & 1, ahead, _NEXT[ahead, holding & ~tables.terms.partner_leads])
    following = np.where(gathered, heir, following) * acting

    yielding = passing & ((turn == 0) | (ahead == 0))
    return tables._replace(
        hands=hands,
        counts=counts,
        played=tables.played + own * m.CARDS[moves],
        last=np.where(own & ~passing, m.noted(tables.last, top), tables.last),
        yielded=np.where(own & yielding, m.noted(tables.yielded, top), tables.yielded),
        spent=tables.spent + (own & (m.FAMILY[moves] >= m.BOMB)),
        shown=tables.shown | np.bitwise_or.reduce(hands ^ tables.hands, (0, 1)),
        turn=following,
        top=top * ~gathered,
        ahead=np.where(gathered, heir, ahead),
        taker=ahead,
        at_stake=at_stake * ~gathered,
        won=tables.won + at_stake * (gathered & (ahead == 0)),
        lost=tables.lost + at_stake * (gathered & (ahead != 0)),
    )


# By a seat, and a bit for each seat that may follow it.
_NEXT = np.array(
    [
        [
            next((later % 4 for later in range(seat + 1, seat + 5) if among >> later % 4 & 1), 0)
            for among in range(16)
        ]
        for seat in range(4)
    ]
)
