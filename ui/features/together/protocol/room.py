"""One device's side of one table: what it can see there, and what it can do."""

from collections.abc import Callable, Iterable, Sequence

from game import Match, series
from game.record import clean_name
from ui.features.together.protocol.agreement import FEWEST_PLAYERS, Agreement
from ui.features.together.protocol.company import Company
from ui.features.together.protocol.courier import Couriers
from ui.features.together.protocol.invitation import (
    COMPUTER,
    FIRST_VERSION,
    NOBODY,
    OPEN,
    Invitation,
)
from ui.features.together.protocol.lineup import Deal, Lineup, gone
from ui.features.together.protocol.notes import (
    ANY_SEAT,
    LEFT,
    OVER,
    RESIGNED,
    YES,
    Claim,
    Moves,
)
from ui.features.together.protocol.post import Post
from ui.features.together.protocol.transport import Timer
from ui.model.seats import name_key

STRAGGLERS = 2
"""How many seconds a claim waits for the other relays, once one has shown who is seated."""

Kept = tuple[str, bool]
"""A parcel as it is stored, and whether it has reached a relay."""


class Room:
    def __init__(
        self,
        invitation: Invitation,
        seat_secret: bytes,
        names: Sequence[str],
        length: int,
        deal: Deal,
        couriers: Couriers,
    ) -> None:
        self.invitation, self.transport = invitation, couriers.transport
        self.agreement = Agreement(invitation, names, length, deal)
        self.post = Post(invitation, seat_secret, self.agreement, self.transport, self._changed)
        self.post.on_news = self._tell_couriers
        self.couriers = [couriers[relay] for relay in dict.fromkeys(invitation.relays)]
        self.company = Company(invitation, self.agreement, self.post, self.transport.time)
        self.on_change: Callable[[], None] = lambda: None
        self.joining_as: str | None = None
        """The name under which a seat will be claimed, once a relay has shown that one is free."""
        self._claiming: Timer | None = None
        self._claims_made = 0
        self._is_restoring = self._is_another = False

    @property
    def lineup(self) -> Lineup:
        return self.agreement.lineup

    @property
    def me(self) -> str:
        return self.company.me

    @property
    def matches(self) -> list[Match]:
        """As agreed so far. They are not to be played on: hand a copy to `tell`."""
        return [branch.match for branch in self.lineup.branches]

    @property
    def open_seats(self) -> int:
        return self.lineup.holders.count(OPEN)

    @property
    def is_full(self) -> bool:
        return not self.open_seats and not self.agreement.is_closed

    @property
    def is_finished(self) -> bool:
        return self.lineup.branches[-1].match.is_over

    @property
    def is_seated(self) -> bool:
        return self.me in self.lineup.holders

    @property
    def has_left(self) -> bool:
        return self.me in gone(self.agreement.ledger) and not self.is_seated

    @property
    def can_start(self) -> bool:
        """With those who have come."""
        came = set(self.lineup.holders) - {OPEN, COMPUTER}
        is_waiting = self.open_seats > 0 and not self.agreement.is_closed
        return (
            self.company.has_facts and self.is_seated and is_waiting and len(came) >= FEWEST_PLAYERS
        )

    @property
    def to_move(self) -> str | None:
        """A holder or `COMPUTER`. None in the lobby, and after the last match."""
        holder = self.lineup.branches[-1].holder if self.is_full else None
        return COMPUTER if holder and self.company.is_away(holder) else holder

    @property
    def player_to_move(self) -> int:
        match, index = self.lineup.branches[-1].match, len(self.lineup.branches) - 1
        return series.seating(match.players, index)[match.to_move or 0]

    @property
    def last_match_played(self) -> int | None:
        """The latest in which this device has announced a move."""
        own = (letter.note for letter in self.agreement.ledger.by(self.post.author))
        return max(
            (note.match for note in own if isinstance(note, Moves) and note.line), default=None
        )

    @property
    def is_needed(self) -> bool:
        """Whether the others may yet need this device's letters, should the relays forget them."""
        if not (self.is_finished and self.is_seated):
            return (self.is_full and self.is_seated) or not self.post.is_delivered
        lineup, ledger = self.lineup, self.agreement.ledger
        ending = Moves(lineup.guests, len(lineup.branches) - 1, lineup.branches[-1].line, OVER)
        have_it = {holder for by, holder in lineup.signers.items() if ledger.covering(by, ending)}
        lacking = set(lineup.holders) - {COMPUTER, *lineup.resigned, *have_it}
        return not self.post.is_delivered or not all(map(self.company.is_away, lacking))

    @property
    def is_cut_off(self) -> bool:
        return all(courier.answers is False for courier in self.couriers)

    @property
    def is_in_touch(self) -> bool:
        return any(courier.answers and courier.is_informed(self.post) for courier in self.couriers)

    @property
    def refusals(self) -> set[str]:
        """Their kinds, if every relay that answers refuses."""
        kinds: set[str] = {
            courier.manners.refusal or "" for courier in self.couriers if courier.answers
        }
        return set() if "" in kinds else kinds

    @property
    def namesake(self) -> str | None:
        """The seated guest whom the newcomer may be, come from another browser."""
        if self.joining_as and self.company.has_facts and not (self.is_seated or self._is_another):
            for holder, name in zip(self.lineup.holders, self.agreement.names(), strict=True):
                is_guest = holder != OPEN and holder in self.lineup.guests
                if is_guest and name_key(name) == name_key(self.joining_as):
                    return holder
        return None

    def connect(self) -> None:
        for courier in self.couriers:
            courier.serve(self.post)

    def close(self) -> None:
        for courier in self.couriers:
            courier.drop(self.post)
        if self._claiming:
            self._claiming.cancel()
            self._claiming = None

    def attend(self, is_attended: bool) -> None:
        self.post.is_attended = is_attended
        self.company.greet()
        self._tell_couriers()

    def join(self, name: str, *, is_another: bool = False) -> None:
        """`is_another` says that they aren't the `namesake`."""
        self.joining_as, self._claims_made = clean_name(name).strip(), self._own_claims()
        self._is_another = is_another
        self._changed()

    def take_seat(self, seat: int, name: str) -> None:
        """That one of the open seats. Any device with this key makes the same claim."""
        if not any(c.seat == seat and by == self.me for c, by in self.agreement.claims()):
            self.post.write(Claim(seat, self._now, name, seat))

    def ask_for(self, holder: str) -> None:
        self.joining_as = None
        self.company.ask_for(holder)

    def start_now(self) -> None:
        if self.can_start:
            guests = tuple(NOBODY if guest == OPEN else guest for guest in self.lineup.guests)
            self.post.write(Moves(guests, 0, "", time=self._now))

    def tell(self, index: int, match: Match) -> None:
        """Announce the moves by which `match` is ahead, if they are this device's to make."""
        branches = self.lineup.branches
        if self.is_full and self.is_seated and index < len(branches):
            line = branches[index].line_to(match, self.me)
            if line and line != branches[index].line:
                self._write_moves(index, line, OVER * match.is_over)

    def resign(self) -> None:
        if self.to_move and self.is_seated and self.me not in self.lineup.resigned:
            branches = self.lineup.branches
            self._write_moves(len(branches) - 1, branches[-1].line, RESIGNED)

    def leave(self) -> None:
        """For good. In the lobby that frees a guest's seats, and closes a host's table."""
        self.joining_as = None
        if self.is_full:
            self.resign()
        elif self.is_seated:
            self.company.state(LEFT, YES, about=self.me)

    def kept(self) -> list[Kept]:
        return [(letter.parcel, letter.has_reached_a_relay) for letter in self.agreement.ledger]

    def restore(self, kept: Iterable[Kept]) -> None:
        """Add what was stored, by an earlier visit or another tab, to what is here."""
        before, self._is_restoring = self.kept(), True
        for parcel, has_reached_a_relay in kept:
            if (parcel, True) not in before:
                self.post.receive(parcel, has_reached_a_relay=has_reached_a_relay)
        self._is_restoring = False
        if self.kept() != before:
            self._changed()

    @property
    def _now(self) -> int:
        return int(self.transport.time())

    def _write_moves(self, index: int, line: str, end: str) -> None:
        self.post.write(Moves(self.lineup.guests, index, line, end, self._now))

    def _tell_couriers(self) -> None:
        for courier in self.couriers:
            courier.on_news(self.post)

    def _changed(self) -> None:
        if self._is_restoring:
            return
        if self.joining_as is not None:
            self._claim_when_informed()
        self._sign_off_finished_matches()
        self.on_change()

    def _claim_when_informed(self) -> None:
        awaited = (c for c in self.couriers if c.answers is not False)
        if self.is_full or (self.is_in_touch and all(c.is_informed(self.post) for c in awaited)):
            self._claim()
        elif self.is_in_touch and not self._claiming:
            self._claiming = self.transport.later(STRAGGLERS, self._claim)

    def _claim(self) -> None:
        if self.namesake and not self.is_full:
            return
        name, self.joining_as, self._claiming = self.joining_as, None, None
        is_open = self.open_seats and not self.agreement.is_closed
        # Another tab may have made this very claim in the meantime.
        if name is None or not is_open or self._own_claims() != self._claims_made:
            return
        guests, after = self.lineup.guests, len(self.lineup.guests) - self.open_seats
        if self.invitation.version == FIRST_VERSION:
            self.post.write(Claim(after, self._now, name))
            return
        after = max((claim.after + 1 for claim, _ in self.agreement.claims()), default=0)
        kept = [name_key(kept) for kept in self.agreement.reserved]
        seat = kept.index(name_key(name)) if name and name_key(name) in kept else ANY_SEAT
        is_wished = any(c.seat == seat and by == guests[seat] for c, by in self.agreement.claims())
        self.post.write(Claim(after, self._now, name, ANY_SEAT if is_wished else seat))

    def _own_claims(self) -> int:
        return sum(author == self.post.author for _, author in self.agreement.claims())

    def _sign_off_finished_matches(self) -> None:
        """Repeat each whole match among the endings, where later moves can't crowd it out."""
        for index, branch in enumerate(self.lineup.branches):
            if branch.match.is_over and self.is_seated:
                self._write_moves(index, branch.line, OVER)
