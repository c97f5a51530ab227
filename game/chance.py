"""Seeded chance that is the same on every Python and in every browser."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of luck named by a key, such as `Chance("deal", 7)`.

    Python promises a stable sequence for `random()` alone, so everything is built on that.
    The key is hashed with SHA-512, which leaves neighbouring seeds unrelated.
    """

    def __init__(self, *key: str | int) -> None:
        self.random = Random("/".join(map(str, key))).random

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        order = list(items)
        random = self.random
        for last in range(len(order) - 1, 0, -1):
            other = int(random() * (last + 1))
            order[last], order[other] = order[other], order[last]
        return order


def fresh_seed() -> int:
    """An unpredictable seed, short enough to read out."""
    return Random().randrange(10**9)
