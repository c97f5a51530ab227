"""The limits that the rules put on a deck."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any

from game.errors import Complaint, SetupError, quoted
from game.match import plain_int
from game.scarpe.faces import CHARACTERS, COLOURS, COUNTS, DECK_SIZE, GARMENTS, QUARTERS

ALLOWED: dict[str, Sequence[object]] = {"garment": GARMENTS, "colour": COLOURS, "count": COUNTS}
NAME_LETTERS = 20
"""In any script, four such names still fit in a deck's code."""


def broken_limits(deck: object) -> list[str]:
    """One sentence for each limit that the deck breaks; none for a legal deck.

    Cards and characters are numbered from 1, as in the workshop.
    """
    return [str(fault) for fault in faults(deck)]


def faults(deck: object, unfinished: bool = False) -> Iterator[SetupError]:
    """The same, in a form that can be translated. `deck` may be anything at all.

    In an `unfinished` one, a quarter may be None, and items, counts and clothes may be missing.
    """
    if not (isinstance(deck, dict) and _is_list(deck.get("cards"), deck.get("characters"))):
        yield SetupError('A deck must have a list of "cards" and a list of "characters".')
        return
    if len(deck["cards"]) != DECK_SIZE:
        yield SetupError(
            "The deck has {count} cards, not {needed}.", count=len(deck["cards"]), needed=DECK_SIZE
        )
    for card, quarters in enumerate(deck["cards"], start=1):
        yield from _card_faults(card, quarters, unfinished)
    if not unfinished:
        yield from _coverage_faults(deck["cards"])
    yield from _character_faults(deck["characters"], unfinished)
    yield from _name_faults(deck.get("names", [""] * CHARACTERS))


def fitted_name(name: str) -> str:
    """As much of a character's name as a deck can carry."""
    return "".join(filter(str.isprintable, name))[:NAME_LETTERS]


def _card_faults(card: int, quarters: Any, unfinished: bool) -> Iterator[SetupError]:
    drawn = quarters
    if unfinished and _is_list(quarters):
        drawn = [quarter for quarter in quarters if quarter is not None]
    if not _is_drawn(drawn):
        yield SetupError(
            "Card {card} must be a list of quarters, each with a garment, a colour and a count.",
            card=card,
        )
        return
    if len(quarters) != QUARTERS:
        yield SetupError(
            "Card {card} has {count} quarters, not {needed}.",
            card=card,
            count=len(quarters),
            needed=QUARTERS,
        )
    for trait, allowed in ALLOWED.items():
        known = []
        for value in (plain_int(quarter[trait]) for quarter in drawn):
            if type(value) is type(allowed[0]) and value in allowed:
                known.append(value)
            else:
                yield _unknown(card, trait, quoted(value))
        if len(set(known)) < len(known):
            yield _repeated(card, trait)


def _unknown(card: int, trait: str, value: str) -> SetupError:
    return {
        "garment": SetupError(
            "Card {card} has an unknown garment, {value}.", card=card, value=value
        ),
        "colour": SetupError("Card {card} has an unknown colour, {value}.", card=card, value=value),
        "count": SetupError("Card {card} has an unknown count, {value}.", card=card, value=value),
    }[trait]


def _repeated(card: int, trait: str) -> SetupError:
    return {
        "garment": SetupError("Card {card} repeats a garment.", card=card),
        "colour": SetupError("Card {card} repeats a colour.", card=card),
        "count": SetupError("Card {card} repeats a count.", card=card),
    }[trait]


def _coverage_faults(cards: Sequence[Any]) -> Iterator[SetupError]:
    quarters = [quarter for card in cards if _is_drawn(card) for quarter in card]
    items = [(quarter["garment"], quarter["colour"]) for quarter in quarters]
    for garment, colour in product(GARMENTS, COLOURS):
        if (garment, colour) not in items:
            yield SetupError("No card shows the {item}.", item=_item(garment, colour))
    for count in COUNTS:
        if all(quarter["count"] != count for quarter in quarters):
            yield SetupError("No quarter has a count of {count}.", count=count)


def _character_faults(outfits: Sequence[Any], unfinished: bool) -> Iterator[SetupError]:
    if len(outfits) != CHARACTERS:
        yield SetupError(
            "The deck has {count} characters, not {needed}.", count=len(outfits), needed=CHARACTERS
        )
    worn: set[tuple[str, str]] = set()
    for character, given in enumerate(outfits, start=1):
        outfit = given if isinstance(given, dict) else {}
        items = {(g, outfit[g]) for g in GARMENTS if outfit.get(g) in COLOURS}
        needed = len(outfit if unfinished and outfit is given else GARMENTS)
        if not set(outfit) <= set(GARMENTS) or len(outfit) != needed:
            yield SetupError(
                "Character {character} doesn't wear the seven garments.", character=character
            )
        if len({colour for _, colour in items}) != needed:
            yield SetupError(
                "Character {character} doesn't wear the seven colours.", character=character
            )
        for garment, colour in sorted(worn & items):
            yield SetupError("Two characters wear the {item}.", item=_item(garment, colour))
        worn |= items


def _name_faults(names: Any) -> Iterator[SetupError]:
    if not _is_list(names) or len(names) != CHARACTERS:
        yield SetupError('A deck\'s "names" must be one for each character.')
        return
    for character, name in enumerate(names, start=1):
        if not isinstance(name, str) or name != fitted_name(name):
            yield SetupError(
                "The name of character {character} must be a line of up to {most} plain letters.",
                character=character,
                most=NAME_LETTERS,
            )


def _item(garment: str, colour: str) -> Complaint:
    """Nested like this, an item's name is translated too."""
    return Complaint(f"{colour} {garment}")


def _is_drawn(card: Any) -> bool:
    return _is_list(card) and all(
        isinstance(quarter, dict) and quarter.keys() >= ALLOWED.keys() for quarter in card
    )


def _is_list(*values: object) -> bool:
    return all(isinstance(value, list | tuple) for value in values)
