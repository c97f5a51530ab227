"""Actor and critic: a move grows likelier when the match went better than the critic expected."""

import numpy as np

from game.scarpe.cards import Deck
from tools.compiling import Floats, Ints
from tools.scarpe.train_maxims import critic
from tools.scarpe.train_maxims.features import INPUTS
from tools.scarpe.train_maxims.memory import TURNS, DeckFacts
from tools.scarpe.train_maxims.nets import Net
from tools.scarpe.train_maxims.tables import Tables

MATCHES_PER_STEP = 96
POINT_WORTH = 0.025
"""What a point of lead over the average rival adds to a result. A win is 1."""
FADING = 0.8
"""How much of the critic's later corrections is laid at a move's door, turn by turn."""


class Learner:
    def __init__(self, deck: Deck, players: int, rng: np.random.Generator) -> None:
        self.teacher = Net((INPUTS, 96, 32, 1), rng)
        self.critic = Net((critic.INPUTS, 96, 32, players), rng)
        self.tables = Tables(DeckFacts(deck, players), MATCHES_PER_STEP)
        self._rng = rng

    def step(self, rate: float, curiosity: float) -> None:
        """Play a batch of matches, and learn from them. `curiosity` rewards varied play."""
        tables, turns = self.tables, []
        tables.deal(self._rng)
        for dice in self._rng.random((TURNS, MATCHES_PER_STEP), np.float32):
            outlook = self.critic.run(critic.positions(tables))
            inputs, starts = tables.moves()
            units = self.teacher.run(inputs)
            turns.append((outlook, units, starts, *tables.play(units[-1][:, 0], starts, dice)))
        players = tables.hands.shape[1]
        target = results(tables.memories["scores"][:, :players])
        for outlook, units, starts, odds, picks in reversed(turns):
            target = np.roll(target, 1, axis=1)  # the mover comes first
            surprise = target - outlook[-1]
            self.critic.blame(outlook, -surprise)
            self.teacher.blame(units, _errors(odds, starts, picks, surprise[:, 0], curiosity))
            target = outlook[-1] + FADING * surprise
        self.teacher.improve(rate)
        self.critic.improve(rate)


def results(scores: Ints) -> Floats:
    players, top = scores.shape[1], scores == scores.max(axis=1, keepdims=True)
    leads = (scores - scores.mean(axis=1, keepdims=True)) * players / (players - 1)
    worths: Floats = top / top.sum(axis=1, keepdims=True) - 1 / players + POINT_WORTH * leads
    return worths.astype(np.float32)


def _errors(odds: Floats, starts: Ints, picks: Ints, gains: Floats, curiosity: float) -> Floats:
    """The slopes, by each move's liking, of the expected gain plus the choice's entropy."""
    choices = np.diff(starts)
    table = np.repeat(np.arange(len(choices)), choices)
    surprisal = -np.log(odds)
    entropy = np.bincount(table, odds * surprisal, len(choices)).astype(np.float32)
    errors: Floats = odds * (gains[table] - curiosity * (surprisal - entropy[table]))
    errors[picks[choices > 0]] -= gains[choices > 0]
    return errors[:, None]
