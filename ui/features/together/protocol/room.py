"""One device's side of one table: what it can see there, and what it can do."""

from collections.abc import Callable, Iterable

from game import Match, series
from game.record import clean_name
from ui.features.together.protocol.agreement import Agreement, Deal, Lineup
from ui.features.together.protocol.invitation import COMPUTER, OPEN, Invitation
from ui.features.together.protocol.notes import OVER, RESIGNED, Claim, Moves, Reaction, Rematch
from ui.features.together.protocol.post import Post
from ui.features.together.protocol.transport import Timer, Transport

STRAGGLERS = 2
"""How many seconds a claim waits for the other relays, once one has shown who is seated."""

Kept = tuple[str, bool]
"""A parcel as it is stored, and whether it has reached a relay."""


class Room:
    def __init__(
        self,
        invitation: Invitation,
        seat_secret: bytes,
        length: int,
        deal: Deal,
        transport: Transport,
    ) -> None:
        self.invitation = invitation
        self.agreement = Agreement(invitation.holders, length, deal)
        self.post = Post(invitation, seat_secret, self.agreement, transport, self._changed)
        self.me = self.post.author
        self.on_change: Callable[[], None] = lambda: None
        self.joining_as: str | None = None
        """The name under which a seat will be claimed, once a relay has shown that one is free."""
        self._transport = transport
        self._claiming: Timer | None = None
        self._claims_made = 0
        self._is_restoring = False

    @property
    def lineup(self) -> Lineup:
        return self.agreement.lineup

    @property
    def matches(self) -> list[Match]:
        """As agreed so far. They are not to be played on: hand a copy to `tell`."""
        return [branch.match for branch in self.lineup.branches]

    @property
    def open_seats(self) -> int:
        return self.lineup.holders.count(OPEN)

    @property
    def is_full(self) -> bool:
        return not self.open_seats

    @property
    def is_finished(self) -> bool:
        return self.lineup.branches[-1].match.is_over

    @property
    def is_seated(self) -> bool:
        return self.me in self.lineup.holders

    @property
    def to_move(self) -> str | None:
        """An author or `COMPUTER`. None in the lobby, and after the last match."""
        return self.lineup.branches[-1].holder if self.is_full else None

    @property
    def player_to_move(self) -> int:
        match, index = self.lineup.branches[-1].match, len(self.lineup.branches) - 1
        return series.seating(match.players, index)[match.to_move or 0]

    @property
    def last_match_played(self) -> int | None:
        """The latest in which this device has announced a move."""
        own = (letter.note for letter in self.agreement.ledger.by(self.me))
        return max((note.match for note in own if isinstance(note, Moves)), default=None)

    @property
    def is_needed(self) -> bool:
        """Whether the others may yet need this device's letters, should the relays forget them."""
        if not (self.is_finished and self.is_seated):
            return (self.is_full and self.is_seated) or not self.post.is_delivered
        lineup, ledger = self.lineup, self.agreement.ledger
        ending = Moves(lineup.guests, len(lineup.branches) - 1, lineup.branches[-1].line, OVER)
        players = set(lineup.holders) - {COMPUTER, *lineup.resigned}
        return not self.post.is_delivered or not all(ledger.covering(p, ending) for p in players)

    def reactions(self) -> dict[str, Reaction]:
        """Each seated author's latest."""
        return {
            letter.author: letter.note
            for letter in self.agreement.ledger
            if isinstance(letter.note, Reaction) and letter.author in self.lineup.holders
        }

    def wants_rematch(self, author: str) -> bool:
        return self.agreement.ledger.covering(author, Rematch()) is not None

    def connect(self) -> None:
        for courier in self.post.couriers:
            courier.connect()

    def wake(self, has_slept: bool) -> None:
        """The network may be back, so don't sit out a back-off. After a sleep, trust no socket."""
        for courier in self.post.couriers:
            if has_slept or courier.answers is False:
                courier.connect()

    def close(self) -> None:
        for courier in self.post.couriers:
            courier.close()
        if self._claiming:
            self._claiming.cancel()
            self._claiming = None

    def join(self, name: str) -> None:
        self.joining_as, self._claims_made = clean_name(name).strip(), self._own_claims()
        self._changed()

    def tell(self, index: int, match: Match) -> None:
        """Announce the moves by which `match` is ahead, if they are this device's to make."""
        branches = self.lineup.branches
        if self.is_full and self.is_seated and index < len(branches):
            line = branches[index].line_to(match, self.me)
            if line and line != branches[index].line:
                self.post.write(Moves(self.lineup.guests, index, line, OVER * match.is_over))

    def resign(self) -> None:
        if self.to_move and self.is_seated and self.me not in self.lineup.resigned:
            branches = self.lineup.branches
            self.post.write(
                Moves(self.lineup.guests, len(branches) - 1, branches[-1].line, RESIGNED)
            )

    def react(self, which: int) -> None:
        if self.is_seated:
            last = self.reactions().get(self.me)
            self.post.write(Reaction(last.count + 1 if last else 1, which))

    def ask_for_rematch(self) -> None:
        if self.is_seated:
            self.post.write(Rematch())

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

    def _changed(self) -> None:
        if self._is_restoring:
            return
        if self.joining_as is not None:
            self._claim_when_informed()
        self._sign_off_finished_matches()
        self.on_change()

    def _claim_when_informed(self) -> None:
        answers = [courier.answers for courier in self.post.couriers]
        if self.is_full or (True in answers and None not in answers):
            self._claim()
        elif True in answers and not self._claiming:
            self._claiming = self._transport.later(STRAGGLERS, self._claim)

    def _claim(self) -> None:
        name, self.joining_as, self._claiming = self.joining_as, None, None
        # Another tab may have made this very claim in the meantime.
        if name is not None and not self.is_full and self._own_claims() == self._claims_made:
            self.post.write(Claim(len(self.lineup.guests), int(self._transport.time()), name))

    def _own_claims(self) -> int:
        return sum(isinstance(letter.note, Claim) for letter in self.agreement.ledger.by(self.me))

    def _sign_off_finished_matches(self) -> None:
        """Repeat each whole match among the endings, where later moves can't crowd it out."""
        lineup = self.lineup
        for index, branch in enumerate(lineup.branches):
            if branch.match.is_over and self.is_seated:
                self.post.write(Moves(lineup.guests, index, branch.line, OVER))
