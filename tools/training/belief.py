"""Learning where the hidden cards are, from rounds that the trained policy plays.

The true deal is set against the same deal with two cards swapped, which needs no sum over all deals.
"""

import numpy as np
import torch

from qianfen_desktop.ai.network import Array
from qianfen_desktop.ai.sampler import Belief
from qianfen_desktop.ai.simulation import some
from tools.training.hall import STEPS, TABLES, Game, Hall
from tools.training.learning import Learner, pace_at

_TAUGHT = 1024  # of the tables, at each move
_SWAPS = 48


class BeliefStudy:
    def __init__(self, game: Game, rng: np.random.Generator) -> None:
        simulator = game.simulator
        self._game, self._rng = game, rng
        self._learner = Learner(f"{simulator.game}-belief", 3e-3, rng)
        self._policy, self._critic = simulator.network("policy"), simulator.network("critic")
        game.opener.recall()  # or bids and calls would tell nothing of a hand
        self._hall = Hall(game, rng, self._critic)
        self._hall.stagger(self._policy, self._critic)

    def ship(self) -> None:
        self._learner.ship()

    def lap(self, progress: float) -> dict[str, float]:
        losses = []
        for _ in range(STEPS):
            self._hall.step(self._policy, self._policy, self._critic, 0)
            tables = some(self._hall.tables, self._rng.choice(TABLES, _TAUGHT, replace=False))
            loss = self._loss(self._game.belief(self._learner, tables), self._game.hidden(tables))
            self._learner.descend(loss, pace_at(progress))
            losses.append(loss.item())
        return {"belief": float(np.mean(losses))}

    def _loss(self, belief: Belief, copies: Array) -> torch.Tensor:
        size, places, faces = copies.shape
        groups, totals = belief.by_group.shape[2], copies.sum((1, 2))
        cards = np.repeat(np.arange(copies.size), copies.ravel())
        picks = cards[np.cumsum(totals) - 1 - (self._rng.random((2, _SWAPS, size)) * totals).astype(int)]
        picks = picks[:, (picks[0] // faces != picks[1] // faces) & (picks[0] % faces != picks[1] % faces)]
        hands, face = np.divmod(picks, faces)
        lengths, gain = copies.reshape(size, places, groups, -1).sum(-1), torch.zeros(picks.shape[1])
        for scores, held, kind in (
            (belief.by_face, copies, face),
            (belief.by_group, lengths, face * groups // faces),
        ):
            kinds, depth = scores.shape[2:]
            cells = np.stack([hands[::-1], hands]) * kinds + kind  # which each card enters, and leaves
            at = cells * depth + (held.take(cells) - np.arange(2)[:, None, None]).clip(0, depth - 1)
            enters, leaves = self._learner.rows(scores.reshape(-1), at.ravel()).reshape(at.shape)
            gain = gain + (enters - leaves).sum(0) * torch.from_numpy(kind[0] != kind[1])
        return torch.nn.functional.softplus(gain).mean()
