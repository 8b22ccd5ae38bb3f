"""A long run's limit on work, and the note from which the next run goes on."""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

import msgspec


class Progress(msgspec.Struct):
    seed: int  # of the next round
    checked: set[str] = set()  # ids of the positions that the expert has borne out
    gains: dict[str, list[float]] = {}  # by maxim


class Work:
    def __init__(self, tool: str, arguments: Namespace) -> None:
        self.effort: float = arguments.effort
        self._path = arguments.notes / f"{tool}-{arguments.game}.json"
        self._end: float = time.process_time() + 60 * arguments.minutes
        self.progress = Progress(arguments.seed)
        if self._path.exists():
            self.progress = msgspec.json.decode(self._path.read_bytes(), type=Progress)

    @staticmethod
    def add_arguments(parser: ArgumentParser, seed: int) -> None:
        parser.add_argument("--minutes", type=float, default=5, help="of CPU; run it again to go on")
        parser.add_argument("--effort", type=float, default=1, help="of the search that proves a position")
        parser.add_argument("--seed", type=int, default=seed, help="of the first round")
        parser.add_argument("--notes", type=Path, default=Path("build/study"), help="of unfinished runs")

    @property
    def spent(self) -> bool:
        return time.process_time() >= self._end

    def seeds(self) -> Iterator[int]:
        while not self.spent:
            self.progress.seed += 1
            yield self.progress.seed - 1
            self.save()

    def save(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._path.write_bytes(msgspec.json.encode(self.progress))

    def finish(self) -> None:
        self._path.unlink(missing_ok=True)
