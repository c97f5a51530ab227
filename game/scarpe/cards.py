"""The decks, and what follows from their faces: totals, matches and outfits."""

import json
import pkgutil
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from game.errors import SetupError, quoted
from game.scarpe.code import decoded
from game.scarpe.faces import CHARACTERS as CHARACTERS
from game.scarpe.faces import COLOURS as COLOURS
from game.scarpe.faces import COUNTS as COUNTS
from game.scarpe.faces import DECK_SIZE as DECK_SIZE
from game.scarpe.faces import GARMENTS as GARMENTS
from game.scarpe.faces import QUARTERS as QUARTERS
from game.scarpe.faces import DeckData as DeckData

STANDARD_DECK = "arcobaleno"
DECKS = (STANDARD_DECK, "conta")
"""Records name their deck, so a released one is never changed or removed."""
DECKS_REMEMBERED = 16
"""The size of a cache by deck. There is no end to the decks that a program may try."""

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
        self.names: list[str] = data.get("names", [""] * len(self.outfits))
        """What the deck's maker called each character, if anything."""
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
    """The deck of that name or code, as fresh plain data. A card's id is its index."""
    name = _tidied(name)
    if name not in DECKS:
        return decoded(name)
    data: DeckData = json.loads(pkgutil.get_data("game.scarpe", f"decks/{name}.json") or b"")
    return data


@lru_cache(maxsize=DECKS_REMEMBERED)
def deck_named(name: str = STANDARD_DECK) -> Deck:
    """The deck of that name or code."""
    return Deck(deck(name))


def checked_deck(name: object) -> str:
    """A legal deck's name or code, in the one spelling that records and links use."""
    tidy = _tidied(name)
    deck_named(tidy)
    return tidy


def _tidied(name: object) -> str:
    tidy = "".join(name.split()).lower() if isinstance(name, str) else ""
    if tidy not in DECKS and not tidy[:1].isdigit():
        raise SetupError(
            "deck must be one of {allowed}, or a deck's code, not {value}.",
            allowed=", ".join(DECKS),
            value=quoted(name),
        )
    return tidy
