"""Stored documents. Storage may be blocked, full or damaged; play goes on, and nothing is lost."""

import zlib
from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from game.errors import Complaint, RecordError, quoted
from game.record import check_format, parse
from ui.i18n import N_

T = TypeVar("T")
Document = dict[str, Any]

ASIDE = "aside:"
BLOCKED = N_("This browser blocks storage here, so matches won’t be saved.")
FULL = N_("Storage is full, so new moves and results aren’t being saved.")
UNREADABLE = N_("Something stored can’t be opened. It is kept aside, under Settings. {cause}")


class ShelfError(Exception):
    """The browser refused to store something."""


class Shelf(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...


class Store:
    """Whatever the shelf refuses is held in memory, and offered to it again with each write."""

    def __init__(self, shelf: Shelf | None, report: Callable[[Complaint], None]) -> None:
        self._shelf = shelf
        self._report = report
        self._warned = False
        self.unsaved: dict[str, str] = {}

    @property
    def is_blocked(self) -> bool:
        return self._shelf is None

    def get(self, key: str) -> str | None:
        if key in self.unsaved or self._shelf is None:
            return self.unsaved.get(key)
        return self._shelf.get(key)

    def put(self, key: str, text: str) -> None:
        self.unsaved[key] = text
        if self._shelf is None:
            self.warn_if_blocked()
            return
        try:
            for waiting in reversed(list(self.unsaved)):
                self._shelf.put(waiting, self.unsaved[waiting])
                del self.unsaved[waiting]
        except ShelfError:
            self._warn(FULL)

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if self._shelf is not None:
            self._shelf.remove(key)

    def items(self, prefix: str) -> dict[str, str]:
        keys = {*self.unsaved, *(self._shelf.keys() if self._shelf else ())}
        wanted = sorted(key for key in keys if key.startswith(prefix))
        return {key: text for key in wanted if (text := self.get(key)) is not None}

    def read(
        self,
        key: str,
        text: str,
        newest: int,
        build: Callable[[Document], T],
        asked_for: bool = False,
    ) -> T | None:
        """Build something from a stored text, or else keep the text aside.

        A failure is reported once, and again whenever the player has `asked_for` this very thing.
        """
        try:
            return build(document(parse(text), newest))
        except Complaint as cause:
            if self._keep_aside(key, text) or asked_for:
                self._report(Complaint(UNREADABLE, cause=cause))
            return None

    def warn_if_blocked(self) -> None:
        if self.is_blocked:
            self._warn(BLOCKED)

    def _keep_aside(self, key: str, text: str) -> bool:
        """Whether it is the first time."""
        # The original stays put, since a newer version in another tab may be using it.
        # The copy outlives any overwriting, and marks it as reported.
        copy = f"{ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"
        if is_new := self.get(copy) is None:
            self.put(copy, text)
        return is_new

    def _warn(self, trouble: str) -> None:
        if not self._warned:
            self._warned = True
            self._report(Complaint(trouble))


def document(value: object, newest: int) -> Document:
    if not isinstance(value, dict):
        raise RecordError("It is not in a form that Sette Colori writes.")
    check_format(field(value, "format", int), newest)
    return value


def field(source: Document, name: str, kind: type[T]) -> T:
    value = source.get(name)
    if type(value) is not kind:
        raise bad_field(name, value)
    return value


def bad_field(name: str, value: object) -> RecordError:
    return RecordError('Its "{name}" can’t be {value}.', name=name, value=quoted(value))
