"""A small net of rectified layers."""

from itertools import pairwise

import numpy as np

from tools.adam import Adam
from tools.compiling import Floats


class Net:
    def __init__(self, sizes: tuple[int, ...], rng: np.random.Generator) -> None:
        self.layers = [
            rng.normal(0, inputs**-0.5, (inputs, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        ]
        self.layers[-1] *= 0.1
        self.biases = [np.zeros(units, np.float32) for units in sizes[1:]]
        self._parts = [Adam(part, 0.995, 1e-4) for part in (*self.layers, *self.biases)]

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
            self._parts[depth].gradient += units[depth].T @ errors
            self._parts[len(self.layers) + depth].gradient += ones @ errors
            if depth:
                errors = errors @ self.layers[depth].T
                errors *= units[depth] > 0

    def improve(self, rate: float) -> None:
        for part in self._parts:
            part.step(rate)
