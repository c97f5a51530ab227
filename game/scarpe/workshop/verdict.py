"""What many matches with a deck came to, and what to call that."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

MATCHES = 3000
"""At each size of table. A seat's share is then known to within 1.8 points, 19 times in 20."""
FAIR_SEATS = 5
UNEVEN_SEATS = 10
"""Points from an equal share, up to which a deck is fair, and then only uneven."""
CLOSE_GAP = 35

FINISHING_STEPS = 6
IMPROVING_STEPS = 24
FRESH_STARTS = 12
"""So many of those build a deck anew, and the rest make small changes to the best."""

Verdict = Literal["fair", "lopsided", "uneven", "unfair"]


class Trial(NamedTuple):
    """Greedy players, at a table of one size."""

    seats: list[float]
    """Each seat's percentage of the wins."""
    gap: int
    """The median gap between the top and the bottom score."""
    characters: float
    """How many are claimed in a match."""


def unfairness(seats: Sequence[float]) -> float:
    """How far the most uneven seat is from an equal share."""
    return max(abs(share - 100 / len(seats)) for share in seats)


def over(value: float, limit: float) -> float:
    return max(0, value - limit)


def least_fair(trials: Sequence[Trial]) -> Trial:
    return max(trials, key=lambda trial: unfairness(trial.seats))


def verdict(trials: Sequence[Trial]) -> Verdict:
    """`trials` are for two, three and four players. A lopsided deck has even seats and routs."""
    worst = unfairness(least_fair(trials).seats)
    if worst > FAIR_SEATS:
        return "unfair" if worst > UNEVEN_SEATS else "uneven"
    return "lopsided" if trials[0].gap > CLOSE_GAP else "fair"


def loss(trials: Sequence[Trial]) -> float:
    """Lower is better: even seats above all, then close scores and characters that get claimed."""
    seats = [unfairness(trial.seats) for trial in trials]
    routs, unclaimed = over(trials[0].gap, 24), over(1, trials[-1].characters)
    return max(seats) + sum(seats) / len(seats) + 0.3 * routs + 3 * unclaimed
