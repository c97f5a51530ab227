"""Saved sessions, kept so that two tabs never overwrite each other."""

from typing import NamedTuple

from ui.model import links, results
from ui.model.session import SAVE_FORMAT, Session, new_id
from ui.model.setup import Setup
from ui.model.store import Document, Store, bad_field, field

PREFIX = "match:"
FINISHED_TO_KEEP = 20
"""Enough for a recent link to reopen on its result. Every match also stays among the results."""


class Save(NamedTuple):
    """What can be told of a saved session without replaying it."""

    key: str
    saved: float
    link: str
    setup: Setup
    finished: bool


class Saves:
    """`device` is shared by all tabs. `tab` holds this tab's own copy, for its reloads."""

    def __init__(self, device: Store, tab: Store) -> None:
        self._device = device
        self._tab = tab

    @property
    def at_risk(self) -> bool:
        """Whether closing the page would lose a match in progress, or part of a player's record."""
        unsaved = self._device.unsaved
        if not self._device.is_blocked and any(key.startswith(results.PREFIX) for key in unsaved):
            return True
        return any(not save.finished and save.key in unsaved for save in self.listed())

    def keep(self, session: Session) -> None:
        if self._would_overwrite_moves(session):
            session.id = new_id()  # from here they are two sessions
        session.stored_as = session.to_text()
        self._tab.put(session.link, session.stored_as)
        if session.has_begun or self._device.get(PREFIX + session.id):
            self._device.put(PREFIX + session.id, session.stored_as)
        if session.is_finished:
            for old in [save for save in self.listed() if save.finished][FINISHED_TO_KEEP:]:
                if self._open(old.key, self._device.get(old.key)):  # else it is kept aside
                    self.discard(old)

    def listed(self) -> list[Save]:
        """Newest first."""
        saves = (self._summary(key, text) for key, text in self._device.items(PREFIX).items())
        return sorted(filter(None, saves), key=lambda save: -save.saved)

    def find(self, link: str) -> Session | None:
        """The session that a link should resume: this tab's, unless another played on."""
        text = self._tab.get(link)
        own = self._open(link, text)
        left = self._summary(link, text) if own and text else None
        for save in self.listed():
            if save.link == link and (left is None or save.saved > left.saved):
                session = self._open(save.key, self._device.get(save.key))
                if session and (own is None or session.continues(own.matches)):
                    return session
        return own

    def unfinished_like(self, setup: Setup) -> Setup | None:
        """The newest set-up in progress that differs from this one at most by its seed."""
        setups = (save.setup for save in self.listed() if not save.finished)
        return next((other for other in setups if other._replace(seed=setup.seed) == setup), None)

    def bring_forward(self, save: Save) -> bool:
        """Make this the session that its link resumes. If it can't be opened, say why instead."""
        session = self._open(save.key, self._device.get(save.key), asked_for=True)
        if session:
            self.keep(session)
        return session is not None

    def discard(self, save: Save) -> None:
        self._device.remove(save.key)
        self._tab.remove(save.link)

    def _would_overwrite_moves(self, session: Session) -> bool:
        """Whether another tab has stored moves that this one has never had."""
        key = PREFIX + session.id
        text = self._device.get(key)
        if text in (None, session.stored_as):
            return False
        theirs = self._open(key, text)
        ours = filter(None, [session, self._open(key, session.stored_as)])
        return theirs is None or not any(one.continues(theirs.matches) for one in ours)

    def _open(self, key: str, text: str | None, asked_for: bool = False) -> Session | None:
        if not text:
            return None
        session = self._device.read(key, text, SAVE_FORMAT, Session.from_document, asked_for)
        if session:
            session.stored_as = text
        return session

    def _summary(self, key: str, text: str) -> Save | None:
        def build(save: Document) -> Save:
            saved = save.get("saved")
            if not isinstance(saved, int | float) or not 0 <= saved < 1e11:
                raise bad_field("saved", saved)
            setup = links.read_setup(links.parse(field(save, "setup", str)))
            return Save(key, saved, field(save, "link", str), setup, field(save, "finished", bool))

        return self._device.read(key, text, SAVE_FORMAT, build)
