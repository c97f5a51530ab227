"""Chances of winning, for the coach. Like the levels, they work from a view alone."""

from math import sqrt
from typing import NamedTuple

from game.chance import Chance
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.line_tester import Line, LineTester, lanes_per_line
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.view import ScarpeView

EFFORT = 4096
"""Playouts. Fewer save little time: a thousand lanes cost hardly more than eight."""
LARGEST_BATCH = 8192


class Estimate(NamedTuple):
    """A chance of winning, from 0 to 1, and its standard error."""

    chance: float
    error: float


def line_chances(
    view: ScarpeView, chance: Chance, lines: list[Line], effort: int = EFFORT
) -> list[list[Estimate]]:
    """Each seat's chance after each line, which must be legal whatever the hidden cards are."""
    runs, seats = max(1, -(-effort // LARGEST_BATCH)), range(view["players"])
    width = lanes_per_line(effort, runs * len(lines))
    tester = LineTester(Knowledge(view), chance, min(runs * width, LARGEST_BATCH))
    wins = [[0 for _ in seats] for _ in lines]
    for _ in range(runs):
        batch, blocks = tester.run(lines, width, [[PLAIN, habit_weights(view)] for _ in seats])
        for seat in seats:
            outcome = Outcome(batch, seat)
            for line, block in enumerate(blocks):
                wins[line][seat] += outcome.wins(block)
    return [[_estimate(won, runs * width) for won in line] for line in wins]


def _estimate(wins: int, playouts: int) -> Estimate:
    # One more win and one more loss keep the error above zero when the playouts all agree.
    cautious = (wins + WHOLE_WIN) / (WHOLE_WIN * (playouts + 2))
    return Estimate(wins / (WHOLE_WIN * playouts), sqrt(cautious * (1 - cautious) / playouts))
