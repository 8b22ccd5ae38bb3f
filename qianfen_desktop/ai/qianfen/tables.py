"""Many rounds at once, from the burial on: a fast copy of the rules, tested against them.

Seat 0 deals, and points are counted in fives.
"""

from typing import NamedTuple

import numpy as np

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.qianfen.masks import POINTS, TRUMPS, above, classes_of, fives
from qianfen_desktop.ai.qianfen.stakes import OUTCOMES
from qianfen_desktop.ai.simulation import count, lowest, of_seat
from qianfen_desktop.rules.qianfen.drawing import KITTY_SIZE

KITTY = 4  # a fifth place for a card, after the four seats; also the caller when nobody called
_PLACES = np.arange(5)[:, None]


class Terms(NamedTuple):
    """What is settled before the cards are dealt."""

    kitty_factor: Array
    no_points: Array  # may be buried
    partner_spoils: Array
    first_round: Array  # where the caller deals
    dealers_need: Array  # to reach the target
    attackers_need: Array


class Tables(NamedTuple):
    settled: Array  # the rows of `terms`
    caller: Array
    to_bury: Array
    hands: Array  # by place
    live: Array  # not yet played
    played: Array  # by seat
    voids: Array  # by place, the classes that it has shown out of and has not shown since
    barred: Array  # by place, the cards that are known to be elsewhere
    careless: Array  # a bit for each seat that plays badly on purpose, in training
    spoilers: Array  # of which one made a throw fail
    leads: Array
    gifts: Array  # played while the partner was ahead
    ducks: Array  # played under a rival
    kept_back: Array  # by revokes
    taken: Array  # by the attackers
    # The trick on the table.
    turn: Array
    order: Array  # how many seats have played
    size: Array
    led: Array  # the whole class
    trick: Array
    picked: Array  # so far, by the seat on turn
    ahead: Array
    beaters: Array  # the cards that would head a better play
    void_teams: Array  # as bits

    @property
    def terms(self) -> Terms:
        return Terms(*self.settled)

    @property
    def over(self) -> Array:
        return self.live == self.hands[KITTY]

    @property
    def between_tricks(self) -> Array:
        return self.order == 0

    @property
    def taker(self) -> Array:
        return self.ahead

    @property
    def outcome(self) -> Array:
        return np.minimum(self.taken, OUTCOMES - 1)

    @property
    def partner_ahead(self) -> Array:
        return (self.order > 1) & (self.ahead == self.turn ^ 2)

    @property
    def spoiling(self) -> Array:
        """By place, whether it can spoil a throw by the seat on turn."""
        after = _PLACES - self.turn & 3
        return (_PLACES != KITTY) & ((after & 1 == 1) | ((after == 2) & (self.terms.partner_spoils == 1)))


def opening(terms: Terms, deck: Array, hands: Array, caller: Array, shown: Array) -> Tables:
    """Before the burial. `shown` is the called 2, or else the turned kitty."""
    none, holder = deck * 0, caller % KITTY
    barred = shown * ((holder != _PLACES) & ((_PLACES != KITTY) | (holder != 0)))
    barred |= POINTS * terms.no_points * (_PLACES == KITTY)
    empty = _PLACES * none
    blank = Tables._make([none] * len(Tables._fields))._replace(played=empty[:KITTY], voids=empty)
    return blank._replace(
        settled=np.array(terms),
        caller=caller,
        to_bury=none + KITTY_SIZE,
        hands=hands,
        live=deck,
        barred=barred,
    )


def play(tables: Tables, cards: Array) -> Tables:
    """The seat on turn leads these cards, or adds them to its play or burial."""
    buried = cards * (tables.to_bury > 0)
    hands = tables.hands & ~buried | buried * (_PLACES == KITTY)
    tables, cards = tables._replace(hands=hands, to_bury=tables.to_bury - count(buried)), cards ^ buried
    return put(tables, standing(tables, cards), cards)


def standing(tables: Tables, cards: Array) -> Array:
    """The cards, or the lowest alone if they are a throw that fails."""
    rivals = (tables.hands * tables.spoiling).sum(0)
    fails = (tables.order == 0) & (rivals & above(lowest(cards)) & classes_of(cards) != 0)
    return np.where(fails, lowest(cards), cards)


def put(tables: Tables, cards: Array, tried: Array) -> Tables:
    """As `play`, when it is known what comes of it. `tried` is more than `cards` if a throw fails."""
    turn = tables.turn
    own, leading, shown = turn == _PLACES, tables.order == 0, classes_of(cards)
    hands, picked, trick = tables.hands & ~cards, tables.picked | cards, tables.trick | cards
    picks = count(picked)
    size: Array = np.where(leading, picks, tables.size)
    led: Array = np.where(leading, shown, tables.led)
    done = (picks == size) & (picks > 0)

    strays = cards & ~led != 0
    kept_back = (of_seat(hands, turn) & led) * strays
    void = (kept_back != 0) | (cards & tables.kept_back != 0)
    void_teams = tables.void_teams | void * (1 + (turn & 1))

    failed, stood = tried != cards, leading & (size > 1)
    higher = above(lowest(tried)) & led & tables.live & ~tried

    heads = (picked & tables.beaters != 0) & ((size == 1) | (picked & ~TRUMPS == 0))
    beats = done & (leading | heads)
    ahead: Array = np.where(beats, turn, tables.ahead)
    beaters = above(picked) & np.where(size == 1, led | TRUMPS, TRUMPS & ~led)

    gathered = done & (tables.order == 3)
    live, goes_on, giving = tables.live & ~cards, ~gathered, tables.partner_ahead
    attackers_take = (ahead & 1 == 1) != (void_teams == 1 + (ahead & 1))
    from_kitty = tables.terms.kitty_factor * fives(hands[KITTY]) * (live == hands[KITTY])
    return tables._replace(
        hands=hands,
        live=live,
        played=tables.played | cards * own[:KITTY],
        voids=tables.voids & ~(shown * own) | led * strays * own,
        barred=tables.barred | higher * stood * tables.spoiling | tried * failed * ~own,
        spoilers=tables.spoilers | higher * failed,
        leads=tables.leads | cards * leading,
        gifts=tables.gifts | cards * giving,
        ducks=tables.ducks | cards * ~(leading | giving | heads),
        kept_back=tables.kept_back | kept_back,
        taken=tables.taken + (fives(trick) + from_kitty) * (gathered & attackers_take),
        turn=np.where(gathered, ahead, turn + done & 3),
        order=tables.order + done & 3,
        size=size * goes_on,
        led=led * goes_on,
        trick=trick * goes_on,
        picked=picked * ~done,
        ahead=ahead,
        beaters=np.where(beats, beaters, tables.beaters) * goes_on,
        void_teams=void_teams * goes_on,
    )
