"""The stored decks, and the one being drawn: saved at every change, with undo."""

import time
from collections.abc import Callable

from game.record import parse
from game.scarpe.workshop.drafts import Draft
from ui.features.decks.deck_file import FORMAT, OwnDeck, from_fields
from ui.model.session import new_id
from ui.model.store import Store, document
from ui.shell.context import Context

PREFIX = "deck:"
UNDO_STEPS = 200


def stored_deck(store: Store, deck_id: str, asked_for: bool = False) -> OwnDeck | None:
    key = PREFIX + deck_id
    text = store.get(key)
    return None if text is None else store.read(key, text, FORMAT, from_fields, asked_for)


def stored_decks(store: Store) -> dict[str, OwnDeck]:
    """By id, the newest first."""
    ids = (key.removeprefix(PREFIX) for key in reversed(store.items(PREFIX)))
    return {deck_id: deck for deck_id in ids if (deck := stored_deck(store, deck_id))}


class Bench:
    """A deck that has only been looked at has no `id`, and isn't stored."""

    def __init__(self, context: Context, deck: OwnDeck, deck_id: str = "") -> None:
        self._store, self._preferences = context.store, context.preferences
        self.deck, self.id = deck, deck_id
        self._text = self._store.get(PREFIX + deck_id)
        self._past: list[OwnDeck] = []
        self._future: list[OwnDeck] = []
        self._typing_in = ""

    @property
    def draft(self) -> Draft:
        return self.deck.draft

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def catch_up(self) -> None:
        """With another tab, whose work undo must not then take away."""
        text = self._store.get(PREFIX + self.id)
        if not self.id or text == self._text:
            return
        self._text, theirs = text, stored_deck(self._store, self.id)
        if theirs is None:  # deleted or unreadable, so the next change makes a new deck
            self.id = ""
        elif theirs != self.deck:
            self.deck, self._past, self._future = theirs, [], []

    def redraw(self, change: Callable[[Draft], Draft], typing_in: str = "") -> None:
        """Letters typed in one field are undone together."""
        self.catch_up()
        self._become(self.deck._replace(draft=change(self.draft)), typing_in)

    def retitle(self, title: str) -> None:
        self.catch_up()
        self._become(self.deck._replace(title=title), "title")

    def undo(self) -> None:
        self.catch_up()
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self.catch_up()
        self._travel(self._future, self._past)

    def save(self) -> None:
        """While the deck can't be played, its last code stands for it."""
        stored = document(parse(self._text), FORMAT) if self.id and self._text else {}
        old_code = stored.get("code", "")
        code = self.deck.code() or old_code
        self.id = self.id or f"{int(time.time()):x}-{new_id()}"
        self._text = self.deck.text(code=code)
        self._store.put(PREFIX + self.id, self._text)
        self._store.ask_to_persist()
        usual = self._preferences.last_setup("scarpe")
        if code != old_code == usual.materials["deck"]:  # the menu's Play follows the drawing
            self._preferences.remember_setup(usual._replace(materials={"deck": code}))

    def delete(self) -> None:
        self._store.remove(PREFIX + self.id)

    def _become(self, deck: OwnDeck, typing_in: str) -> None:
        if deck == self.deck:
            return
        if not typing_in or typing_in != self._typing_in:
            self._past = [*self._past, self.deck][-UNDO_STEPS:]
        self.deck, self._future, self._typing_in = deck, [], typing_in
        self.save()

    def _travel(self, source: list[OwnDeck], trail: list[OwnDeck]) -> None:
        if source:
            trail.append(self.deck)
            self.deck, self._typing_in = source.pop(), ""
            self.save()
