"""Playouts in which every seat follows maxims: weighted conditions on the signs of a card."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from operator import and_, xor
from pkgutil import get_data

from game.chance import Chance
from game.scarpe.bots.master.signs import Signs, needs_in
from game.scarpe.bots.search.batch import MatchBatch
from game.scarpe.bots.search.lanes import Lanes, Row
from game.scarpe.bots.search.learned import Weights
from game.scarpe.bots.search.playout import Habits, Playout, Terms, shared_terms
from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import TABLE_CARDS
from game.scarpe.view import ScarpeView

TURNS = DECK_SIZE - TABLE_CARDS
STAGES = 3

Maxims = Sequence[Weights]
"""For each third of a match. "pair -bears_safe" holds with the first sign but not the second."""


def stage_of(turns_left: int) -> int:
    return (TURNS - turns_left) * STAGES // TURNS


def has_maxims(view: ScarpeView) -> bool:
    """They suit what they were learned with. On another deck they can be worse than habits."""
    options = view["options"]
    return view["deck"] in _learned() and (options["capture"], options["hand"]) == ("all", "whole")


def maxims_for(view: ScarpeView) -> Maxims:
    return _learned()[view["deck"]][str(view["players"])]


@cache
def _learned() -> dict[str, dict[str, Maxims]]:
    learned: dict[str, dict[str, Maxims]] = json.loads(get_data(__package__, "maxims.json") or b"")
    return learned


class MaximPlayout(Playout):
    """Each of a seat's `whims` is added to a card's weight at the toss of a coin."""

    def __init__(
        self,
        batch: MatchBatch,
        tosses: Row,
        chance: Chance,
        maxims: Maxims,
        whims: Sequence[Sequence[int]] = (),
    ) -> None:
        super().__init__(batch, tosses, chance)
        self._needs = needs_in(batch)
        self._maxims = maxims
        self._whims = whims or [() for _ in batch.hands]

    def signs(self) -> Signs:
        return Signs(self.batch, self._needs)

    def terms(self, signs: Signs) -> Terms:
        return shared_terms(_terms(signs, self._maxims))

    def _consider(self, habits: Sequence[Habits]) -> tuple[Signs, Terms]:
        signs = self.signs()
        whims = ((whim, self._toss(signs.kinds)) for whim in self._whims[self.batch.seat])
        return signs, chain(self.terms(signs), whims)


def _terms(signs: Signs, maxims: Maxims) -> Iterator[tuple[int, Lanes, Row]]:
    weights = maxims[stage_of(signs.batch.turns_left)]
    for phase, lanes in (("capture", signs.capturing), ("lay", signs.laying)):
        known = {"": [legal & lanes for legal in signs.legal.values()]}
        for maxim, weight in weights[phase].items() if lanes else ():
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
