"""What each shipped deck was searched for, and with how much effort.

A shortfall is in points. The aims are stricter than the targets, and those most often missed go
first, because the search stops adding up once a draft is beaten.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.scarpe.workshop.verdict import over
from tools.deck.drafts import CHANGES, Change, Draft, change_family
from tools.deck.players import GREEDY, RANDOM
from tools.deck.tally import self_play


class Round(NamedTuple):
    climbers: int
    steps: int
    deals: int
    """For each measurement in a step."""
    searched_deals: int
    """For each measurement of searching play, after the climb."""
    skill_weight: float
    """It rises, because the surest way to even seats and close scores is a game of pure luck."""


class Aim(NamedTuple):
    shortfalls: Callable[[Draft, range], Iterator[float]]
    changes: Sequence[Change]
    rounds: Sequence[Round]
    seed: int = 1


def _even_and_close(draft: Draft, deals: range) -> Iterator[float]:
    duel = draft.rules(2)
    greedy = self_play(duel, GREEDY, deals)
    # The better two people play, the more the last turn is worth, so the first seat gets a lead.
    yield 0.7 * abs(greedy.seats[0] - 52)
    yield over(greedy.mean_gap, 18) + over(greedy.bare_turns, 17)
    yield 0.4 * over(50, self_play(duel, RANDOM, deals).seats[0])
    for players in (3, 4):
        greedy = self_play(draft.rules(players), GREEDY, deals)
        yield over(greedy.unfairness, 1.5) + over(greedy.bare_turns, 17)
    yield 20 * over(1.15, greedy.characters)
    for players in (3, 4):
        yield 0.5 * over(self_play(draft.rules(players), RANDOM, deals).unfairness, 4)


def _counting_matters(draft: Draft, deals: range) -> Iterator[float]:
    greedy = self_play(draft.rules(2), GREEDY, deals)
    yield over(greedy.mean_gap, 23) + 1.5 * over(greedy.unfairness, 1.5)
    yield 1.5 * over(28, greedy.by_total)
    for players in (3, 4):
        greedy = self_play(draft.rules(players), GREEDY, deals)
        yield 1.5 * over(greedy.unfairness, 2)
    yield 12 * over(1.2, greedy.characters)
    yield 1.5 * over(27, greedy.by_total)


AIMS = {
    "arcobaleno": Aim(
        _even_and_close,
        CHANGES,
        (
            Round(climbers=22, steps=1000, deals=1000, searched_deals=0, skill_weight=0),
            Round(climbers=10, steps=1000, deals=3000, searched_deals=400, skill_weight=0.3),
            Round(climbers=3, steps=0, deals=3000, searched_deals=400, skill_weight=1),
        ),
    ),
    "conta": Aim(
        _counting_matters,
        (*CHANGES, change_family),
        (
            Round(climbers=64, steps=1000, deals=600, searched_deals=0, skill_weight=0),
            Round(climbers=16, steps=2500, deals=2000, searched_deals=0, skill_weight=0),
            Round(climbers=6, steps=2000, deals=6000, searched_deals=400, skill_weight=0.1),
            Round(climbers=2, steps=0, deals=20_000, searched_deals=0, skill_weight=0),
        ),
    ),
}
