"""This device's place at one table, kept in storage that its other tabs share."""

import zlib
from collections.abc import Callable
from typing import Any

from game import Match
from game.record import MAX_NAME
from ui.features.together import inviting
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.courier import Couriers
from ui.features.together.protocol.room import Room
from ui.features.together.stored import CARRIED, WATCHER, Progress, Stored
from ui.model import results
from ui.model.seats import HUMAN, REMOTE, USUAL_RIVAL, Seat, name_key
from ui.model.session import Session
from ui.model.setup import Setup
from ui.model.store import Store
from ui.shell.companion import PREFIX

STAND_IN = USUAL_RIVAL
"""The computer that plays for whoever has resigned, or is away."""


class Sitting:
    def __init__(self, ticket: Ticket, store: Store, couriers: Couriers) -> None:
        invitation = ticket.invitation
        self.ticket, self.id, self.link = ticket, invitation.id, inviting.public_link(invitation)
        self._invited = setup = inviting.setup_of(invitation)
        names = [seat.name for seat in setup.seats]
        self.room = Room(invitation, ticket.seat_secret, names, setup.series, self._deal, couriers)
        self.progress = Progress()
        self.saved = 0
        self.on_change: Callable[[], None] = lambda: None
        self._store, self._transport = store, couriers.transport
        self._stored_as: str | None = None
        self._written: Stored | None = None
        if stored := self.catch_up():
            self.room.joining_as = stored.joining_as
        self.room.on_change = self._changed

    @property
    def setup(self) -> Setup:
        """As this device sees it: its own people are here, and the guests have their names."""
        lineup, seats = self.room.lineup, list[Seat]()
        for player, name in enumerate(self.room.agreement.names()):
            seat = self._invited.seats[lineup.places[player]]
            if seat.is_person:
                seat = Seat(HUMAN if lineup.holders[player] == self.room.me else REMOTE, name)
            if seat.name and name_key(seat.name) in (name_key(other.name) for other in seats):
                seat = seat._replace(name=f"{seat.name[: MAX_NAME - 2]} {player + 1}")
            seats.append(seat)
        return self._invited._replace(seats=tuple(seats))

    @property
    def has_resigned(self) -> bool:
        return self.room.me in self.room.lineup.resigned

    @property
    def is_guest(self) -> bool:
        return self.room.me in self.room.lineup.guests

    @property
    def is_looking(self) -> bool:
        """Whether it is too soon to say what is going on there."""
        came_late = self.progress.came_as in (CARRIED, WATCHER) and not self.room.is_full
        return came_late or self.room.joining_as is not None

    @property
    def is_listed(self) -> bool:
        room = self.room
        is_asked = room.is_seated and room.me not in room.company.rematch_answers()
        is_asked = is_asked and not self.progress.has_declined and bool(self.rematch_askers)
        return self.progress.is_listed or is_asked

    @property
    def earliest_match(self) -> int:
        """The result before the current match is still worth seeing, until one has played on."""
        current = len(self.room.matches) - 1
        return max(0, current - 1, min(current, self.room.last_match_played or 0))

    @property
    def rematch_askers(self) -> list[int]:
        """The players at other devices who have moved on to the next table."""
        room, answers = self.room, self.room.company.rematch_answers()
        holders = enumerate(room.lineup.holders)
        return [player for player, holder in holders if holder != room.me and answers.get(holder)]

    def session(self, index: int) -> Session:
        """The series up to that match, as agreed so far, to be played on."""
        matches = [match.copy() for match in self.room.matches[: index + 1]]
        session = Session(self.setup, self.link, matches)
        session.id, session.profile = f"{self.id}-{self.room.me}", self.progress.profile
        self.mark_stand_ins(session)
        return session

    def mark_stand_ins(self, session: Session) -> None:
        """A seat that a computer finishes is given up. One that it played a part of had help."""
        lineup, index = self.room.lineup, len(session.matches) - 1
        point = index, len(session.match.history)
        replaced = [
            lineup.has_resigned(h, *point) or lineup.is_away(h, index) for h in lineup.holders
        ]
        session.resigned = tuple(player for player, is_so in enumerate(replaced) if is_so)

        def had_help(match: int) -> bool:
            return lineup.had_stand_in(self.room.me, match)

        session.assisted = had_help(index) and not lineup.is_away(self.room.me, index)
        session.uncounted = [match + 1 for match in range(index) if had_help(match)]

    def computer_at(self, session: Session, seat: int) -> str | None:
        """Which computer plays that seat now, if one does."""
        if not session.seats[seat].is_person:
            return session.seats[seat].kind
        self.mark_stand_ins(session)
        return STAND_IN if session.seating[seat] in session.resigned else None

    def rematch(self) -> Ticket:
        """For the table that follows this one, in the same company."""
        invitation = inviting.rematch_of(self.room.invitation, self.setup, self.room.lineup.holders)
        return self.ticket._replace(invitation=invitation)

    def catch_up(self) -> Stored | None:
        """Take in whatever another tab has stored since this one did."""
        text = self._store.get(PREFIX + self.id)
        if text == self._stored_as:
            return None
        self._stored_as = text
        if stored := Stored.read(self._store, self.id):
            self.progress, self.saved = stored.progress, stored.saved
            self.room.restore(stored.letters)
        return stored

    def save(self, **progress: Any) -> None:
        self.catch_up()
        self.progress = self.progress._replace(**progress)
        self._count_results()
        room = self.room
        state = Stored(self.ticket, 0, self.progress, room.is_needed, room.joining_as, room.kept())
        if state != self._written:
            self._written, self.saved = state, int(self._transport.time())
            self._stored_as = state._replace(saved=self.saved).to_text()
            self._store.put(PREFIX + self.id, self._stored_as)

    def _deal(self, index: int, players: int) -> Match:
        return self._invited._replace(seats=self._invited.seats[:players]).deal(index)

    def _changed(self) -> None:
        self.save()
        self.on_change()

    def _count_results(self) -> None:
        """Only at the very end, since one match's seed gives away the deals that follow."""
        room = self.room
        if not (room.is_finished and room.is_seated):
            return
        lines = [branch.line for branch in room.lineup.branches]
        ending = f"{zlib.crc32(ascii((lines, self.setup.seats)).encode()):08x}"
        if ending != self.progress.counted:
            for index in range(len(lines)):
                results.count(self._store, self.session(index))
            self.progress = self.progress._replace(counted=ending)
