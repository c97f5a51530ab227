"""A browser's storage, and writing many things to it as one."""

import time
from collections.abc import Generator, Mapping
from typing import Protocol

JOURNAL = "journal"
ABANDONED_AFTER_SECONDS = 60


class ShelfError(Exception):
    """The browser refused to store something."""


class Interrupted(Exception):
    """Another tab took back what this one was in the middle of adding."""


class Shelf(Protocol):
    def get(self, key: str) -> str | None: ...
    def put(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> list[str]: ...
    def persist(self) -> None: ...

    def may_expire(self) -> bool:
        """Whether this browser erases a site's storage after a week without a visit."""


class JournalledShelf:
    """`localStorage` has no transactions, so the keys being added are first listed in a journal.

    No tab sees a listed key, and removing the journal reveals them all at once. If the tab that
    wrote it dies, another takes them back.
    """

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._journal, self._listed = "", frozenset[str]()
        begun = (shelf.get(JOURNAL) or "").partition("\n")[0]
        if begun.isdecimal() and abs(time.time() - int(begun) / 1e6) > ABANDONED_AFTER_SECONDS:
            self._take_back()

    def get(self, key: str) -> str | None:
        return None if key in self._hidden() else self._shelf.get(key)

    def put(self, key: str, text: str) -> None:
        if key in self._hidden():
            self._take_back()
        self._shelf.put(key, text)

    def remove(self, key: str) -> None:
        self._shelf.remove(key)

    def keys(self) -> list[str]:
        keys, hidden = self._shelf.keys(), self._hidden()
        return [key for key in keys if key not in hidden and key != JOURNAL]

    def persist(self) -> None:
        self._shelf.persist()

    def may_expire(self) -> bool:
        return self._shelf.may_expire()

    def adding(self, entries: Mapping[str, str], at_a_time: int) -> Generator[int, None, None]:
        """Add keys that aren't there, yielding how many so far. If it stops short, none is."""
        self._take_back()
        journal = "\n".join([str(time.time_ns() // 1000), *entries])
        self._shelf.put(JOURNAL, journal)
        try:
            for done, (key, text) in enumerate(entries.items(), start=1):
                self._shelf.put(key, text)
                if done % at_a_time == 0:
                    yield done
                    if self._shelf.get(JOURNAL) != journal:
                        raise Interrupted
            self._shelf.remove(JOURNAL)
        finally:
            if self._shelf.get(JOURNAL) == journal:
                self._take_back()

    def _hidden(self) -> frozenset[str]:
        journal = self._shelf.get(JOURNAL) or ""
        if journal != self._journal:
            self._journal, self._listed = journal, frozenset(journal.split("\n")[1:])
        return self._listed

    def _take_back(self) -> None:
        for key in self._hidden():
            self._shelf.remove(key)
        self._shelf.remove(JOURNAL)
