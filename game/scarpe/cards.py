"""The decks, and what follows from their faces: totals, matches and outfits."""

import json
import pkgutil
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from game.match import not_one_of

GARMENTS = ("shoes", "socks", "trousers", "shirt", "tie", "jacket", "hat")
COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet")
COUNTS = range(1, 8)
DECK_SIZE = 52
QUARTERS = 4
CHARACTERS = 4

STANDARD_DECK = "arcobaleno"
DECKS = (STANDARD_DECK,)
"""Records name their deck, so a released one is never changed or removed."""

DeckData = dict[str, Any]
Item = tuple[str, str]
"""A garment and its colour."""


class Quarter(NamedTuple):
    garment: str
    colour: str
    copies: int


class Deck:
    def __init__(self, data: DeckData) -> None:
        self.cards = [
            tuple(Quarter(q["garment"], q["colour"], q["count"]) for q in card)
            for card in data["cards"]
        ]
        self.outfits: list[tuple[Item, ...]] = [
            tuple((garment, outfit[garment]) for garment in GARMENTS)
            for outfit in data["characters"]
        ]
        self.totals = [sum(quarter.copies for quarter in card) for card in self.cards]
        self.items = [frozenset((q.garment, q.colour) for q in card) for card in self.cards]
        ids = range(len(self.cards))
        self.matches = [frozenset(b for b in ids if self._match(a, b)) for a in ids]

    def wardrobe(self, cards: Iterable[int]) -> set[Item]:
        """Every item on these cards."""
        return {item for card in cards for item in self.items[card]}

    def _match(self, a: int, b: int) -> bool:
        same_total = self.totals[a] == self.totals[b]
        return a != b and (same_total or not self.items[a].isdisjoint(self.items[b]))


def deck(name: str = STANDARD_DECK) -> DeckData:
    """A deck as fresh plain data: its `cards`, whose ids are their indexes, and `characters`."""
    if name not in DECKS:
        raise not_one_of("deck", name, DECKS)
    data: DeckData = json.loads(pkgutil.get_data("game.scarpe", f"decks/{name}.json") or b"")
    return data


@cache
def deck_named(name: str = STANDARD_DECK) -> Deck:
    return Deck(deck(name))
