"""Many matches played in step, so that a net can weigh all their moves at once."""

from typing import Any

import numpy as np

from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import TABLE_CARDS
from tools.compiling import Floats, Ints, inline_plain_python, kernel, records
from tools.scarpe.train_maxims import features, guesses, memory
from tools.scarpe.train_maxims.features import INPUTS, describe
from tools.scarpe.train_maxims.guesses import SURE, Guesses, guess_hands
from tools.scarpe.train_maxims.memory import DeckFacts, Memory, begin, choices, lowest, observe

MOST_CHOICES = 24

inline_plain_python(memory, guesses, features)


class Tables:
    def __init__(self, facts: DeckFacts, count: int) -> None:
        self.facts = records(facts, 1)[0]
        self.memories = records(Memory(), count)
        self.hands = np.zeros((count, facts.players), np.int64)
        self.guesses = records(Guesses(), 1)[0]
        self._inputs = np.zeros(INPUTS, np.int64)

    def deal(self, rng: np.random.Generator) -> None:
        count, players = self.hands.shape
        cards = 1 << rng.random((count, DECK_SIZE)).argsort(axis=1)
        self.hands[:] = cards[:, TABLE_CARDS:].reshape(count, players, -1).sum(axis=2)
        self.memories.view(np.int64)[:] = 0
        _begin(self.memories, cards[:, :TABLE_CARDS].sum(axis=1))

    def moves(self) -> tuple[Floats, Ints]:
        """A row of inputs for each move, and each table's first row. A forced move gets none."""
        inputs = np.empty((len(self.hands) * MOST_CHOICES, INPUTS), np.float32)
        starts = np.zeros(len(self.hands) + 1, np.int64)
        _describe(self.facts, self.memories, self.hands, self.guesses, self._inputs, inputs, starts)
        return inputs[: starts[-1]].copy(), starts

    def play(self, likings: Floats, starts: Ints, dice: Floats) -> tuple[Floats, Ints]:
        """Draw each move by the softmax of the likings. Gives the odds and the rows drawn."""
        odds, picks = np.empty_like(likings), np.zeros(len(self.hands), np.int64)
        _play(self.facts, self.memories, self.hands, likings, starts, dice, odds, picks)
        return odds, picks


@kernel
def _begin(memories: Any, tables: Ints) -> None:
    for index in range(len(memories)):
        begin(memories[index], tables[index])


@kernel
def _describe(
    facts: Any,
    memories: Any,
    hands: Ints,
    guesses: Any,
    row: Any,
    inputs: Floats,
    starts: Ints,
) -> None:
    for index in range(len(memories)):
        memory, rows = memories[index], starts[index]
        hand = hands[index, memory.turn % facts.players]
        cards = choices(facts, memory, hand)
        if cards & cards - 1:
            guess_hands(facts, memory, hand, guesses)
            while cards:
                row[:] = 0
                describe(facts, memory, hand, lowest(cards), guesses, row)
                for place in range(INPUTS):
                    inputs[rows, place] = np.float32(np.int32(row[place])) * np.float32(1 / SURE)
                cards &= cards - 1
                rows += 1
        starts[index + 1] = rows


@kernel
def _play(
    facts: Any,
    memories: Any,
    hands: Ints,
    likings: Floats,
    starts: Ints,
    dice: Floats,
    odds: Floats,
    picks: Ints,
) -> None:
    for index in range(len(memories)):
        memory, first, end = memories[index], starts[index], starts[index + 1]
        seat, top, total = memory.turn % facts.players, -1e9, 0.0
        cards = choices(facts, memory, hands[index, seat])
        for row in range(first, end):
            top = max(top, likings[row])
        for row in range(first, end):
            odds[row] = np.exp(max(likings[row] - top, -20.0))
            total += odds[row]
        left, picks[index] = dice[index], first
        for row in range(first, end):
            odds[row] /= total
            left -= odds[row]
            if left > 0 and row + 1 < end:
                cards &= cards - 1
                picks[index] += 1
        hands[index, seat] ^= cards & -cards
        observe(facts, memory, lowest(cards))
