"""Running the kernel's trials for as long as the effort allows."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qianfen_desktop.ai.qianfen.expert.kernel_search import Tally
from qianfen_desktop.ai.trials import Trials, run_trials

WORK = 500_000  # decisions weighed at an effort of 1
# Samples follow one another closely, so errors are taken over batches, and a batch should be long.
BATCH = 40
LEAST_GAIN = 0.25  # points: for less, the usual move is kept


@dataclass(frozen=True)
class Race:
    """Candidate 0 is the usual move."""

    tallies: list[Tally]
    trials: Trials

    @property
    def choice(self) -> int:
        choice = self.trials.choice
        return choice if self.trials.gap(choice, 0)[0] > LEAST_GAIN else 0


def run_race(
    candidates: Sequence[int], run: Callable[[list[Tally], int], int], effort: float, kept: Sequence[int]
) -> Race:
    """`run` tries some candidates on so many samples, and gives the work done. The `kept` run to the end."""
    distinct = list(dict.fromkeys(candidates))
    tallies = [Tally(cards) for cards in distinct]
    samples, spent = max(1, round(BATCH * effort**0.7)), 0

    def batch(running: list[int]) -> list[float]:
        nonlocal spent
        before = [tallies[at].lead for at in running]
        spent += run([tallies[at] for at in running], samples)
        return [(tallies[at].lead - lead) / samples for at, lead in zip(running, before, strict=True)]

    to_the_end = [distinct.index(cards) for cards in kept]
    return Race(tallies, run_trials(len(tallies), batch, lambda: spent / (effort * WORK), to_the_end, effort))
