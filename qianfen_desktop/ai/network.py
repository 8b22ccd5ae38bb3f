"""Running the networks that `tools/training/` makes, and writing their inputs.

Every input is a flag. Flags come in rows, with a column for each table or move.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from qianfen_desktop.resources import ASSETS

Array = Any  # of numpy; what a network gives is a torch tensor while it learns

RULED_OUT = -40.0  # a score whose chance is as good as none


class Network:
    """Weights by layer. Each game's `networks` joins the layers, for playing and for learning."""

    def __init__(self, weights: Mapping[str, Array]) -> None:
        self.weights = weights

    def inputs(self, flags: Sequence[Array]) -> Array:
        """A row of numbers for each column of flags."""
        joined = np.concatenate(flags).view(np.uint8)
        return self.constant(joined.reshape(len(joined), -1).astype(np.float32).T)

    def constant(self, values: Array) -> Array:
        return values

    def rows(self, values: Array, which: Array) -> Array:
        return values.take(which, 0)

    def linear(self, layer: str, values: Array, width: int) -> Array:
        """`width` is that of the output, which only a new network needs to be told."""
        outputs = values @ self.weights[layer]
        outputs += self.weights[layer + ".bias"]
        return outputs

    def relu(self, values: Array) -> Array:
        """In place."""
        return np.maximum(values, np.zeros(values.shape[-1], np.float32), out=values)

    def dense(self, layer: str, values: Array, *widths: int) -> Array:
        for depth, width in enumerate(widths):
            values = self.relu(self.linear(f"{layer}.{depth}", values, width))
        return values

    def ratings(self, situations: Array, rows: Array, options: Array) -> Array:
        """A policy's last layers: the score of each option, in the situation of its row."""
        options += self.rows(self.linear("situation", situations, options.shape[1]), rows)
        merits = self.dense("merits", self.relu(options), 32)
        return (merits * self.rows(self.linear("out", situations, 32), rows)).sum(1)


def weights_file(name: str) -> Path:
    return ASSETS / "ai" / f"{name}.npz"


@cache
def network(name: str) -> Network:
    """One that ships, such as `dianzi-policy`."""
    return read_network(weights_file(name))


def read_network(path: Path) -> Network:
    with np.load(path) as file:
        return Network({layer: file[layer].astype(np.float32) for layer in file.files})


def chances(scores: Array) -> Array:
    """Along the last axis."""
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return odds / odds.sum(-1, keepdims=True)


def reaches(numbers: Array, *marks: int) -> Array:
    """A row for each mark. The numbers are from -128 to 127."""
    return numbers.astype(np.int8) >= _column(marks, np.int8, numbers.ndim)


def is_one_of(numbers: Array, count: int) -> Array:
    """A row for each number from 0."""
    return numbers.astype(np.int8) == _column(range(count), np.int8, numbers.ndim)


def bits(numbers: Array, count: int) -> Array:
    """A row for each of the lowest bits, up to 31."""
    return numbers.astype(np.int32) >> _column(range(count), np.int32, numbers.ndim) & 1 != 0


def flat(flags: Array) -> Array:
    """All but the last axis, as rows."""
    return flags.reshape(-1, flags.shape[-1])


@cache
def _column(numbers: Sequence[int], kind: type, axes: int) -> Array:
    return np.array(numbers, kind).reshape(-1, *[1] * axes)
