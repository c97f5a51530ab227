"""The limits that the rules put on a deck."""

from collections.abc import Iterator, Sequence
from itertools import product

from game.scarpe.cards import CHARACTERS, COLOURS, COUNTS, DECK_SIZE, GARMENTS, QUARTERS, DeckData

ALLOWED: dict[str, Sequence[object]] = {"garment": GARMENTS, "colour": COLOURS, "count": COUNTS}


def broken_limits(deck: DeckData) -> list[str]:
    """One sentence for each limit that the deck breaks; none for a legal deck."""
    return [*_card_faults(deck), *_coverage_faults(deck), *_character_faults(deck)]


def _card_faults(deck: DeckData) -> Iterator[str]:
    if len(deck["cards"]) != DECK_SIZE:
        yield f"The deck has {len(deck['cards'])} cards, not {DECK_SIZE}."
    for card_id, card in enumerate(deck["cards"]):
        if len(card) != QUARTERS:
            yield f"Card {card_id} has {len(card)} quarters, not {QUARTERS}."
        for trait, allowed in ALLOWED.items():
            values = [quarter[trait] for quarter in card]
            if len(set(values)) < len(values):
                yield f"Card {card_id} repeats a {trait}."
            for value in values:
                if value not in allowed:
                    yield f"Card {card_id} has an unknown {trait}, {value!r}."


def _coverage_faults(deck: DeckData) -> Iterator[str]:
    quarters = [quarter for card in deck["cards"] for quarter in card]
    items = {(quarter["garment"], quarter["colour"]) for quarter in quarters}
    for garment, colour in product(GARMENTS, COLOURS):
        if (garment, colour) not in items:
            yield f"No card shows the {colour} {garment}."
    for count in COUNTS:
        if all(quarter["count"] != count for quarter in quarters):
            yield f"No quarter has a count of {count}."


def _character_faults(deck: DeckData) -> Iterator[str]:
    if len(deck["characters"]) != CHARACTERS:
        yield f"The deck has {len(deck['characters'])} characters, not {CHARACTERS}."
    worn: set[tuple[str, str]] = set()
    for number, outfit in enumerate(deck["characters"]):
        if sorted(outfit) != sorted(GARMENTS):
            yield f"Character {number} doesn't wear the seven garments."
        if sorted(outfit.values()) != sorted(COLOURS):
            yield f"Character {number} doesn't wear the seven colours."
        for garment, colour in sorted(worn.intersection(outfit.items())):
            yield f"Two characters wear the {colour} {garment}."
        worn.update(outfit.items())
