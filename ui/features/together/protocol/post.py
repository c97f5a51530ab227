"""A table's letters, in and out: checking, keeping, sealing, and a courier for each relay."""

from collections.abc import Callable, Iterable

from ui.features.together.protocol.agreement import Agreement
from ui.features.together.protocol.courier import Courier
from ui.features.together.protocol.invitation import Invitation
from ui.features.together.protocol.ledger import Letter
from ui.features.together.protocol.notes import TOPICS, Note, Reaction, read_note, write_note
from ui.features.together.protocol.transport import Transport

MAX_PARCEL = 4000


class Post:
    def __init__(
        self,
        invitation: Invitation,
        seat_secret: bytes,
        agreement: Agreement,
        transport: Transport,
        on_change: Callable[[], None],
    ) -> None:
        self._agreement, self._ledger = agreement, agreement.ledger
        self._seal = transport.seal(invitation.derived("key"), seat_secret)
        self._topics = {name: invitation.topic(name) for name in TOPICS}
        self._on_change = on_change
        self.author = transport.author(seat_secret)
        topics = [*self._topics.values()]
        self.couriers = [Courier(relay, topics, transport, self) for relay in invitation.relays]

    @property
    def is_delivered(self) -> bool:
        """Whether a relay has taken each of this device's moves, its claim and its resignation."""
        return all(
            letter.has_reached_a_relay or isinstance(letter.note, Reaction)
            for letter in self._ledger.by(self.author)
        )

    @property
    def is_cut_off(self) -> bool:
        return all(courier.answers is False for courier in self.couriers)

    @property
    def is_in_touch(self) -> bool:
        return any(courier.answers for courier in self.couriers)

    def letters(self) -> Iterable[Letter]:
        return self._ledger

    def write(self, note: Note) -> None:
        if not self._ledger.covering(self.author, note):
            self._keep(Letter(self.author, note, self._wrapped(note)))

    def receive(self, parcel: str, *, has_reached_a_relay: bool = True) -> Letter | None:
        """Take in a parcel from a relay or from storage. Anything amiss with it, it is ignored."""
        opened = self._seal.unwrap(parcel) if len(parcel) <= MAX_PARCEL else None
        if not opened or not (note := read_note(opened[1])):
            return None
        author = opened[0]
        if known := self._ledger.covering(author, note):
            if known.note != note or (known.parcel != parcel and not self._seal.is_signed(parcel)):
                return None
            if has_reached_a_relay:
                self.on_taken(known)
            return known
        if not self._agreement.fits(author, note) or not self._seal.is_signed(parcel):
            return None
        return self._keep(Letter(author, note, parcel, has_reached_a_relay))

    def on_taken(self, letter: Letter) -> None:
        if not letter.has_reached_a_relay:
            letter.has_reached_a_relay = True
            self._on_change()

    def on_refused(self, letter: Letter) -> None:
        if letter.author == self.author:  # perhaps for its date, which a new parcel puts right
            letter.parcel = self._wrapped(letter.note)

    def on_relay_changed(self) -> None:
        self._on_change()

    def _wrapped(self, note: Note) -> str:
        return self._seal.wrap(write_note(note), self._topics[note.topic])

    def _keep(self, letter: Letter) -> Letter | None:
        if not self._ledger.add(letter, is_seated=letter.author in self._agreement.lineup.holders):
            return None
        self._agreement.hear(letter.author, letter.note)
        for courier in self.couriers:
            courier.on_news(letter)
        self._on_change()
        return letter
