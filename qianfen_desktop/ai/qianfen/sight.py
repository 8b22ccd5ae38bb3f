"""What the seat on turn knows at each table, and the moves that are worth making there.

A move is a lead, or one card of an answer or a burial. A move that another plainly betters is left out.
"""

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.qianfen.masks import (
    CLASSES,
    EVERY,
    FIVES,
    POINTS,
    TENS,
    TRUMPS,
    above,
    below,
    classes_of,
    fives,
    up_to,
)
from qianfen_desktop.ai.qianfen.tables import KITTY, Tables
from qianfen_desktop.ai.simulation import PLACES, Options, count, listed, lowest, of_seat
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS

_FORTY = TAKEOVER_POINTS // 5  # fives


class Sight:
    def __init__(self, tables: Tables) -> None:
        self.tables, turn = tables, tables.turn
        # The next seat, the partner, the seat before and the kitty.
        self.others = np.where(PLACES == 3, KITTY, turn + 1 + PLACES & 3)
        self.hand = of_seat(tables.hands, turn)
        self.buried = tables.hands[KITTY] * (turn == 0)
        self.unseen = tables.live & ~(self.hand | self.buried)
        self.anywhere = self.unseen & ~(tables.voids | tables.barred)  # by place, what it may hold
        self.anywhere[KITTY] *= turn != 0
        self.possible = of_seat(self.anywhere, self.others)
        self.due = tables.to_bury + tables.size - count(tables.picked)


def options(tables: Tables) -> Options:
    sight = Sight(tables)
    suited, kept = sight.hand & tables.led, POINTS * tables.terms.no_points * (tables.to_bury > 0)
    free = np.where(suited != 0, suited, sight.hand & ~kept)  # any of which is legal
    forced, leading = count(free) <= sight.due, sight.due == 0
    singles = np.where(leading, sight.hand, np.where(forced, lowest(free), _answers(sight, free)))
    rows, moves = listed(np.stack([singles, _throws(sight) * leading], 1))
    card = 1 << (moves & 63)
    cards = np.where(moves < 64, card, sight.hand[rows] & classes_of(card) & -card)
    return Options(rows, np.where(forced[rows], free[rows], cards))


def _answers(sight: Sight, free: Array) -> Array:
    tables = sight.tables
    can_ruff = (tables.picked & ~TRUMPS == 0) & (count(free & TRUMPS) >= sight.due)
    winners = (free & tables.beaters) * ((tables.size == 1) | can_ruff)
    # The ruff of a throw starts with a trump that wins, and any others follow.
    ruffing = can_ruff & (tables.picked & tables.beaters != 0)
    masters = (CLASSES & above(sight.unseen & CLASSES)).sum(0)
    rubbish, losers = ~(TRUMPS | POINTS | masters), free & ~winners
    losers &= np.where(ruffing, TRUMPS, ~_spared(sight, losers, losers & rubbish != 0))
    losers *= ~(_makes_forty(tables) & (winners != 0))
    can_duck = losers & (rubbish | tables.led & ~POINTS) != 0
    # The second seat may win with any card, since a high one tells its partner that points are safe.
    blanks = winners & ~POINTS
    # A carry runs up from each blank through the cards that no rival has, and stops at an equal.
    equals = (blanks << 1) + (EVERY & ~sight.unseen & ~blanks) & blanks
    winners = np.where(tables.order == 3, _cheapest(winners), winners & ~(equals * (tables.order == 2)))
    return winners & ~(_needless(sight, masters) * can_duck) | _cheapest(losers)


def _makes_forty(tables: Tables) -> Array:
    """Whether the last seat's answer to a rival settles that the attackers reach 40 with this trick."""
    last = (tables.order == 3) & ~tables.partner_ahead & (tables.picked == 0)
    return last & (tables.taken < _FORTY) & (tables.taken + fives(tables.trick) >= _FORTY)


def _spared(sight: Sight, losers: Array, has_rubbish: Array) -> Array:
    """Rubbish goes before a blank trump. A lost trick gets no points that a lower blank could save, nor any
    that rubbish could, except to make a void."""
    tables, held = sight.tables, sight.hand & CLASSES
    hopeless = (tables.order > 1) | ((tables.order == 1) & (tables.beaters & sight.possible[1] == 0))
    over_blank = (-lowest(losers & ~POINTS & CLASSES) & CLASSES).sum(0)
    makes_void = (held[:3] * (count(held[:3]) == 1)).sum(0) * (held[3] != 0)
    saved = POINTS & (over_blank | ~makes_void * has_rubbish)
    return saved * (hopeless & ~tables.partner_ahead) | (TRUMPS & ~POINTS) * has_rubbish


def _needless(sight: Sight, masters: Array) -> Array:
    """The blanks that would take a partner's sure trick, and leave no winner to lead."""
    tables, held = sight.tables, sight.hand & masters
    sure = tables.partner_ahead & ((tables.order == 3) | (tables.beaters & sight.unseen == 0))
    return ~POINTS & np.where(held == 0, EVERY, held * (count(held) == 1)) * sure


def _cheapest(cards: Array) -> Array:
    """In each class, the lowest blank, the 5 and the lower of 10 and K."""
    held = cards & CLASSES
    return (lowest(held & ~POINTS) | held & FIVES | lowest(held & TENS)).sum(0)


def _throws(sight: Sight) -> Array:
    """The lowest card of each. At most two higher cards are out: buried, maybe, or with the partner."""
    tables = sight.tables
    threats = np.bitwise_or.reduce(sight.anywhere * tables.spoiling)
    harmless = sight.anywhere[KITTY] & ~TRUMPS | sight.possible[1] * (1 - tables.terms.partner_spoils)
    third = threats & CLASSES
    for _ in range(2):
        third = third & up_to(third) >> 1
    blocked = below(third | threats & (tables.spoilers | ~harmless) & CLASSES)
    held = sight.hand & CLASSES
    return (held & up_to(held) >> 1 & ~blocked).sum(0)
