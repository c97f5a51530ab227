"""Decks as the game reads them: garments, colours and counts on every card."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from game.chance import Chance
from game.scarpe.cards import CHARACTERS, COLOURS, DECK_SIZE, GARMENTS, QUARTERS, DeckData
from game.scarpe.limits import ALLOWED, broken_limits
from game.scarpe.workshop.labels import COUNT_SETS, TOTALS
from tools.deck.drafts import FAIR_ITEM_USE, FAIR_TRAIT_USE, SIDE, Draft

Face = list[dict[str, Any]]

COUNTINGS = 2000
"""How many ways of filling in the counts are compared."""


def finished(draft: Draft, chance: Chance) -> DeckData:
    """The draft with the evenest counts found. Ids rise with the total."""
    outfits = [dict(map(_named, sorted(outfit))) for outfit in draft.all_outfits()]
    decks = ({"cards": _counted(draft, chance), "characters": outfits} for _ in range(COUNTINGS))
    return min(
        (deck for deck in decks if not any(unfair_uses(deck))),
        key=lambda deck: sum(use * use for use in uses(deck, "count").values()),
    )


def unfair_uses(deck: DeckData) -> Iterator[str]:
    """One sentence for each thing that is too rare or too common."""
    if len({frozenset(tuple(q.values()) for q in card) for card in deck["cards"]}) < DECK_SIZE:
        yield "Two cards have the same face."
    for trait, values in ALLOWED.items():
        cards_with = uses(deck, trait)
        for value in values:
            if cards_with[value,] not in FAIR_TRAIT_USE:
                yield f"The {trait} {value} is on {cards_with[value,]} cards."
    for (garment, colour), cards in uses(deck, "garment", "colour").items():
        if cards not in FAIR_ITEM_USE:
            yield f"The {colour} {garment} is on {cards} cards."


def uses(deck: DeckData, *traits: str) -> Counter[tuple[object, ...]]:
    """On how many cards each combination of these traits is."""
    return Counter(tuple(q[trait] for trait in traits) for card in deck["cards"] for q in card)


def random_deck(chance: Chance) -> DeckData:
    """What comes of drawing any cards within the rules' limits."""
    colours = chance.shuffled(COLOURS)
    outfits = [
        dict(zip(GARMENTS, colours[turn:] + colours[:turn], strict=True))
        for turn in range(CHARACTERS)
    ]
    while True:
        cards = [
            _face(zip(*(chance.shuffled(of)[:QUARTERS] for of in ALLOWED.values()), strict=True))
            for _ in range(DECK_SIZE)
        ]
        deck = {"cards": cards, "characters": outfits}
        if not broken_limits(deck):
            return deck


def as_text(deck: DeckData) -> str:
    """JSON with a card, or a character, on each line."""

    def lines(entries: list[Any]) -> str:
        return ",\n".join(json.dumps(entry, separators=(",", ":")) for entry in entries)

    return (
        f'{{"cards":[\n{lines(deck["cards"])}\n],"characters":[\n{lines(deck["characters"])}\n]}}\n'
    )


def _counted(draft: Draft, chance: Chance) -> list[Face]:
    totals = chance.shuffled(TOTALS)
    faces = []
    for total, items in sorted(
        (totals[group], sorted(items)) for items, group in draft.all_cards()
    ):
        counts = chance.shuffled(chance.choice([c for c in COUNT_SETS if sum(c) == total]))
        head_to_foot = map(_named, reversed(items))
        faces.append(_face((*item, n) for item, n in zip(head_to_foot, counts, strict=True)))
    return faces


def _face(quarters: Iterable[tuple[object, ...]]) -> Face:
    return [dict(zip(ALLOWED, quarter, strict=True)) for quarter in quarters]


def _named(item: int) -> tuple[str, str]:
    return GARMENTS[item // SIDE], COLOURS[item % SIDE]
