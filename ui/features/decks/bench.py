"""The stored decks, and the one being drawn: saved at every change, with undo."""

import time
from collections.abc import Callable
from typing import NamedTuple

from game.scarpe.workshop.drafts import Draft
from ui.features.decks.deck_file import OwnDeck, from_fields
from ui.model import deck_versions, decks
from ui.model.decks import FORMAT, PREFIX
from ui.model.session import new_id
from ui.model.store import Store, written

UNDO_STEPS = 200


class Step(NamedTuple):
    deck: OwnDeck
    """As it was on the other side of the change."""
    subject: str
    """What was in view, such as "card 4". Empty for the deck as a whole."""


def stored_deck(store: Store, deck_id: str, asked_for: bool = False) -> OwnDeck | None:
    key = PREFIX + deck_id
    text = store.get(key)
    if text is None:
        return None
    return store.read(key, text, FORMAT, lambda d: from_fields(decks.checked(d)), asked_for)


def stored_decks(store: Store) -> dict[str, OwnDeck]:
    """By id, the newest first."""
    ids = (key.removeprefix(PREFIX) for key in reversed(store.keys(PREFIX)))
    return {deck_id: deck for deck_id in ids if (deck := stored_deck(store, deck_id))}


class Bench:
    """A deck that has only been looked at has no `id`, and isn't stored."""

    def __init__(self, store: Store, deck: OwnDeck, deck_id: str = "") -> None:
        self._store = store
        self.deck, self.id = deck, deck_id
        self.before_travel: Draft | None = None
        """If the last change was an undo or a redo, what it changed from."""
        self._text = store.get(PREFIX + deck_id)
        self._past: list[Step] = []
        self._future: list[Step] = []
        self._typing_in = ""

    @property
    def draft(self) -> Draft:
        return self.deck.draft

    @property
    def label(self) -> str:
        return self.deck.title or decks.labels(self._store).get(self.id, decks.untitled(0))

    @property
    def reference(self) -> str:
        """For a set-up's `own`."""
        own = decks.find(self._store, self.id)
        return own.reference if own else ""

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def can_undo(self, subject: str = "") -> bool:
        """With a `subject`, only a change to that: nothing out of sight is undone."""
        return bool(self._past) and subject in ("", self._past[-1].subject)

    def catch_up(self) -> None:
        """With another tab, whose work undo must not then take away."""
        text = self._store.get(PREFIX + self.id)
        if not self.id or text == self._text:
            return
        self._text, theirs = text, stored_deck(self._store, self.id)
        if theirs is None:  # deleted or unreadable, so the next change makes a new deck
            self.id = ""
        elif theirs != self.deck:
            self.deck, self._past, self._future, self.before_travel = theirs, [], [], None

    def redraw(
        self, change: Callable[[Draft], Draft], subject: str = "", typing_in: str = ""
    ) -> None:
        """Letters typed in one field are undone together."""
        self.catch_up()
        self._become(self.deck._replace(draft=change(self.draft)), subject, typing_in)

    def paint(self, subject: str, drawing: str) -> None:
        """With no drawing, that subject is ours again."""
        self.catch_up()
        drawings = {**self.deck.drawings, subject: drawing}.items()
        self._become(self.deck._replace(drawings={k: v for k, v in drawings if v}), subject, "")

    def retitle(self, title: str) -> None:
        self.catch_up()
        self._become(self.deck._replace(title=title), "", "title")

    def undo(self, subject: str = "") -> None:
        self.catch_up()
        if self.can_undo(subject):
            self._travel(self._past, self._future)

    def redo(self) -> None:
        self.catch_up()
        if self._future:
            self._travel(self._future, self._past)

    def save(self) -> None:
        store, content = self._store, self.deck.content()
        if self.id and (stored := store.load(PREFIX + self.id, FORMAT, decks.checked)):
            stored = deck_versions.next_version(stored, content)
        else:
            numbers = (own.number or 1 for own in decks.shelved(store).values())
            stored = deck_versions.first_version(content, max(numbers, default=0) + 1)
            self.id = f"{int(time.time()):x}-{new_id()}"
        self._text = written(stored)
        store.put(PREFIX + self.id, self._text)
        store.ask_to_persist()

    def delete(self) -> None:
        self._store.remove(PREFIX + self.id)

    def _become(self, deck: OwnDeck, subject: str, typing_in: str) -> None:
        if deck == self.deck:
            return
        if not typing_in or typing_in != self._typing_in:
            self._past = [*self._past, Step(self.deck, subject)][-UNDO_STEPS:]
        self.deck, self._future, self._typing_in, self.before_travel = deck, [], typing_in, None
        self.save()

    def _travel(self, source: list[Step], trail: list[Step]) -> None:
        step = source.pop()
        trail.append(Step(self.deck, step.subject))
        self.before_travel, self.deck, self._typing_in = self.draft, step.deck, ""
        self.save()
