"""Running the kernel's trials for as long as the effort allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qianfen_desktop.ai.qianfen.expert.kernel_search import Tally
from qianfen_desktop.ai.trials import Trials, run_trials

WORK = 1_500_000  # decisions weighed at an effort of 1
# Samples follow one another closely, so errors are taken over batches, and a batch should be long.
BATCH = 110
LEAST_GAIN = 0.25  # points: for less, the usual move is kept


@dataclass(frozen=True)
class Race:
    """Candidate 0 is the usual move."""

    candidates: list[int]
    trials: Trials
    rates: list[list[tuple[float, float]]]  # by candidate, its `Tally.rates` after each batch

    @property
    def choice(self) -> int:
        choice = self.trials.choice
        return choice if self.trials.gap(choice, 0)[0] > LEAST_GAIN else 0

    def changes(self, at: int) -> tuple[float, float]:
        """How much more often than after the usual move the same deals end in a shut-out, and a takeover."""
        *_, (own, usual) = zip(self.rates[at], self.rates[0], strict=False)
        return own[0] - usual[0], own[1] - usual[1]


def run_race(
    candidates: Sequence[int], run: Callable[[list[Tally], int], int], effort: float, kept: Sequence[int]
) -> Race:
    """`run` tries some candidates on so many samples, and gives the work done. The `kept` run to the end."""
    distinct = list(dict.fromkeys(candidates))
    tallies = [Tally(cards) for cards in distinct]
    rates: list[list[tuple[float, float]]] = [[] for _ in distinct]
    samples, spent = max(1, round(BATCH * effort**0.7)), 0

    def batch(running: list[int]) -> list[float]:
        nonlocal spent
        before = [tallies[at].lead for at in running]
        spent += run([tallies[at] for at in running], samples)
        for at in running:
            rates[at].append(tallies[at].rates())
        return [(tallies[at].lead - lead) / samples for at, lead in zip(running, before, strict=True)]

    to_the_end = [distinct.index(cards) for cards in kept]
    trials = run_trials(len(distinct), batch, lambda: spent / (effort * WORK), to_the_end)
    return Race(distinct, trials, rates)
