"""Fitting a net to its own searches, which near the end of a match are exact."""

from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

import game
from game.scarpe.bots.search.kinds import OUTFIT, kinds_in
from game.scarpe.cards import COLOURS, DECK_SIZE, GARMENTS, Item, deck_named
from game.scarpe.coach.foresight import layout
from game.scarpe.coach.foresight.layout import POINT, UNITS, Input
from game.scarpe.view import ScarpeView
from tools.adam import Adam
from tools.coach.solver import Solver
from tools.compiling import Ints, kernel
from tools.deck.drafts import ROTATIONS
from tools.scarpe.train_foresight.lessons import MOST_INPUTS, answer, play

FRESH, REMEMBERED, BATCH, BATCHES = 8192, 1 << 19, 2048, 32
"""In a step: the new lessons, the old ones kept, and what is studied."""
LARGEST_ERROR = 6.0
"""A greater one teaches no more than this."""


class Learner:
    def __init__(self, name: str, rng: np.random.Generator) -> None:
        kinds, self._rng = kinds_in(deck_named(name)), rng
        inputs = layout.inputs(kinds)
        row_of = np.zeros(np.max(inputs, axis=0) + 1, np.int16)
        row_of[*np.transpose(inputs)] = range(len(inputs))
        self._memory = Solver(cast(ScarpeView, game.new("scarpe", 2, 0, deck=name).view(0))).memory
        self.deck = (
            self._memory[0],
            row_of,
            np.array([kinds.of[card] for card in range(DECK_SIZE)]),
            np.array([sum(1 << card for card in cards) for cards in kinds.cards]),
        )
        self._shared = _shared(row_of[*np.transpose(_turned(name, inputs))])
        self._free = rng.normal(0, 0.05, self._shared.max() + 1).astype(np.float32)
        self._adam = Adam(self._free, variance_memory=0.99, least_spread=1e-6)
        self._inputs = np.zeros((REMEMBERED, MOST_INPUTS), np.int16)
        self._values = np.zeros(REMEMBERED, np.float32)
        self._played = 0

    @property
    def weights(self) -> NDArray[np.int8]:
        """As they are shipped. So small, they stay in the processor's cache during a search."""
        return cast(NDArray[np.int8], np.rint(self._free * POINT).astype(np.int8)[self._shared])

    def step(self, rate: float) -> None:
        fresh = slice(self._played % REMEMBERED, self._played % REMEMBERED + FRESH)
        lessons = self._inputs[fresh], self._values[fresh]
        play(self.deck, self._memory, self.weights, *lessons, self._rng)
        self._played += FRESH
        scratch = np.zeros(UNITS, np.int16), np.zeros(UNITS, np.float32)
        for batch in self._rng.integers(min(self._played, REMEMBERED), size=(BATCHES, BATCH)):
            slopes = np.zeros(self._shared.shape, np.float32)
            _add_slopes(self.weights, slopes, self._inputs[batch], self._values[batch], *scratch)
            self._adam.gradient += np.bincount(self._shared.ravel(), slopes.ravel())
            self._adam.step(rate)
            np.clip(self._free, -127 / POINT, 127 / POINT, out=self._free)


def _turned(name: str, inputs: list[Input]) -> list[Input]:
    """What each input becomes under the quarter turn that both decks were made with."""
    deck, side = deck_named(name), len(GARMENTS) - 1

    def turn(item: Item) -> Item:
        return GARMENTS[COLOURS.index(item[1])], COLOURS[side - GARMENTS.index(item[0])]

    kinds, pieces = kinds_in(deck), [item for outfit in deck.outfits for item in outfit]
    looks = [(deck.items[cards[0]], len(cards)) for cards in kinds.cards]
    kind = [looks.index((frozenset(map(turn, items)), copies)) for items, copies in looks]
    piece = [pieces.index(turn(item)) for item in pieces]
    things = {
        **dict.fromkeys((*layout.CARD_SETS, layout.KIND), kind),
        **dict.fromkeys(layout.PIECE_SETS, piece),
        layout.RACE: [first // OUTFIT for first in piece[::OUTFIT]],
        layout.CLOCK: [0, 1],
    }
    return [(group, things[group][thing], state) for group, thing, state in inputs]


def _shared(turned_rows: Ints) -> Ints:
    """Which free weight each weight is. A turned position has the same units, moved along."""
    least = places = np.arange(len(turned_rows) * UNITS).reshape(-1, UNITS)
    for _ in range(ROTATIONS - 1):
        places = np.roll(places[turned_rows], UNITS // ROTATIONS, axis=1)
        least = np.minimum(least, places)
    return np.unique(least, return_inverse=True)[1].reshape(least.shape)


@kernel
def _add_slopes(weights: Any, slopes: Any, inputs: Any, values: Any, units: Any, pull: Any) -> None:
    for lesson, rows in enumerate(inputs):
        error = answer(weights, rows, units) - values[lesson]
        slope = np.float32(min(max(error, -LARGEST_ERROR), LARGEST_ERROR))
        for unit in range(UNITS):
            pull[unit] = slope * np.float32((units[unit] > 0) * (1 - 2 * (unit & 1)))
        for row in rows[1 : rows[0]]:
            for unit in range(UNITS):
                slopes[row, unit] += pull[unit]
