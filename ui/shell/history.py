"""The tab's history: an entry for each screen, and one above it for Back to close a dialog.

Going back is asynchronous and would race with the next click, so a dialog that is closed by hand
leaves its entry where it is. The next dialog or screen reuses that entry, and Back passes over it.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from ui.model import links
from ui.model.session import new_id
from ui.shell.device import Address


class Note(NamedTuple):
    """What an entry holds besides its link. It outlasts a reload."""

    visit: str = ""
    """Shared by a screen's entry and its dialogs'. Empty in an entry that we didn't write."""
    session: str = ""
    came_from: str | None = None
    is_dialog: bool = False


class History:
    def __init__(self, address: Address) -> None:
        self._address = address
        self.note = Note()
        self._link = ""

    @property
    def place(self) -> str:
        """The entry's link, leading to the very session that was showing in it."""
        return links.extended(self._link, {"match": self.note.session} if self.note.session else {})

    def read(self) -> None:
        """Take in the entry that the tab has come to, at the start or by Back or Forward."""
        self.note, self._link = Note(), self._address.link()
        with suppress(ValueError, TypeError):
            self.note = Note(*json.loads(self._address.note()))

    def add_screen(self, link: str, session: str) -> None:
        is_new = not self.note.is_dialog and (link, session) != (self._link, self.note.session)
        self._write(link, Note(new_id(), session, self.place), new_entry=is_new)

    def add_dialog(self) -> None:
        if not self.note.is_dialog and not self._address.is_framed():
            self._write(self._link, self.note._replace(is_dialog=True), new_entry=True)

    def amend(self, link: str, session: str) -> None:
        note = self.note._replace(visit=self.note.visit or new_id(), session=session)
        if (link, note) != (self._link, self.note):
            self._write(link, note, new_entry=False)

    def go_back(self) -> bool:
        """To the screen before this one. False if the tab's history can't."""
        if can := self.note.came_from is not None and not self._address.is_framed():
            self._address.go_back(1 + self.note.is_dialog)
        return can

    def _write(self, link: str, note: Note, new_entry: bool) -> None:
        self._link, self.note = link, note
        # A frame must not add to its blog's history.
        new_entry = new_entry and not self._address.is_framed()
        self._address.write(link, json.dumps(note), new_entry=new_entry)
