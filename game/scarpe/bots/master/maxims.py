"""Playouts in which every seat follows maxims: weighted conditions on the signs of a card."""

from collections.abc import Iterator, Sequence
from operator import and_, xor

from game.chance import Chance
from game.scarpe.bots.master.memory import TURNS
from game.scarpe.bots.master.signs import Signs, needs_in
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.lanes import Lanes, Row
from game.scarpe.bots.search.learned import Weights
from game.scarpe.bots.search.playout import Habits, Playout, Terms, shared_terms

STAGES = 3
"""Each third of a match has maxims of its own."""


def stage_of(turns_left: int) -> int:
    return (TURNS - turns_left) * STAGES // TURNS


class MaximPlayout(Playout):
    """A maxim is written "pair -bears_exposed": all its signs hold, but none with a minus."""

    def __init__(
        self, batch: MatchBatch, tosses: Row, chance: Chance, needs: int, maxims: Sequence[Weights]
    ) -> None:
        super().__init__(batch, tosses, chance)
        self._needs = needs_in(batch, needs)
        self._maxims = maxims

    def signs(self) -> Signs:
        return Signs(self.batch, self._needs)

    def _consider(self, habits: Sequence[Habits]) -> tuple[Signs, Terms]:
        signs = self.signs()
        return signs, shared_terms(_terms(signs, self._maxims))


def _terms(signs: Signs, stages: Sequence[Weights]) -> Iterator[tuple[int, Lanes, Row]]:
    maxims = stages[stage_of(signs.batch.turns_left)]
    for phase, lanes in (("capture", signs.capturing), ("lay", signs.laying)):
        known = {"": [legal & lanes for legal in signs.legal.values()]}
        for maxim, weight in maxims[phase].items() if lanes else ():
            row = _where(maxim, signs, known)
            # A penalty for having it is a reward for lacking it.
            yield abs(weight), lanes, row if weight > 0 else list(map(xor, known[""], row))


def _where(maxim: str, signs: Signs, known: dict[str, Row]) -> Row:
    if maxim not in known:
        start, _, last = maxim.rpartition(" ")
        before = _where(start, signs, known)
        both = list(map(and_, before, signs.sign(last.lstrip("-"))))
        known[maxim] = list(map(xor, before, both)) if last.startswith("-") else both
    return known[maxim]
