"""A collection's best score, and where its jokers go to reach it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from game.errors import SetupError, quoted
from game.match import not_one_of, plain_int

COLOURS = ("lightblue", "green", "violet", "brown", "yellow", "orange", "red")
JOKERS = ("joker", "golden")
CARDS = (*COLOURS, "plus2", *JOKERS)
TABLES = {"easy": (0, 1, 3, 6, 10, 15, 21), "hard": (0, 1, 4, 8, 7, 6, 5)}
FULL_STACK = 6
COLOURS_THAT_COUNT = 3
PLUS2_POINTS = 2

Collection = Mapping[str, int]


class Stack(NamedTuple):
    colour: str
    cards: int
    jokers: int
    points: int
    """Negative for a colour that counts against its owner."""


def score(collection: Collection, table: str = "easy", colours: Sequence[str] = COLOURS) -> int:
    """The best score of a collection such as `{"red": 3, "joker": 1}`."""
    return unchecked_score(_checked(collection, table), table, colours)


def unchecked_score(collection: Collection, table: str, colours: Sequence[str]) -> int:
    """For a match's own collections, which every view scores."""
    counts = tuple(sorted([collection.get(colour, 0) for colour in colours]))
    points, _ = best_jokers(counts, _jokers(collection), table)
    return points + PLUS2_POINTS * collection.get("plus2", 0)


def gain(collection: Collection, cards: Iterable[str], table: str, colours: Sequence[str]) -> int:
    """What taking `cards` would add to a collection's score."""
    larger = dict(collection)
    for card in cards:
        larger[card] = larger.get(card, 0) + 1
    return score(larger, table, colours) - score(collection, table, colours)


def breakdown(
    collection: Collection, table: str = "easy", colours: Sequence[str] = COLOURS
) -> list[Stack]:
    """The stacks behind `score`, those that count first. The +2 cards are not among them."""
    collection = _checked(collection, table)
    held = sorted(colours, key=lambda colour: collection.get(colour, 0))
    counts = tuple(collection.get(colour, 0) for colour in held)
    _, joined = best_jokers(counts, _jokers(collection), table)
    stacks = [
        Stack(colour, cards, joined.count(place), _worth(cards + joined.count(place), table))
        for place, (colour, cards) in enumerate(zip(held, counts, strict=True))
        if cards or place in joined
    ]
    stacks.sort(key=lambda stack: (-stack.points, COLOURS.index(stack.colour)))
    against = [stack._replace(points=-stack.points) for stack in stacks[COLOURS_THAT_COUNT:]]
    return stacks[:COLOURS_THAT_COUNT] + against


@lru_cache(maxsize=1 << 14)
def best_jokers(counts: tuple[int, ...], jokers: int, table: str) -> tuple[int, tuple[int, ...]]:
    """The most these colour counts can score, and the index of the colour each joker joins."""
    # Colours with the same count are interchangeable, so only a few of each need trying.
    places = [i for i in range(len(counts)) if counts[i + 1 :].count(counts[i]) < jokers]
    alone = [_worth(cards, table) for cards in counts]

    def total(joined: tuple[int, ...]) -> int:
        values = alone[:]
        for i in joined:
            values[i] = _worth(counts[i] + joined.count(i), table)
        values.sort()
        return sum(values[-COLOURS_THAT_COUNT:]) - sum(values[:-COLOURS_THAT_COUNT])

    return max((total(joined), joined) for joined in combinations_with_replacement(places, jokers))


def _worth(cards: int, table: str) -> int:
    return TABLES[table][min(cards, FULL_STACK)]


def _jokers(collection: Collection) -> int:
    return collection.get("joker", 0) + collection.get("golden", 0)


def _checked(collection: Collection, table: str) -> Collection:
    if not isinstance(table, str) or table not in TABLES:
        raise not_one_of("table", table, tuple(TABLES))
    counts = {card: plain_int(count) for card, count in collection.items()}
    for card, count in counts.items():
        if card not in CARDS:
            raise not_one_of("card", card, CARDS)
        if type(count) is not int or count < 0:
            raise SetupError(
                "The count of {card} must be 0 or more, not {value}.",
                card=card,
                value=quoted(count),
            )
    return counts
