"""What a collection is likely to score in the end, and so what any cards are worth to it."""

from functools import lru_cache

from game.coloretto.bots.search import layout
from game.coloretto.bots.search.network import POINT, ProspectNet
from game.coloretto.bots.search.position import GOLDEN, JOKER, PLUS2, Setup, counts
from game.coloretto.rules import CHAMELEONS_PER_COLOUR
from game.coloretto.scoring import FULL_STACK, PLUS2_POINTS, best_jokers

_STACKS = [min(cards, FULL_STACK) for cards in range(CHAMELEONS_PER_COLOUR + 1)]
_INPUTS = [layout.STACK + 10 * stack for stack in _STACKS]
_SHAPES = [8**stack for stack in _STACKS]
"""A collection's shape is the sum of these: an octal digit counts its stacks of each height."""


class Prospect:
    """One player's collection. `score` and `expected` are in `POINT`s.

    `free` counts the cards that nobody holds. Without a net, in the last round, a collection is
    worth just its score.
    """

    def __init__(
        self, setup: Setup, held: int, free: list[int], net: ProspectNet | None, stage: int
    ) -> None:
        self._table, self._free, self._net = setup.table, free, net
        self._held = cards = counts(held)
        self._jokers = cards[JOKER] + cards[GOLDEN]
        self._shape = sum([_SHAPES[count] for count in cards[: setup.colours]])
        self._plus2_points = PLUS2_POINTS * POINT * cards[PLUS2]
        self.score = _stack_points(self._shape, self._jokers, self._table) + self._plus2_points
        self.expected = self.score
        if net:
            weights = net.weights
            self._joker_input = layout.JOKER_STACK + 4 * self._jokers + free[JOKER] + free[GOLDEN]
            stacks = [weights[_INPUTS[cards[c]] + free[c]] for c in range(setup.colours)]
            self._total = sum(stacks, weights[layout.STAGE + stage] + weights[self._joker_input])
            self.expected += net.growth(self._total)

    def gain(self, cards: int) -> int:
        """What ending the round with this heap would add to `expected`."""
        colours, plus2, jokers = _sorted_out(cards)
        held, shape = self._held, self._shape
        for colour, count in colours:
            shape += _SHAPES[held[colour] + count] - _SHAPES[held[colour]]
        points = _stack_points(shape, self._jokers + jokers, self._table)
        points += self._plus2_points + PLUS2_POINTS * POINT * plus2
        if net := self._net:
            total, weights = self._total, net.weights
            for colour, count in colours:
                mine, free = held[colour], self._free[colour]
                total += weights[_INPUTS[mine + count] + free - count]
                total -= weights[_INPUTS[mine] + free]
            if jokers:  # each is one more held and one fewer free
                total += weights[self._joker_input + 3 * jokers] - weights[self._joker_input]
            points += net.growth(total)
        return points - self.expected


@lru_cache(maxsize=1 << 13)
def score(heap: int, table: str, colours: int) -> int:
    """A collection's score as the rules count it."""
    cards = counts(heap)
    shape = sum([_SHAPES[count] for count in cards[:colours]])
    stacks = _stack_points(shape, cards[JOKER] + cards[GOLDEN], table) // POINT
    return stacks + PLUS2_POINTS * cards[PLUS2]


@lru_cache(maxsize=1 << 13)
def _stack_points(shape: int, jokers: int, table: str) -> int:
    heights = range(FULL_STACK + 1)
    stacks = tuple(height for height in heights for _ in range(shape >> 3 * height & 7))
    return POINT * best_jokers(stacks, jokers, table)[0]


@lru_cache(maxsize=1 << 9)
def _sorted_out(heap: int) -> tuple[tuple[tuple[int, int], ...], int, int]:
    """A heap's colours with their counts, its +2 cards and its jokers."""
    cards = counts(heap)
    colours = tuple((colour, count) for colour, count in enumerate(cards[:PLUS2]) if count)
    return colours, cards[PLUS2], cards[JOKER] + cards[GOLDEN]
