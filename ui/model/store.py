"""Stored documents. Storage may be blocked, full or damaged; play goes on, and nothing is lost."""

import json
import zlib
from collections.abc import Callable, Generator, Mapping
from contextlib import suppress
from typing import Any, Protocol, TypeVar

from game.errors import Complaint, RecordError, quoted
from game.record import check_format, parse
from ui.kit.i18n import N_
from ui.model import kinds
from ui.model.shelf import JournalledShelf, Shelf, ShelfError

T = TypeVar("T")
Document = dict[str, Any]

ASIDE = kinds.ASIDE.prefix
HELD, HELD_OVER = "unsaved:", "unsaved-over:"
BLOCKED = N_("This browser blocks storage here, so matches won’t be saved.")
FULL = N_("Storage is full. Not saved: {things}. To make room, delete matches in Your record.")
UNREADABLE = N_("Something stored can’t be opened. It is kept aside, under Settings. {cause}")


class Noticeboard(Protocol):
    def post(self, notice: Complaint) -> None: ...
    def withdraw(self, notice: Complaint) -> None: ...


class Store:
    """Whatever the browser refuses is held back, and offered to it again with each write.

    If another tab has written to the same key meanwhile, the two versions are merged.
    `spare` is the tab's own storage, where what is held back outlasts a reload.
    """

    def __init__(
        self, shelf: Shelf | None, notices: Noticeboard, spare: Shelf | None = None
    ) -> None:
        self._shelf = None if shelf is None else JournalledShelf(shelf)
        self._spare = spare
        self._notices = notices
        self._warning: Complaint | None = None
        self._asked_to_persist = False
        self.unsaved: dict[str, str] = {}
        self._bases: dict[str, str | None] = {}
        """What was stored when each was held back: empty if nothing, None if that isn't known."""
        for held in spare.keys() if spare else ():
            if spare and held.startswith(HELD) and kinds.of(key := held.removeprefix(HELD)):
                self.unsaved[key] = spare.get(held) or ""
                self._bases[key] = spare.get(HELD_OVER + key)
        self.offer_unsaved()

    @property
    def is_blocked(self) -> bool:
        return self._shelf is None

    @property
    def may_expire(self) -> bool:
        return self._shelf is not None and self._shelf.may_expire()

    def get(self, key: str) -> str | None:
        if key in self.unsaved:
            self._reconcile(key)
        return self.unsaved[key] if key in self.unsaved else self._stored(key)

    def put(self, key: str, text: str) -> None:
        if kinds.of(key) is None:
            raise LookupError(f"{key!r} is of no kind in ui/model/kinds.py.")
        if key not in self.unsaved:
            self._bases[key] = self._stored(key) or ""
        self.unsaved[key] = text
        self.offer_unsaved()
        if key in self.unsaved:
            self._hold(key)

    def remove(self, key: str) -> None:
        self._release(key)
        if self._shelf is not None:
            self._shelf.remove(key)
        self.offer_unsaved()

    def offer_unsaved(self) -> None:
        """There may be room now."""
        for key in reversed([*self.unsaved]):
            if self._shelf is not None and (text := self.get(key)) and key in self.unsaved:
                with suppress(ShelfError):
                    self._shelf.put(key, text)
                    self._release(key)
        self._warn()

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

    def _stored(self, key: str) -> str | None:
        return None if self._shelf is None else self._shelf.get(key)

    def _reconcile(self, key: str) -> None:
        """Take in what another tab has done to a key since this one's write was held back."""
        here, base = self._stored(key) or "", self._bases[key]
        if here == base:
            return
        if here:
            self.unsaved[key] = merged(key, here, self.unsaved[key], here if base is None else base)
        self._bases[key] = here
        # A match may have been cleared away for having no move. Any other deletion was meant.
        is_deleted = bool(base) and not here and kinds.of(key) is not kinds.MATCH
        if is_deleted or self.unsaved[key] == here:
            self._release(key)
        else:
            self._hold(key)

    def _hold(self, key: str) -> None:
        if self._spare is not None:
            with suppress(ShelfError):
                self._spare.put(HELD + key, self.unsaved[key])
                self._spare.put(HELD_OVER + key, self._bases[key] or "")

    def _release(self, key: str) -> None:
        self._bases.pop(key, None)
        if self.unsaved.pop(key, None) is not None and self._spare is not None:
            self._spare.remove(HELD + key)
            self._spare.remove(HELD_OVER + key)

    def _warn(self) -> None:
        """Once, and again whenever something else is at stake."""
        lost = {kind.called: 0 for kind in map(kinds.of, self.unsaved) if kind and kind.called}
        full = Complaint(FULL, things=[Complaint(thing) for thing in lost])
        warning = (Complaint(BLOCKED) if self.is_blocked else full) if lost else None
        if str(warning) != str(self._warning):
            if self._warning:
                self._notices.withdraw(self._warning)
            if warning:
                self._notices.post(warning)
            self._warning = warning


def merged(key: str, here: str, arriving: str, base: str) -> str:
    """By the rule of the key's kind. What is here stays if it is damaged, or a newer version's."""
    if kind := kinds.of(key):
        with suppress(Complaint, LookupError, TypeError, AttributeError):
            ours, theirs = (document(parse(text), kind.format) for text in (here, arriving))
            kept = kind.merge(ours, theirs, document(parse(base), kind.format) if base else {})
            return here if kept == ours else arriving if kept == theirs else written(kept)
    return here


def written(stored: Document) -> str:
    return json.dumps(stored, separators=(",", ":"))


def document(value: object, newest: int) -> Document:
    if not isinstance(value, dict):
        raise not_a_document()
    check_format(field(value, "format", int), newest)
    return value


def field(source: Document, name: str, kind: type[T]) -> T:
    value = source.get(name)
    if type(value) is not kind:
        raise bad_field(name, value)
    return value


def not_a_document() -> RecordError:
    return RecordError("It is not in a form that Sette Colori writes.")


def bad_field(name: str, value: object) -> RecordError:
    return RecordError('Its "{name}" can’t be {value}.', name=name, value=quoted(value))
