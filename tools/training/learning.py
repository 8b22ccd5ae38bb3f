"""A network that learns: the product's layers in torch, and its optimiser."""

import numpy as np
import torch
from torch import Tensor

from qianfen_desktop.ai.network import Array, Network, network, weights_file

_MOMENTUM, _MEMORY = 0.9, 0.99
_DECAY = 0.02
_TURN_EVERY = 40  # steps


def pace_at(progress: float) -> float:
    """The share of the full learning rates, which falls to nothing by the end."""
    return min(1.0, 1.4 * (1 - progress))


class Learner(Network):
    """It makes each layer when it is first used."""

    def __init__(self, name: str, rate: float, rng: np.random.Generator) -> None:
        self._tensors: dict[str, Tensor] = {}
        super().__init__(self._tensors)
        self._name, self._rate, self._rng = name, rate, rng
        self._optimisers: dict[str, _Soap] = {}

    @property
    def player(self) -> Network:
        """Its present weights, as the product runs them."""
        return Network({layer: each.detach().numpy().copy() for layer, each in self._tensors.items()})

    def constant(self, values: Array) -> Tensor:
        return torch.from_numpy(values)

    def rows(self, values: Array, which: Array) -> Array:
        return values.index_select(0, torch.from_numpy(which))

    def linear(self, layer: str, values: Array, width: int) -> Tensor:
        if layer not in self._tensors:
            spread = (0.1 if layer == "out" else 1) / np.sqrt(values.shape[1])
            starts = self._rng.normal(0, spread, (values.shape[1], width)), np.zeros(width)
            for name, start in zip((layer, layer + ".bias"), starts, strict=True):
                self._start(name, start)
        return torch.addmm(self._tensors[layer + ".bias"], values, self._tensors[layer])

    def relu(self, values: Array) -> Array:
        return values.relu_()

    def descend(self, loss: Tensor, pace: float) -> None:
        gradients = torch.autograd.grad(loss, list(self._tensors.values()))
        with torch.no_grad():
            for optimiser, gradient in zip(self._optimisers.values(), gradients, strict=True):
                optimiser.step(gradient, self._rate * pace)

    def recall(self) -> None:
        """Takes up the weights that ship."""
        for name, weights in network(self._name).weights.items():
            self._start(name, weights)

    def ship(self) -> None:
        halves = {layer: each.astype(np.float16) for layer, each in self.player.weights.items()}
        np.savez_compressed(weights_file(self._name), allow_pickle=False, **halves)

    def _start(self, name: str, weights: Array) -> None:
        self._tensors[name] = torch.tensor(weights, dtype=torch.float32, requires_grad=True)
        self._optimisers[name] = _Soap(self._tensors[name])


class _Soap:
    """SOAP (Vyas and others, 2024): Adam along the gradient's own axes. It suits inputs that overlap."""

    def __init__(self, weights: Tensor) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = torch.zeros(weights.shape), torch.zeros(weights.shape)
        self._spreads = [torch.zeros(size, size) for size in weights.shape if weights.ndim == 2]
        self._axes: list[Tensor] = []

    def step(self, gradient: Tensor, rate: float) -> None:
        self._steps += 1
        if self._spreads and self._steps % 2:
            for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
                spread.addmm_(side, side.T, beta=_MEMORY**2)
            if self._steps % _TURN_EVERY == 1 or self._steps in (3, 7, 15):
                self._turn()
        if self._axes:
            gradient = self._axes[0].T @ gradient @ self._axes[1]
        self._mean.lerp_(gradient, 1 - _MOMENTUM)
        self._square.lerp_(gradient.square(), 1 - _MEMORY)
        step = self._mean / (self._square / (1 - _MEMORY**self._steps)).sqrt_().add_(1e-9)
        if self._axes:
            step = self._axes[0] @ step @ self._axes[1].T
        self._weights.mul_(1 - rate * _DECAY).sub_(step, alpha=rate * min(1, self._steps / 50))

    def _turn(self) -> None:
        axes = [torch.linalg.eigh(spread.double())[1].float() for spread in self._spreads]
        if self._axes:
            left, right = (old.T @ new for old, new in zip(self._axes, axes, strict=True))
            self._mean = left.T @ self._mean @ right
            self._square = left.T.square() @ self._square @ right.square()
        self._axes = axes
