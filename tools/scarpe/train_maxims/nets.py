"""A small net of rectified layers, and Adam to train it."""

from itertools import pairwise

import numpy as np

from tools.coloretto.compiled import Floats

MOMENTUM, SPREAD_MEMORY = 0.9, 0.995
WEIGHT_DECAY = 0.01


class Net:
    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator) -> None:
        self.layers = [
            rng.normal(0, inputs**-0.5, (inputs, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.biases = [np.zeros(units, np.float32) for units in sizes[1:]]
        self._gradients, self._momenta, self._variances = (
            [np.zeros_like(part) for part in (*self.layers, *self.biases)] for _ in range(3)
        )
        self._steps = 0

    def run(self, inputs: Floats) -> list[Floats]:
        """Every layer's units, from the inputs to the outputs."""
        units = [inputs]
        for layer, bias in zip(self.layers, self.biases, strict=True):
            sums = units[-1] @ layer
            sums += bias
            units.append(sums if layer is self.layers[-1] else np.maximum(sums, 0, out=sums))
        return units

    def blame(self, units: list[Floats], errors: Floats) -> None:
        """Add to the gradient. `errors` are the loss's slopes at the outputs."""
        ones = np.ones(len(errors), np.float32)
        for depth in reversed(range(len(self.layers))):
            self._gradients[depth] += units[depth].T @ errors
            self._gradients[len(self.layers) + depth] += ones @ errors
            if depth:
                errors = errors @ self.layers[depth].T
                errors *= units[depth] > 0

    def improve(self, rate: float) -> None:
        self._steps += 1
        step = rate * (1 - SPREAD_MEMORY**self._steps) ** 0.5 / (1 - MOMENTUM**self._steps)
        parts = (*self.layers, *self.biases), self._gradients, self._momenta, self._variances
        for weights, gradient, momentum, variance in zip(*parts, strict=True):
            gradient += 1e-9  # keeps idle averages out of the slow subnormal range
            momentum += (1 - MOMENTUM) * (gradient - momentum)
            variance += (1 - SPREAD_MEMORY) * (gradient * gradient - variance)
            weights *= 1 - rate * WEIGHT_DECAY
            weights -= step * momentum / (np.sqrt(variance) + 1e-4)
            gradient[:] = 0
