"""Playing a crowd of matches to the end, each seat by its habits."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.chance import Chance
from game.scarpe.bots.search.crowd import Cards, Crowd
from game.scarpe.bots.search.lanes import (
    Lanes,
    Numbers,
    Row,
    anywhere,
    first,
    highest,
    weighted_sum,
)
from game.scarpe.bots.search.learned import Weights
from game.scarpe.bots.search.traits import Turn

WHIM = "whim"
"""A trait that is only luck, from 0 to 3."""


class Habits(NamedTuple):
    """A way of choosing cards, and the lanes where it applies. Several in one lane add up."""

    weights: Weights
    lanes: Lanes


class Orders(NamedTuple):
    """The cards that must be played on a turn, and those that they must take, in some lanes."""

    played: Cards
    taken: Cards


class Playout:
    def __init__(self, crowd: Crowd, tosses: Row, chance: Chance) -> None:
        """There must be a toss for each card of the deck, or more."""
        self.crowd = crowd
        self._tosses = tosses
        self._chance = chance

    def finish(self, habits: Sequence[Sequence[Habits]], script: Sequence[Orders] = ()) -> None:
        """`habits` are by seat, and the `script` is by turn."""
        for orders in script:
            self.step(habits[self.crowd.seat], orders)
        while self.crowd.turns_left:
            self.step(habits[self.crowd.seat], Orders({}, {}))

    def step(self, habits: Sequence[Habits], orders: Orders) -> None:
        crowd, turn = self.crowd, Turn(self.crowd)
        played = self._pick(turn.legal, orders.played, self._terms(turn, habits))
        taken = crowd.matched_by(played)
        if crowd.options["capture"] == "one":
            taken = self._pick(taken, orders.taken, self._prizes(turn, list(taken)))
        crowd.deny(turn.matches_table, turn.laying)
        crowd.play(played, taken)

    def _pick(self, legal: Cards, ordered: Cards, terms: Iterator[tuple[int, Row]]) -> Cards:
        """One card a lane: the one ordered, or else the best by its terms."""
        everywhere, cards, among = self.crowd.everywhere, list(legal), list(legal.values())
        if ordered:
            free = everywhere ^ anywhere(ordered.values())
            among = [lanes & free | ordered.get(card, 0) for card, lanes in legal.items()]
        if len(cards) > 1 and anywhere(ordered.values()) != everywhere:
            among = highest(self._whim(cards) + weighted_sum(terms), among, everywhere)
            among = first(among, self._chance.below(len(cards)), everywhere)
        return {card: lanes for card, lanes in zip(cards, among, strict=True) if lanes}

    def _terms(self, turn: Turn, habits: Sequence[Habits]) -> Iterator[tuple[int, Row]]:
        for weights, where in habits:
            for phase, lanes in (("capture", turn.capturing & where), ("lay", turn.laying & where)):
                for name, weight in weights.get(phase, {}).items() if lanes else ():
                    trait = self._whim(turn.cards) if name == WHIM else turn.trait(name)
                    for place, digit in enumerate(trait):
                        if weight > 0:
                            yield weight << place, [lanes & fact for fact in digit]
                        else:  # a penalty for having it is a reward for lacking it
                            yield -weight << place, [lanes ^ lanes & fact for fact in digit]

    @staticmethod
    def _prizes(turn: Turn, table: list[int]) -> Iterator[tuple[int, Row]]:
        for place, digit in enumerate(turn.wanted_on(table, turn.crowd.seat)):
            yield 1 << place, digit

    def _whim(self, cards: list[int]) -> Numbers:
        starts = [self._chance.below(len(self._tosses)) for _ in range(2)]
        return [[self._tosses[start - card] for card in cards] for start in starts]
