"""Saved sessions. What is stored is the match, and every tab that shows it follows that."""

from collections.abc import Callable

from ui.model import deals, profiles, results, save_format
from ui.model.profiles import Profile
from ui.model.save_format import SAVE_FORMAT, Save
from ui.model.seats import as_linked
from ui.model.session import Session, new_id
from ui.model.setup import Setup
from ui.model.store import Store

PREFIX = "match:"
SPARE_TO_KEEP = 20
"""Of the finished, and of the not begun: enough for Back and recent links to find their match."""


class Saves:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.entrance = ""
        """In an embed, the link that the blog gave it."""
        self._summaries: dict[tuple[str, str], Save | None] = {}
        """By key and text, as last listed."""

    @property
    def at_risk(self) -> bool:
        """Whether closing the page would lose a match in progress, or anything else of value."""
        unsaved = self._store.unsaved
        if not self._store.is_blocked and any(not key.startswith(PREFIX) for key in unsaved):
            return True
        return any(save.is_in_progress and PREFIX + save.id in unsaved for save in self.listed())

    def keep(self, session: Session) -> bool:
        """Save it, and count its ending. False if another tab got in first: see `catch_up`."""
        if self.catch_up(session):
            return False
        is_new = session.stored_as is None
        session.seat_profiles(self._store)
        if session.is_nobodys:
            return True
        deals.meet(self._store, session)
        if session.match.is_over and session.has_begun and session.here and not session.counted:
            results.count(self._store, session)
            session.counted = True
        session.entrance = session.entrance or self.entrance
        session.revision += 1
        session.stored_as = save_format.write(session)
        self._store.put(PREFIX + session.id, session.stored_as)
        if session.has_begun:
            self._store.ask_to_persist()
        if is_new:
            self._prune(lambda save: not save.begun)
        if session.is_finished:
            self._prune(lambda save: save.finished)
        return True

    def catch_up(self, session: Session) -> bool:
        """If another tab has saved the session since this one did, take that on, and say so."""
        text = self._store.get(PREFIX + session.id)
        if text in (None, session.stored_as):
            if session.stored_as:
                session.seat_profiles(self._store)
            return False
        theirs = self.open(session.id)
        if theirs is None:  # damaged, or a newer version's: it must not be overwritten
            session.id, session.stored_as = new_id(), None
        if theirs is None or theirs.revision < session.revision:
            return False
        session.become(theirs)
        return True

    def open(self, session_id: str, asked_for: bool = False) -> Session | None:
        """See `Store.read` for `asked_for`."""
        key = PREFIX + session_id
        text = self._store.get(key)
        session = text and self._store.read(key, text, SAVE_FORMAT, save_format.read, asked_for)
        if not session:
            return None
        session.stored_as = text
        session.seat_profiles(self._store)
        return session

    def listed(self) -> list[Save]:
        """The last played first."""
        known, read = self._summaries, self._store.read
        self._summaries = {
            item: known.get(item) or read(*item, SAVE_FORMAT, save_format.summary)
            for item in self._store.items(PREFIX).items()
        }
        return sorted(filter(None, self._summaries.values()), key=lambda save: -save.saved)

    def own(self) -> list[Save]:
        """Of those listed, the ones that are for the profile in use."""
        return self.of(profiles.in_use(self._store))

    def of(self, profile: Profile) -> list[Save]:
        """Those that this player began or has a seat in, under everybody's names of today."""
        everyone = profiles.everyone(self._store)
        saves = (
            save._replace(setup=save.setup._replace(seats=save.seats_among(everyone)))
            for save in self.listed()
        )
        return [s for s in saves if profile.id in (s.profile, *(p.profile for p in s.setup.seats))]

    def settle(self, newcomer: Profile | None = None) -> None:
        """Write down who plays where only names said so, and give a newcomer their seats."""
        for save in self.listed():
            seats = profiles.adopted(save.setup.seats, newcomer) if newcomer else save.setup.seats
            is_due = save.known_as is None or seats != save.setup.seats
            if is_due and (session := self.open(save.id)):
                if newcomer:
                    seats = profiles.adopted(session.setup.seats, newcomer)
                    session.setup = session.setup._replace(seats=seats)
                    session.seat_profiles(self._store)
                session.revision += 1
                self._store.put(PREFIX + save.id, save_format.write(session, save.saved))

    def latest(self, link: str) -> Session | None:
        sessions = (self.open(save.id) for save in self.own() if save.link == link)
        if session := next(filter(None, sessions), None):
            return session
        text = self._store.take_tab_copy(link)
        return self._store.read(link, text, SAVE_FORMAT, save_format.read) if text else None

    def last_in_this_embed(self) -> Save | None:
        return next((save for save in self.own() if save.entrance == self.entrance), None)

    def unfinished_like(self, setup: Setup) -> Setup | None:
        """The newest set-up in progress that differs from this one at most by its seed."""
        begun = (save.setup for save in self.own() if save.is_in_progress)
        setups = (other._replace(seats=as_linked(other.seats)) for other in begun)
        return next((other for other in setups if other._replace(seed=setup.seed) == setup), None)

    def discard(self, session_id: str) -> None:
        self._store.remove(PREFIX + session_id)

    def _prune(self, is_spare: Callable[[Save], bool]) -> None:
        for old in [*filter(is_spare, self.listed())][SPARE_TO_KEEP:]:
            if self.open(old.id):  # else it is kept aside
                self.discard(old.id)
