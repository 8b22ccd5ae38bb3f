"""Learning to play by PPO, with a critic that sees all hands and foretells how the round ends."""

import numpy as np
import torch

from qianfen_desktop.ai.network import Array, Network, chances
from qianfen_desktop.ai.simulation import some
from tools.training.hall import STEPS, Game, Hall, Step
from tools.training.learning import Learner, pace_at

_LAPS_BETWEEN_SELVES = 100
_CLIP = 0.25
_CRITICS_SHARE, _POLICYS_SHARE = 0.4, 0.45  # of the decisions, that each learns from
_CRITICS_TRACE = 0.85


class SelfPlay:
    """`again` starts from the weights that ship, half-way through the schedule."""

    def __init__(self, game: Game, rng: np.random.Generator, again: bool = False) -> None:
        self.game, self.rng, simulator = game, rng, game.simulator
        self.policy = Learner(f"{simulator.game}-policy", 1.2e-3, rng)
        self.critic = Learner(f"{simulator.game}-critic", 1.5e-3, rng)
        self._learners, self._start = (self.policy, self.critic, game.opener), 0.5 if again else 0.0
        if again:
            for each in self._learners:
                each.recall()
        self._hall = hall = Hall(game, rng, self.critic)
        # A learner makes its layers when it is first run.
        simulator.policy(self.policy, hall.tables, simulator.options(hall.tables))
        simulator.critic(self.critic, hall.tables)
        self._selves, self._laps = [self.policy.player], 0
        hall.stagger(self._selves[0], self.critic.player)

    def ship(self) -> None:
        for each in self._learners:
            each.ship()

    def lap(self, progress: float) -> dict[str, float]:
        progress = self._start + (1 - self._start) * progress
        pace = pace_at(progress)
        self._laps += 1
        if self._laps % _LAPS_BETWEEN_SELVES == 0:
            self._selves = [*self._selves[-7:], self.policy.player]
        policy, critic = self.policy.player, self.critic.player
        past = self._selves[self.rng.integers(len(self._selves))]
        steps = [self._hall.step(policy, past, critic, pace) for _ in range(STEPS)]
        # At first the critic's bias is a price worth paying for less noise.
        lessons = self._judged(steps, critic, 0.65 + 0.2 * progress)
        spread = float(np.concatenate([gains for _, gains, _ in lessons]).std())
        doubt, losses = 0.012 + 0.06 * (1 - progress) ** 2, []
        for at in self.rng.permutation(STEPS):
            step, gains, ends = lessons[at]
            losses.append(self._teach_critic(step, ends, pace))
            self._teach_policy(step, gains / spread, doubt, pace)
        surprise = -np.concatenate([step.log_chances[step.chosen] for step in steps]).mean()
        rounds = sum(len(step.ended) for step in steps)
        return {"rounds": rounds, "critic": float(np.mean(losses)), "spread": spread, "entropy": surprise}

    def _judged(self, steps: list[Step], critic: Network, trace: float) -> list[tuple[Step, Array, Array]]:
        """With what each decision gained for its seat, and the chances of each outcome after it."""
        ends = chances(self.game.simulator.critic(critic, self._hall.tables))
        worth, judged = (ends * self.game.worth(self._hall.tables)).sum(1), []
        for step in reversed(steps):
            ends[step.ended] = np.eye(ends.shape[1])[step.ends.outcome]
            worth[step.ended] = (ends[step.ended] * self.game.worth(step.ends)).sum(1)
            foreseen = chances(self.game.simulator.critic(critic, step.tables))
            expected = (foreseen * self.game.worth(step.tables)).sum(1)
            gains, later = worth[step.where] - expected, ends[step.where]
            judged.append((step, gains * self.game.simulator.sides[step.tables.turn], later))
            worth[step.where] = expected + trace * gains
            ends[step.where] = foreseen + _CRITICS_TRACE * (later - foreseen)
        return judged

    def _teach_critic(self, step: Step, ends: Array, pace: float) -> float:
        taught = self.rng.random(len(ends)) < _CRITICS_SHARE
        scores = self.game.simulator.critic(self.critic, some(step.tables, taught))
        loss = torch.nn.functional.cross_entropy(scores, torch.from_numpy(ends[taught]))
        self.critic.descend(loss, pace)
        return float(loss.item())

    def _teach_policy(self, step: Step, gains: Array, doubt: float, pace: float) -> None:
        """`doubt` rewards keeping an open mind."""
        before = step.log_chances[step.chosen]
        entropy = -np.bincount(step.options.rows, np.exp(step.log_chances) * step.log_chances)
        gains = gains - doubt * (before + entropy)
        # A move that was all but certain, or that changed nothing, teaches little. Few of those are taken.
        interest = np.abs(gains) * (1 - np.exp(before)) * step.learns
        share = np.minimum(1, 2 * _POLICYS_SHARE * interest / interest.mean())
        taught = self.rng.random(len(share)) < share
        options, picked = step.options.at(taught), np.zeros(len(step.log_chances), bool)
        picked[step.chosen] = True
        scores = self.game.simulator.policy(self.policy, some(step.tables, taught), options)
        now = options.log_chances(scores.detach().numpy())
        picked = picked[taught[step.options.rows]]
        ratio, gains = np.exp(now[picked] - before[taught]), gains[taught]
        pull = gains * np.minimum(ratio, 3) * (np.sign(gains) * (ratio - 1) < _CLIP) / share[taught]
        slopes = (np.exp(now) - picked) * pull[options.rows] / len(share)
        self.policy.descend(scores @ torch.from_numpy(slopes.astype(np.float32)), pace)
