"""Many simulated matches, boiled down to the figures that the targets name."""

from collections.abc import Sequence
from functools import reduce
from operator import add
from typing import Any, NamedTuple

import numpy as np

from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.workshop.verdict import unfairness
from tools.compiling import compiled, size
from tools.deck import simulator
from tools.deck.players import GREEDY, choose, search
from tools.deck.simulator import HOUSE_RULES, OUTFIT_BITS, POSITION, TURNS, Position, Rules

MAX_GAP = DECK_SIZE + CHARACTERS * CHARACTER_POINTS
WHOLE_WIN = 12
"""Divides among any number of tied seats."""


class Tally(NamedTuple):
    """Shares are percentages."""

    seats: list[float]
    bare_turns: float
    gaps: list[int]
    """How many matches ended with each gap between the top and the bottom score."""
    claims: list[float]
    """How often each character is claimed, per match."""
    by_total: float
    """The captured cards that match by their total alone."""

    @property
    def unfairness(self) -> float:
        return unfairness(self.seats)

    @property
    def median_gap(self) -> int:
        return int(np.searchsorted(np.cumsum(self.gaps), sum(self.gaps) / 2))

    @property
    def mean_gap(self) -> float:
        return sum(gap * matches for gap, matches in enumerate(self.gaps)) / sum(self.gaps)

    @property
    def characters(self) -> float:
        return reduce(add, self.claims)  # sum() rounds differently from Python 3.12 on

    @property
    def character_parts(self) -> list[float]:
        return [100 * claims / (self.characters or 1) for claims in self.claims]


def tally(rules: Rules, styles: Sequence[int], deals: range) -> Tally:
    """One match for each deal, with one style for each seat."""
    if max(styles) > GREEDY and any(rules[option] for option in HOUSE_RULES):
        raise ValueError("The searching player knows only the default options.")
    wins, gaps, claims = (np.zeros(n, np.int64) for n in (len(styles), MAX_GAP + 1, CHARACTERS))
    at = np.zeros(1, POSITION)[0]
    bare, captured, by_total = _play(
        rules, at, np.array(styles), deals.start, deals.stop, wins, gaps, claims
    )
    return Tally(
        seats=(100 * wins / (WHOLE_WIN * len(deals))).tolist(),
        bare_turns=100 * bare / (TURNS * len(deals)),
        gaps=gaps.tolist(),
        claims=(claims / len(deals)).tolist(),
        by_total=100 * by_total / captured,
    )


def self_play(rules: Rules, style: int, deals: range) -> Tally:
    return tally(rules, [style] * rules["players"], deals)


def against_greedy(rules: Rules, style: int, deals: range) -> float:
    """A style's share of wins among greedy players. Each deal is played from every seat."""
    seats = range(rules["players"])
    line_ups = [[style if seat == hero else GREEDY for seat in seats] for hero in seats]
    return float(np.mean([tally(rules, line_ups[hero], deals).seats[hero] for hero in seats]))


@compiled
def _play(
    rules: Rules,
    at: Position,
    styles: Any,
    first: int,
    stop: int,
    wins: Any,
    gaps: Any,
    claims: Any,
) -> tuple[int, int, int]:
    bare_turns = captured = by_total = 0
    for seed in range(first, stop):
        simulator.reseed(at, seed)
        simulator.shuffle(at)
        simulator.set_table(rules, at)
        while at.turn < TURNS:
            bare_turns += at.table == 0
            style = styles[at.seat]
            card, taken = search(rules, at, style) if style > GREEDY else choose(rules, at, style)
            captured += size(taken)
            by_total += size(taken & rules.by_total[card])
            simulator.play(rules, at, card, taken)
        scores = at.scores[: rules.players]
        top, winners = scores.max(), 0
        for score in scores:
            winners += score == top
        for seat, score in enumerate(scores):
            wins[seat] += (score == top) * (WHOLE_WIN // winners)
        gaps[top - scores.min()] += 1
        for character in range(CHARACTERS):
            claims[character] += 1 - (at.unclaimed >> OUTFIT_BITS * character & 1)
    return bare_turns, captured, by_total
