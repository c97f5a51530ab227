"""A deck with its title, as it is written in a file."""

import re
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from game.errors import RecordError, quoted
from game.record import check_format, clean_name, decode, parse
from game.scarpe import deck_code
from game.scarpe.workshop.drafts import Draft
from ui.games.scarpe import felt
from ui.model import decks
from ui.model.decks import FORMAT
from ui.model.store import Document, field, written

MAX_BYTES = 1_000_000
"""Drawings take up to 100 kB, which an editor's indentation and UTF-16 multiply."""


class OwnDeck(NamedTuple):
    title: str
    draft: Draft
    drawings: Mapping[str, str] = MappingProxyType({})
    """By subject: see `ui.games.scarpe.felt`."""

    def code(self) -> str:
        """Empty until the deck can be played."""
        return deck_code(self.draft.data()) if self.draft.is_playable else ""

    def name_or_code(self) -> str:
        return decks.name_or_code(self.code())

    def content(self) -> Document:
        return {
            "format": FORMAT,
            "title": self.title,
            **self.draft.data(),
            "drawings": dict(self.drawings),
        }

    def text(self) -> str:
        return written(self.content())

    def file_name(self) -> str:
        return "-".join(["deck", *re.findall(r"\w+", self.title.lower())]) + ".json"


def from_fields(fields: Document) -> OwnDeck:
    """Plain deck data, with no format or title, will do too."""
    check_format(field({"format": FORMAT} | fields, "format", int), FORMAT)
    title = field({"title": ""} | fields, "title", str)
    drawings = field({"drawings": {}} | fields, "drawings", dict)
    for subject, drawing in drawings.items():
        if not felt.is_drawing(subject, drawing):
            raise RecordError(
                "The deck’s drawing of {subject} is damaged.", subject=quoted(subject)
            )
    return OwnDeck(clean_name(title).strip(), Draft.checked(fields), drawings)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise RecordError(
            "This file is too large to be a deck: the limit is {kb} kB.", kb=MAX_BYTES // 1000
        )


def from_file(data: bytes) -> OwnDeck:
    try:
        fields = parse(decode(data))
    except RecordError as error:
        if "line" in error.fields:
            raise RecordError(
                "The deck is not valid JSON at line {line}, column {column}.", **error.fields
            ) from None
        fields = None
    if not isinstance(fields, dict):
        raise RecordError("This file is not a deck, or only part of one.")
    return from_fields(fields)
