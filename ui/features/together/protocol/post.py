"""A table's letters, in and out: checking, keeping and sealing."""

from collections.abc import Callable

from ui.features.together.protocol.agreement import Agreement
from ui.features.together.protocol.invitation import Invitation
from ui.features.together.protocol.ledger import Letter
from ui.features.together.protocol.notes import TOPICS, Note, is_small_talk, read_note, write_note
from ui.features.together.protocol.transport import Transport

MAX_PARCEL = 4000
LIVE_SECONDS = 1800


class Post:
    def __init__(
        self,
        invitation: Invitation,
        seat_secret: bytes,
        agreement: Agreement,
        transport: Transport,
        on_change: Callable[[], None],
    ) -> None:
        self._agreement, self.ledger, self._transport = agreement, agreement.ledger, transport
        self._seal = transport.seal(invitation.derived("key"), seat_secret)
        self.topics = {name: invitation.topic(name) for name in TOPICS}
        self.on_change = on_change
        self.on_news: Callable[[], None] = lambda: None
        self.on_answered: Callable[[], None] = lambda: None
        self.author = transport.author(seat_secret)
        self.is_attended = False
        """Whether somebody here is looking at the table."""

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has taken all that the others need from this device."""
        own = self.ledger.by(self.author)
        return all(letter.has_reached_a_relay or is_small_talk(letter.note) for letter in own)

    @property
    def is_live(self) -> bool:
        since = self._transport.time() - LIVE_SECONDS
        return self.is_attended and any(letter.time > since for letter in self.ledger)

    @property
    def players(self) -> int:
        return len(self._agreement.lineup.holders)

    def write(self, note: Note) -> None:
        if not self.ledger.covering(self.author, note):
            self._keep(Letter(self.author, note, self._wrapped(note), time=self._transport.time()))

    def receive(
        self, parcel: str, *, has_reached_a_relay: bool = True, is_fresh: bool = False
    ) -> Letter | None:
        """Take in a parcel from a relay or from storage. Anything amiss with it, it is ignored."""
        opened = self._seal.unwrap(parcel) if len(parcel) <= MAX_PARCEL else None
        if not opened or not (note := read_note(opened[1])):
            return None
        author, now = opened[0], self._transport.time()
        if known := self.ledger.covering(author, note):
            if known.note != note or (known.parcel != parcel and not self._seal.is_signed(parcel)):
                return None
            if has_reached_a_relay:
                self.on_taken(known)
            return known
        if not self._agreement.fits(author, note) or not self._seal.is_signed(parcel):
            return None
        time = now if is_fresh else min(now, getattr(note, "time", 0))
        return self._keep(Letter(author, note, parcel, has_reached_a_relay, time))

    def on_taken(self, letter: Letter) -> None:
        if not letter.has_reached_a_relay:
            letter.has_reached_a_relay, letter.time = True, self._transport.time()
            self.on_change()

    def redate(self, letter: Letter) -> None:
        letter.parcel = self._wrapped(letter.note)

    def _wrapped(self, note: Note) -> str:
        return self._seal.wrap(write_note(note), self.topics[note.topic])

    def _keep(self, letter: Letter) -> Letter | None:
        if not self.ledger.add(letter, is_seated=letter.author in self._agreement.lineup.signers):
            return None
        letter.kept_since = self._transport.ticks()
        self._agreement.hear(letter.note)
        self.on_news()
        self.on_change()
        return letter
