"""Qianfen for self-play: dealing, calling and a beginner's habits."""

from functools import cache

import numpy as np
import torch

from qianfen_desktop.ai.network import Array, Network, chances
from qianfen_desktop.ai.qianfen.belief import belief, faces
from qianfen_desktop.ai.qianfen.masks import TRUMPS, WIDTH, bits_for, fives
from qianfen_desktop.ai.qianfen.networks import SIMULATOR, caller
from qianfen_desktop.ai.qianfen.sight import Sight
from qianfen_desktop.ai.qianfen.stakes import FARTHEST, payoffs
from qianfen_desktop.ai.qianfen.tables import KITTY, Tables, Terms, opening
from qianfen_desktop.ai.sampler import Belief
from qianfen_desktop.ai.simulation import PLACES, Options, count, lowest, of_seat, some
from qianfen_desktop.rules.cards import ALL_CARDS, SUITS
from qianfen_desktop.rules.qianfen.drawing import DRAWN_CARDS
from tools.training.learning import Learner

# A card is its place in ALL_CARDS, where the four 2s come first.
_BITS = np.array([[bits_for(trump)[card] for card in ALL_CARDS] for trump in SUITS])
_POINTS = np.array([card.points for card in ALL_CARDS])
_DOUBT = 0.025  # hundreds of points: callers differ by about so much in what they think a call gains
_HASTY = 0.02  # the chance at each card that a 2 is called whatever it gains
_RICH = 32  # one deal in so many has a hand that may ask for a redeal
_NEVER = 99.0


@cache
def _payoffs() -> Array:
    """To the dealer's team, by its need, the attackers' and the outcome."""
    needs = np.arange(FARTHEST + 1).clip(1)
    return np.array([payoffs(np.full_like(needs, need), needs) for need in needs], np.float32) / -100


class Qianfen:
    simulator = SIMULATOR

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self.opener = rng, Learner("qianfen-caller", 2e-3, rng)

    def deal(self, count: int, critic: Network, pace: float) -> Tables:
        draw = _Draw(self.opener, count, self._rng)
        if pace:
            self.opener.descend(draw.loss(self.opener, critic), pace)
        return some(draw.opening(draw.ends[0])[0], self._rng.permutation(count))

    def worth(self, tables: Tables) -> Array:
        return _worth(tables)

    def belief(self, net: Network, tables: Tables) -> Belief:
        return belief(net, tables)

    def hidden(self, tables: Tables) -> Array:
        sight = Sight(tables)
        return faces(of_seat(tables.hands, sight.others) & sight.unseen) * 1

    def habits(self, tables: Tables, options: Options) -> Array:
        """It leads aces and then small cards, wins what it can, feeds a partner and never throws."""
        rows, cards = options
        card, ours = count(lowest(cards) - 1).astype(int), tables.partner_ahead[rows]
        height = card - WIDTH * np.minimum(card // WIDTH, 3)
        cost = (
            height
            + 20 * (cards & TRUMPS != 0)
            + fives(cards) * np.where(ours, -8, 8)
            + 50 * (count(cards) > 1)
        )
        cost -= 60 * ((cards & tables.beaters[rows] != 0) & ~ours)
        return 40 * ((tables.order + tables.to_bury == 0)[rows] & (height == WIDTH - 1)) - cost


def _worth(tables: Tables) -> Array:
    return _payoffs()[tables.terms.dealers_need, tables.terms.attackers_need]


def _terms(count: int, rng: np.random.Generator) -> Terms:
    """House rules and scores. A rich deal, at the start of the row, has those of one at its end."""
    luck = rng.random((5, count))
    luck[:, : count // _RICH] = luck[:, -(count // _RICH) :]
    needs = np.where(luck[2] < 0.6, FARTHEST, (luck[3:] ** 2 * FARTHEST).astype(int) + 1)
    factor = (luck[0] < 0.16) * 1 + (luck[0] < 0.08)
    return Terms(factor, (luck[0] > 0.93) * 1, (luck[1] > 0.15) * 1, (luck[2] < 0.1) * 1, needs[0], needs[1])


def _decks(count: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """By place in the deck and table; and the seat, from the first drawer, that each rich deal favours."""
    decks, seats = rng.random((count, len(ALL_CARDS))).argsort(1), rng.integers(4, size=count // _RICH)
    for deck, seat in zip(decks, seats, strict=False):
        tens = rng.permutation(np.flatnonzero(_POINTS == 10))
        rich = [*tens[:6], rng.choice([*tens[6:], *np.flatnonzero(_POINTS == 5)])]
        for card, place in zip(rich, seat + 4 * rng.permutation(12), strict=False):
            deck[deck == card], deck[place] = deck[place], card
    return decks.T, seats


class _Draw:
    """A shuffled deck for each table, and the five ways that its draw can end: each suit called, or none."""

    def __init__(self, learner: Learner, count: int, rng: np.random.Generator) -> None:
        self._terms, (decks, self._rich_seat) = _terms(count, rng), _decks(count, rng)
        self._rows = rows = np.arange(count)
        self._bits = _BITS[:, decks]
        # By trump, cards held, seat and table.
        self._drawn = self._bits[:, :DRAWN_CARDS].reshape(4, 12, 4, count).cumsum(1)

        kitty, order = decks[DRAWN_CARDS:], np.arange(6)[:, None]
        least = (kitty // 4 * 8 + order).argmin(0)
        turned, by_kitty = (order <= least) | (kitty[least, rows] >= 4), kitty[least, rows] % 4
        place = decks.argsort(0)[:4]  # of each 2
        self._trumps = np.vstack([PLACES + 0 * rows, by_kitty])
        self._callers = np.vstack([place % 4, rows * 0 + KITTY])
        shown = (self._bits[:, DRAWN_CARDS:] * turned).sum(1)[by_kitty, rows]
        self._shown = np.vstack([self._bits[PLACES, place, rows], shown])

        # A 2's holder decides at each card that it draws. These have a row for each suit and count of cards.
        suit, held = np.divmod(np.arange(DRAWN_CARDS)[:, None], 12)
        seat = place.repeat(12, 0) % 4
        self._hands, self._moments = self._drawn[suit, held, seat, rows], 4 * held + seat
        self._holds = self._moments >= place.repeat(12, 0)
        gains = np.zeros(seat.shape)
        gains[self._holds] = self._gains(learner.player if learner.weights else learner, self._holds).tolist()
        keenness = 0.5 + np.tanh(gains / _DOUBT / 2) / 2
        calls = (rng.random(seat.shape) < np.maximum(keenness, _HASTY)) & self._holds
        times = np.vstack(
            [
                np.where(calls, self._moments + 0.4 - 0.4 * np.tanh(gains), _NEVER),
                np.full((2, count), _NEVER - 1),
            ]
        )
        # The first call and the second, or else a row that stands for none.
        self._firsts = times.argsort(0)[:2]
        self._time, self.ends = times[self._firsts[0], rows], self._firsts // 12

    def opening(self, end: Array) -> tuple[Tables, Array]:
        """And the dealer's seat from the first drawer."""
        rows = self._rows
        trump, caller = self._trumps[end, rows], self._callers[end, rows]
        dealer = caller % KITTY * self._terms.first_round
        hands = np.vstack([self._drawn[trump, -1, PLACES + dealer & 3, rows], rows * 0])
        hands[0] |= self._bits[:, DRAWN_CARDS:].sum(1)[trump, rows]
        return opening(self._terms, hands.sum(0), hands, caller - dealer, self._shown[end, rows]), dealer

    def loss(self, learner: Learner, critic: Network) -> torch.Tensor:
        """The critic values each end of the draw, so a call is set against what waiting would have led to."""
        rows, seat = self._rows, self._rich_seat
        values = np.array([self._value(critic, rows * 0 + end) for end in range(5)])
        first, second = values[self.ends, rows]
        waited = np.where(np.arange(DRAWN_CARDS)[:, None] == self._firsts[0], second, first)
        gains = (values[:4].repeat(12, 0) - waited) * (1 - 2 * (self._moments & 1))
        reached = self._holds & (self._moments <= self._time)
        calls = self._gains(learner, reached) - torch.from_numpy(gains[reached])

        rich = rows[: len(seat)]
        hands = self._drawn[self._trumps[self.ends[0], rows][rich], -1, seat, rich]
        dealer = self.opening(self.ends[0])[1][rich]
        redeals = caller(learner, hands, seat - dealer & 3, some(self._terms, rich))[:, 1]
        redeals = redeals - torch.from_numpy((first[-len(seat) :] - first[rich]) * (1 - 2 * (seat & 1)))
        return torch.cat([calls, redeals]).square().mean()

    def _gains(self, net: Network, moments: Array) -> Array:
        terms = some(self._terms, moments.nonzero()[1])
        return caller(net, self._hands[moments], self._moments[moments] % 4, terms)[:, 0]

    def _value(self, critic: Network, end: Array) -> Array:
        """For the first drawer's team."""
        tables, dealer = self.opening(end)
        return (chances(SIMULATOR.critic(critic, tables)) * _worth(tables)).sum(1) * (1 - 2 * (dealer & 1))
