"""Boil lessons down to a few maxims, adding one at a time whichever explains most of the rest."""

import numpy as np
from numpy.typing import NDArray

from game.scarpe.bots.master.signs import SIGNS
from tools.compiling import Floats
from tools.scarpe.train_maxims.lessons import Lessons

Maxim = tuple[int, ...]
"""Places in `WORDS`."""
WORDS = [*SIGNS, *(f"-{name}" for name in SIGNS)]
LONGEST = 3
SHORTLIST = 48
NEW_SIGN_COST = 1.4
"""A maxim whose signs a playout works out anyway is preferred by this factor."""
WEIGHT_UNIT = 0.125
"""A weight of 1 adds this to the logarithm of a move's odds."""
CHEAP_WEIGHTS = np.array([2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64])
"""Each binary digit of a weight costs an addition in every playout."""


class Distiller:
    """A conditional logit model of the lessons."""

    def __init__(self, lessons: Lessons) -> None:
        self._words = np.hstack([lessons.signs, ~lessons.signs]).T.copy()
        self._signs = lessons.signs.astype(np.float32)
        self._taught, self._sizes = lessons.odds, lessons.sizes
        self._starts = np.cumsum(lessons.sizes) - lessons.sizes
        self.maxims: list[Maxim] = []
        self._weights = np.zeros(0)

    def distil(self, count: int) -> dict[str, int]:
        while len(self.maxims) < count:
            self.maxims.append(self._best_addition())
            self._weights = np.append(self._weights, 0)
            self._fit(np.ones(len(self.maxims), np.bool_))
        return self._rounded()

    def _rounded(self) -> dict[str, int]:
        """The largest first, so that the others can make up for it."""
        free = np.ones(len(self.maxims), np.bool_)
        while free.any():
            index = int(np.argmax(np.where(free, abs(self._weights), -1)))
            units = self._weights[index] / WEIGHT_UNIT
            cheap = CHEAP_WEIGHTS[np.argmin(abs(CHEAP_WEIGHTS - abs(units)))]
            self._weights[index], free[index] = np.sign(units) * cheap * WEIGHT_UNIT, False
            self._fit(free, 1)
        return {
            " ".join(WORDS[word] for word in maxim): round(weight / WEIGHT_UNIT)
            for maxim, weight in zip(self.maxims, self._weights, strict=True)
        }

    def _columns(self, maxims: list[Maxim]) -> Floats:
        rows = [self._words[list(maxim)].all(axis=0) for maxim in maxims]
        return np.array(rows, np.float32).reshape(len(maxims), len(self._taught))

    def _over_turn(self, values: Floats) -> Floats:
        return np.repeat(np.add.reduceat(values, self._starts, axis=-1), self._sizes, axis=-1)

    def _odds(self, columns: Floats) -> Floats:
        odds = np.exp(self._weights.astype(np.float32) @ columns)
        shares: Floats = odds / self._over_turn(odds)
        return shares

    def _centred(self, columns: Floats, odds: Floats) -> Floats:
        """Scaled so that their products make up the likelihood's curvature."""
        centred: Floats = (columns - self._over_turn(columns * odds)) * np.sqrt(odds)
        return centred

    def _fit(self, free: NDArray[np.bool_], rounds: int = 2) -> None:
        columns = self._columns(self.maxims)
        for _ in range(rounds if free.any() else 0):
            odds = self._odds(columns)
            centred, slopes = (
                self._centred(columns[free], odds),
                columns[free] @ (self._taught - odds),
            )
            step = np.linalg.solve(centred @ centred.T + np.eye(len(centred)), slopes)
            self._weights[free] += step / max(1, abs(step).max() / 2)

    def _best_addition(self) -> Maxim:
        columns = self._columns(self.maxims)
        odds = self._odds(columns)
        shortlist = self._shortlist(odds)
        fresh = self._columns(shortlist)
        old, new = self._centred(columns, odds), self._centred(fresh, odds)
        overlap = old @ new.T
        explained = overlap * np.linalg.solve(old @ old.T + np.eye(len(old)), overlap)
        gains = (fresh @ (self._taught - odds)) ** 2 / (
            (new**2).sum(axis=1) - explained.sum(axis=0) + 5
        )
        known = {word % len(SIGNS) for maxim in self.maxims for word in maxim}
        costs = [NEW_SIGN_COST ** sum(w % len(SIGNS) not in known for w in m) for m in shortlist]
        return shortlist[int(np.argmax(gains / np.sqrt(costs)))]

    def _shortlist(self, odds: Floats) -> list[Maxim]:
        """By a rough gain, among the words alone and every way to lengthen a maxim by one."""
        words = {(word,) for maxim in self.maxims for word in maxim}
        words |= {((word + len(SIGNS)) % len(WORDS),) for (word,) in words}
        stems = sorted({(), *words, *(m[: LONGEST - 1] for m in self.maxims)})
        columns, misses = self._columns(stems), self._taught - odds

        def totals(values: Floats) -> Floats:
            weighed = columns * values
            having = weighed @ self._signs
            return np.hstack([having, weighed.sum(axis=1, keepdims=True) - having])

        spread = totals(odds * (1 - odds))
        gains = totals(misses) ** 2 / (spread * (1 - spread / spread.max()) + 20)
        found: dict[frozenset[int], Maxim] = {}
        for index in np.argsort(-gains, axis=None)[: 4 * SHORTLIST]:
            stem, word = divmod(int(index), len(WORDS))
            maxim = tuple(dict.fromkeys((*stems[stem], word)))
            found.setdefault(frozenset(maxim), maxim)
        alone = [(int(word),) for word in np.argsort(-gains[0, : len(SIGNS)])[:8]]
        return [m for m in [*found.values()][:SHORTLIST] + alone if m not in self.maxims]
