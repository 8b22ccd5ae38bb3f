"""Dianzi for self-play: dealing, bidding and a beginner's habits."""

import numpy as np
import torch

from qianfen_desktop.ai.dianzi import moves as m
from qianfen_desktop.ai.dianzi.belief import belief, faces
from qianfen_desktop.ai.dianzi.networks import SIMULATOR, bidder
from qianfen_desktop.ai.dianzi.tables import STAKES, WORTH, Hand, Tables, Terms, opening
from qianfen_desktop.ai.dianzi.tallies import FACES, at_least
from qianfen_desktop.ai.network import Array, Network, chances
from qianfen_desktop.ai.sampler import Belief
from qianfen_desktop.ai.simulation import PLACES, Options, of_seat, some
from qianfen_desktop.rules.dianzi.holdings import COPIES
from tools.training.learning import Learner

_HOUSE_RULES = np.array([[0.15], [0.15], [0.2], [0.5]])  # how often each is on
_DOUBT = 0.7  # stakes: bidders differ by about so much in what they think a bid gains
_RASH = (0.12, 0.02, 0.02)  # the least chance to claim, to rob and to take back
_NOBODY = 4


class Dianzi:
    simulator = SIMULATOR

    def __init__(self, rng: np.random.Generator) -> None:
        self._rng, self.opener = rng, Learner("dianzi-bidder", 2e-3, rng)

    def deal(self, count: int, critic: Network, pace: float) -> Tables:
        rng, rows = self._rng, np.arange(count)
        owners = rng.permuted(np.tile(np.arange(COPIES * len(FACES), dtype=np.int8) % 4, (count, 1)), axis=1)
        copies = (owners.reshape(count, COPIES, -1) == PLACES[..., None, None]).sum(2)
        hands = np.array([(copies > held) @ (1 << np.arange(len(FACES))) for held in range(COPIES)])
        rules = (rng.random((4, count)) < _HOUSE_RULES) * 1

        claimer, robber, banker = np.full((3, count), _NOBODY)
        meek, answers = rows * 0, []
        for speaker in range(5):  # the last is a claimer who was robbed
            at = np.flatnonzero((robber == _NOBODY) == (speaker < 4))
            seat = claimer[at] if speaker == 4 else at * 0 + speaker
            places = np.stack([seat, claimer[at], robber[at]])
            offer = (places[1:] != _NOBODY).sum(0)
            worth = bidder(self.opener, Hand(*hands[:, seat, at]), rules[:, at], places)
            keenness = chances(worth.detach().numpy() / (_DOUBT * (1 + (offer > 0)))[:, None])[:, 1]
            bids = rng.random(len(at)) < np.maximum(keenness, np.take(_RASH, offer))
            answers.append((at, seat, worth[np.arange(len(at)), bids * 1]))
            meek[at] |= (~bids & (offer == 0)) << seat
            for who, now in ((claimer, offer == 0), (robber, offer == 1), (banker, True)):
                who[at[bids & now]] = seat[bids & now]

        def from_banker(seats: Array) -> Array:
            return (seats & 15) * 17 >> banker & 15

        robbed, played = (robber != _NOBODY) * 1, banker != _NOBODY
        terms = Terms._make((*rules, robbed, from_banker(1 << claimer | 1 << robber), from_banker(meek)))
        tables = opening(terms, hands[:, banker + PLACES & 3, rows])
        if pace:
            stakes = (chances(SIMULATOR.critic(critic, tables)) * STAKES[robbed]).sum(1) * played
            misses = (
                worth - torch.from_numpy(stakes[at] * np.where(seat == banker[at], 3, -1))
                for at, seat, worth in answers
            )
            self.opener.descend(torch.cat(list(misses)).square().mean(), pace)
        return some(tables, played)

    def worth(self, tables: Tables) -> Array:
        return WORTH[tables.terms.robbed]

    def belief(self, net: Network, tables: Tables) -> Belief:
        return belief(net, tables)

    def hidden(self, tables: Tables) -> Array:
        others = tables.turn + PLACES[1:] & 3
        return faces(np.array([of_seat(each, others).T for each in tables.hands])).sum(0)

    def habits(self, tables: Tables, options: Options) -> Array:
        """The cheapest play, whole ranks first. It bombs for points or a short hand, and never a partner."""
        rows, moves = options
        rival = (tables.turn == 0) | (tables.ahead == 0)
        tempted = (
            (tables.at_stake >= 6) | (of_seat(tables.counts, tables.ahead) <= 6) | (m.RANK[tables.top] == 12)
        )
        splits = at_least(tables.hand.loose[rows] - m.LOOSE[moves], 1) & m.MARK[moves] != 0
        cost = m.RANK[moves] * (1 - 2 * m.IS_ASK[moves]) + 3 * splits + 10 * (m.FAMILY[moves] > m.QUAD)
        cost += 20 * (m.FAMILY[moves] >= m.BOMB) + 12 * (m.FAMILY[moves] == m.WHOLE)
        return -2 * np.where(moves == m.PASS, np.where(rival, 28 + 50 * tempted, -5)[rows], cost)
