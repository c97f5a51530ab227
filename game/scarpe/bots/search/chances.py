"""Chances of winning, for the coach. Like the levels, they work from a view alone."""

from math import sqrt
from typing import NamedTuple

from game.chance import Chance
from game.match import View
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.trials import Line, Trials, share

EFFORT = 4096
"""Playouts. Fewer save little time: a thousand lanes cost hardly more than eight."""
LARGEST_CROWD = 8192


class Estimate(NamedTuple):
    """A chance of winning, from 0 to 1, and its standard error."""

    chance: float
    error: float


def line_chances(
    view: View, chance: Chance, lines: list[Line], effort: int = EFFORT
) -> list[list[Estimate]]:
    """Each seat's chance after each line, which must be legal whatever the hidden cards are."""
    runs, seats = max(1, -(-effort // LARGEST_CROWD)), range(view["players"])
    width = share(effort, runs * len(lines))
    trials = Trials(Knowledge(view), chance, min(runs * width, LARGEST_CROWD))
    wins = [[0 for _ in seats] for _ in lines]
    for _ in range(runs):
        crowd, blocks = trials.run(lines, width, [[PLAIN, habit_weights(view)] for _ in seats])
        for seat in seats:
            outcome = Outcome(crowd, seat)
            for line, block in enumerate(blocks):
                wins[line][seat] += outcome.wins(block)
    return [[_estimate(won, runs * width) for won in line] for line in wins]


def _estimate(wins: int, playouts: int) -> Estimate:
    # One more win and one more loss keep the error above zero when the playouts all agree.
    cautious = (wins + WHOLE_WIN) / (WHOLE_WIN * (playouts + 2))
    return Estimate(wins / (WHOLE_WIN * playouts), sqrt(cautious * (1 - cautious) / playouts))
