"""What a device stores of a table. docs/storage.md describes it."""

import json
from typing import NamedTuple, Self

from ui.features.together.inviting import Ticket, setup_of
from ui.features.together.protocol.invitation import read_code
from ui.features.together.protocol.room import Kept
from ui.model import kinds, profiles
from ui.model.store import Document, Store, bad_field, field
from ui.shell.companion import PREFIX

FORMAT = kinds.TABLE.format
GUEST, WATCHER, CARRIED = "guest", "watcher", "carried"


class Progress(NamedTuple):
    """Where this device's player has got to, which no other device needs to know."""

    profile: str = profiles.FIRST
    """Whose results they are."""
    match: int = 0
    """Which match of the series they are looking at."""
    is_listed: bool = True
    """Until they have seen the end, or left."""
    has_declined: bool = False
    """A rematch."""
    counted: str = ""
    """A checksum of the ending that is among their results."""
    began: int = 0
    came_as: str = ""
    """`GUEST`, `WATCHER` or `CARRIED`, by the link that brought them."""
    name: str = ""
    """The one that a guest gave."""
    is_shared: bool = False
    """Whether their seat may be on another device too."""


class Stored(NamedTuple):
    ticket: Ticket
    saved: int
    progress: Progress
    is_needed: bool
    joining_as: str | None
    letters: list[Kept]

    @classmethod
    def read(cls, store: Store, table_id: str) -> Self | None:
        text = store.get(PREFIX + table_id)
        return store.read(PREFIX + table_id, text, FORMAT, cls._from_document) if text else None

    def to_text(self) -> str:
        document = {
            "format": FORMAT,
            "code": self.ticket.invitation.code(self.ticket.seat_secret),
            "saved": self.saved,
            **self.progress._asdict(),
            "is_needed": self.is_needed,
            "joining_as": self.joining_as,
            "letters": self.letters,
        }
        return json.dumps(document, separators=(",", ":"))

    @classmethod
    def _from_document(cls, document: Document) -> Self:
        ticket = Ticket(*read_code(field(document, "code", str)))
        setup_of(ticket.invitation)
        if not ticket.seat_secret:
            raise bad_field("code", document["code"])
        letters = field(document, "letters", list)
        if not all(type(one) is list and [*map(type, one)] == [str, bool] for one in letters):
            raise bad_field("letters", letters)
        document = {"began": 0, "came_as": "", "name": "", "is_shared": False} | document
        progress = Progress(
            field(document, "profile", str),
            max(0, field(document, "match", int)),
            field(document, "is_listed", bool),
            field(document, "has_declined", bool),
            field(document, "counted", str),
            field(document, "began", int),
            field(document, "came_as", str),
            field(document, "name", str),
            field(document, "is_shared", bool),
        )
        name = None if document.get("joining_as") is None else field(document, "joining_as", str)
        saved, is_needed = field(document, "saved", int), field(document, "is_needed", bool)
        return cls(ticket, saved, progress, is_needed, name, [*map(tuple, letters)])
