"""The Adam optimiser, with weight decay."""

import numpy as np

from tools.compiling import Floats

MOMENTUM = 0.9
WEIGHT_DECAY = 0.01


class Adam:
    """Improves `weights` in place. Put the loss's slopes in `gradient`, then `step`."""

    def __init__(self, weights: Floats, variance_memory: float, least_spread: float) -> None:
        self._weights, self._memory, self._least_spread = weights, variance_memory, least_spread
        self.gradient, self._momentum, self.variance = (np.zeros_like(weights) for _ in range(3))
        self.steps = 0

    def step(self, rate: float) -> None:
        self.steps += 1
        size = rate * (1 - self._memory**self.steps) ** 0.5 / (1 - MOMENTUM**self.steps)
        self.gradient += 1e-9  # keeps idle averages out of the slow subnormal range
        self._momentum += (1 - MOMENTUM) * (self.gradient - self._momentum)
        self.variance += (1 - self._memory) * (self.gradient * self.gradient - self.variance)
        self._weights *= 1 - rate * WEIGHT_DECAY
        self._weights -= size * self._momentum / (np.sqrt(self.variance) + self._least_spread)
        self.gradient[:] = 0
