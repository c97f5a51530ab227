"""The greedy player of the published figures, and a scoring to check the engine's against."""

import random
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement

from game import View
from game.coloretto.bots import greedy as coloretto
from game.scarpe.bots import greedy as scarpe

COLOURS = ("lightblue", "green", "violet", "brown", "yellow", "orange", "red")
TABLES = {"easy": (0, 1, 3, 6, 10, 15, 21), "hard": (0, 1, 4, 8, 7, 6, 5)}


class Greedy:
    """Plays as `game.bot("greedy")`, but breaks all of its ties from one stream of chance."""

    def __init__(self, seed: int = 0) -> None:
        self.rng = random.Random(seed)

    def choose(self, view: View) -> str:
        choose = coloretto.choose if view["game"] == "coloretto" else scarpe.choose
        return choose(view, self.rng)  # type: ignore[arg-type]


@cache
def _best(counts: tuple[int, ...], jokers: int, table: str) -> int:
    totals = []
    for extra in combinations_with_replacement(range(len(counts)), jokers):
        values = sorted(TABLES[table][min(6, n + extra.count(i))] for i, n in enumerate(counts))
        totals.append(sum(values[-3:]) - sum(values[:-3]))
    return max(totals)


def score(
    collection: Mapping[str, int],
    table: str = "easy",
    extra: Sequence[str] = (),
    colours: Sequence[str] = COLOURS,
) -> int:
    """A Coloretto collection's score, with the `extra` cards added, by brute force."""

    def held(card: str) -> int:
        return collection.get(card, 0) + extra.count(card)

    counts = tuple(sorted(held(colour) for colour in colours))
    return _best(counts, held("joker") + held("golden"), table) + 2 * held("plus2")
