"""The player's own decks, as the rest of the page knows them.

A deck has an id, and its title is a label. A set-up, a save or a result holds the code of the
cards that were dealt, and in `own` a reference to the deck that they are a version of.
"""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from game.errors import Complaint
from game.record import clean_name, parse
from game.scarpe import DECKS, deck, deck_code
from game.scarpe.cards import CHARACTERS, DECK_SIZE, checked_deck
from ui.kit.i18n import _, isolated
from ui.model import deck_versions, kinds
from ui.model.setup import Setup
from ui.model.store import Document, Store, bad_field, document, field

PREFIX, FORMAT = kinds.DECK.prefix, kinds.DECK.format
DRAWN = "_drawn"
"""Ends the reference to a deck with drawings, so that a device without them can say so."""


class Shelved(NamedTuple):
    id: str
    title: str
    number: int
    """Tells decks apart while they have no title."""
    code: str
    """Empty while it can't be played."""
    versions: tuple[str, ...]
    drawings: Mapping[str, object]

    @property
    def reference(self) -> str:
        return self.id + DRAWN * bool(self.drawings)

    @property
    def cards(self) -> str:
        """What a match is dealt from."""
        return name_or_code(self.code)


_read: dict[str, tuple[str, Shelved | None]] = {}
"""By id, with the text that it was read from."""


def checked(stored: Document) -> Document:
    """In today's format, and of the right shape. The workshop checks what its cards show."""
    stored = deck_versions.upgraded(stored)
    for name, kind in {"title": str, "code": str, "number": int, "drawings": dict}.items():
        field(stored, name, kind)
    for name, length in {"cards": DECK_SIZE, "characters": CHARACTERS, "names": CHARACTERS}.items():
        if len(field(stored, name, list)) != length:
            raise bad_field(name, stored[name])
    for name, values, kind in (
        ("locked", field(stored, "locked", list), int),
        ("versions", field(stored, "versions", list), str),
        ("changed", field(stored, "changed", dict).values(), int),
    ):
        if any(type(value) is not kind for value in values):
            raise bad_field(name, stored[name])
    return stored


def shelved(store: Store) -> dict[str, Shelved]:
    """By id, the oldest first."""
    found = (find(store, key.removeprefix(PREFIX)) for key in store.keys(PREFIX))
    return {own.id: own for own in found if own}


def find(store: Store, reference: str) -> Shelved | None:
    deck_id = reference.removesuffix(DRAWN)
    text = store.get(PREFIX + deck_id)
    if text is None:
        return None
    if deck_id not in _read or _read[deck_id][0] != text:
        _read[deck_id] = text, _summary(deck_id, text)
    return _read[deck_id][1]


def source_of(store: Store, cards: str, own: str) -> Shelved | None:
    """The deck that these cards are a version of. Released saves and links have no `own`."""
    if own or cards in DECKS:
        return find(store, own) if own else None
    decks, mark = shelved(store).values(), deck_versions.fingerprint(cards)
    same = [found for found in decks if found.code == cards]
    return next(iter(same or [found for found in decks if mark in found.versions]), None)


def labels(store: Store) -> dict[str, str]:
    """What each deck is called, by id. No two are called the same."""
    called, alike = {}, Counter[str]()
    for own in shelved(store).values():
        label = own.title or untitled(own.number)
        alike[label] += 1
        called[own.id] = f"{label} ({alike[label]})" if alike[label] > 1 else label
    return called


def untitled(number: int) -> str:
    return _("My deck {number}", number=number) if number > 1 else _("My deck")


def title(store: Store, cards: str, own: str) -> str:
    """Of the deck that these cards came from, or empty if it isn't here."""
    source = source_of(store, cards, own)
    if source is None:
        return ""
    label = isolated(labels(store)[source.id])
    is_current = cards in (source.code, source.cards)
    return label if is_current else _("{title}, earlier cards", title=label)


def played_with(setup: Setup, cards: str, own: str = "") -> Setup:
    return setup._replace(materials={**setup.materials, "deck": cards}, own=own)


def as_shelved(store: Store, setup: Setup, usual: Mapping[str, str]) -> Setup:
    """With its deck as that is now, or with the usual one if it is gone or half drawn."""
    cards = setup.materials.get("deck")
    if cards is None or (cards in DECKS and not setup.own):
        return setup
    source = source_of(store, cards, setup.own)
    if source and source.code:
        with suppress(Complaint):  # a damaged code
            return played_with(setup, checked_deck(source.cards), source.reference)
    return played_with(setup, usual["deck"])


def name_or_code(code: str) -> str:
    """The name, if these are the cards of a deck that ships."""
    return _shipped().get(code, code)


@cache
def _shipped() -> dict[str, str]:
    return {deck_code(deck(name)): name for name in DECKS}


def _summary(deck_id: str, text: str) -> Shelved | None:
    with suppress(Complaint):  # the workshop is the one to report damage
        stored = checked(document(parse(text), FORMAT))
        label, versions = clean_name(stored["title"]).strip(), tuple(stored["versions"])
        return Shelved(
            deck_id, label, stored["number"], stored["code"], versions, stored["drawings"]
        )
    return None
