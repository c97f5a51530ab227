"""Stored documents. Storage may be blocked, full or damaged; play goes on, and nothing is lost."""

import json
import zlib
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from game.errors import Complaint, RecordError, quoted
from game.record import check_format, parse
from ui.kit.i18n import N_
from ui.model.shelf import JournalledShelf, Shelf, ShelfError

T = TypeVar("T")
Document = dict[str, Any]

ASIDE = "aside:"
HELD = "unsaved:"
BLOCKED = N_("This browser blocks storage here, so matches won’t be saved.")
FULL = N_("Storage is full, so new moves and results aren’t being saved.")
UNREADABLE = N_("Something stored can’t be opened. It is kept aside, under Settings. {cause}")


class Noticeboard(Protocol):
    def post(self, notice: Complaint) -> None: ...
    def withdraw(self, notice: Complaint) -> None: ...


class Store:
    """Whatever the shelf refuses is held back, and offered to it again with each write.

    `spare` is the tab's own shelf, where what is held back outlasts a reload.
    """

    def __init__(
        self, shelf: Shelf | None, notices: Noticeboard, spare: Shelf | None = None
    ) -> None:
        self._shelf = None if shelf is None else JournalledShelf(shelf)
        self._spare = spare
        self._notices = notices
        self._warned = self._asked_to_persist = False
        held = (key for key in (spare.keys() if spare else ()) if key.startswith(HELD))
        self.unsaved = {key[len(HELD) :]: spare.get(key) or "" for key in held if spare}

    @property
    def is_blocked(self) -> bool:
        return self._shelf is None

    @property
    def may_expire(self) -> bool:
        return self._shelf is not None and self._shelf.may_expire()

    def get(self, key: str) -> str | None:
        if key in self.unsaved or self._shelf is None:
            return self.unsaved.get(key)
        return self._shelf.get(key)

    def put(self, key: str, text: str) -> None:
        self.unsaved[key] = text
        if not self._offer_unsaved():
            self._hold(key)

    def remove(self, key: str) -> None:
        self._release(key)
        if self._shelf is not None:
            self._shelf.remove(key)
        if self.unsaved or self._warned:  # there may be room now
            self._offer_unsaved()

    def adding(self, entries: Mapping[str, str], at_a_time: int) -> Generator[int, None, None]:
        """All or none: see `JournalledShelf.adding`. Nothing is held back."""
        if self._shelf is None:
            raise ShelfError
        return self._shelf.adding(entries, at_a_time)

    def take_tab_copy(self, link: str) -> str | None:
        """Format 1 kept a session in the tab too, and until its first move only there."""
        text = self._spare.get(link) if self._spare is not None else None
        if text and self._spare is not None:
            self._spare.remove(link)
        return text

    def ask_to_persist(self) -> None:
        """Now that there is something to keep, ask the browser not to clear it by itself."""
        if self._shelf is not None and not self._asked_to_persist:
            self._asked_to_persist = True
            self._shelf.persist()

    def keys(self, prefix: str) -> list[str]:
        keys = {*self.unsaved, *(self._shelf.keys() if self._shelf else ())}
        return sorted(key for key in keys if key.startswith(prefix))

    def items(self, prefix: str) -> dict[str, str]:
        return {key: text for key in self.keys(prefix) if (text := self.get(key)) is not None}

    def load(self, key: str, newest: int, build: Callable[[Document], T]) -> T | None:
        """`read` what is under this key, if anything is."""
        text = self.get(key)
        return None if text is None else self.read(key, text, newest, build)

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
                self._notices.post(Complaint(UNREADABLE, cause=cause))
            return None

    def _keep_aside(self, key: str, text: str) -> bool:
        """Whether it is the first time."""
        # The original stays put, since a newer version in another tab may be using it.
        # The copy outlives any overwriting, and marks it as reported.
        copy = f"{ASIDE}{key}:{zlib.crc32(text.encode(errors='replace')):08x}"
        if is_new := self.get(copy) is None:
            self.put(copy, text)
        return is_new

    def _offer_unsaved(self) -> bool:
        """Whether the shelf took it all."""
        if self._shelf is None:
            return False
        try:
            for waiting in reversed(list(self.unsaved)):
                self._shelf.put(waiting, self.unsaved[waiting])
                self._release(waiting)
        except ShelfError:
            return False
        self._notices.withdraw(Complaint(FULL))
        self._warned = False
        return True

    def _hold(self, key: str) -> None:
        if self._spare is not None and key in self.unsaved:
            with suppress(ShelfError):
                self._spare.put(HELD + key, self.unsaved[key])
        if not self._warned:
            self._warned = True
            self._notices.post(Complaint(BLOCKED if self.is_blocked else FULL))

    def _release(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if self._spare is not None:
            self._spare.remove(HELD + key)


def written(stored: Document) -> str:
    return json.dumps(stored, separators=(",", ":"))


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
