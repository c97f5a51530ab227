"""The notes that a device holds: everyone's latest, each still in the parcel its author signed."""

from collections.abc import Iterator
from dataclasses import dataclass

from ui.features.together.protocol.notes import Fact, Moves, Note

MAX_STRANGERS = 24
SPARE_LETTERS = 24
"""For each author: claims, facts, and moves from tabs that disagreed."""
LETTERS_A_MATCH = 6
"""Its moves, its ending, and a stand-in for each of the others."""


@dataclass(eq=False)
class Letter:
    author: str
    note: Note
    parcel: str
    """Any device can hand this to a relay that has forgotten it."""
    has_reached_a_relay: bool = False
    time: float = 0
    """When it went round: by this device's clock if it was there, and else by its author's."""
    kept_since: float = 0
    """In `Transport.ticks`."""


class Ledger:
    def __init__(self, series: int) -> None:
        self._by_author: dict[str, list[Letter]] = {}
        self._most_each = LETTERS_A_MATCH * series + SPARE_LETTERS

    def __iter__(self) -> Iterator[Letter]:
        for letters in self._by_author.values():
            yield from letters

    def by(self, author: str) -> list[Letter]:
        return self._by_author.get(author, [])

    def facts(self, subject: str) -> list[tuple[Fact, str]]:
        """With their authors, so ordered that each outranks those before it."""
        facts = ((letter.note, letter.author) for letter in self)
        return sorted((n, by) for n, by in facts if isinstance(n, Fact) and n.subject == subject)

    def covering(self, author: str, note: Note) -> Letter | None:
        """The letter that already says as much."""
        for letter in self.by(author):
            if letter.note.covers(note):
                return letter
        return None

    def add(self, letter: Letter, *, is_seated: bool) -> bool:
        """Keep it in place of those that it covers. No flood can make the ledger grow for ever."""
        is_welcome = is_seated or letter.author in self._by_author
        if not is_welcome and len(self._by_author) >= MAX_STRANGERS:
            return False
        kept = [old for old in self.by(letter.author) if not letter.note.covers(old.note)]
        kept.append(letter)
        if len(kept) > self._most_each:
            kept.remove(min(kept, key=_worth))
        self._by_author[letter.author] = kept
        return letter in kept


def _worth(letter: Letter) -> tuple[object, ...]:
    """The first to go are the oldest moves of a tab that disagreed with another."""
    note = letter.note
    if isinstance(note, Moves):
        return 0, bool(note.end), note.match, len(note.line), note.line, note.guests, note.end
    return (1,)
