"""All of this device's tables, which carry on whichever screen is showing."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from ui.features.together import inviting, listing, words
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.courier import Couriers
from ui.features.together.protocol.invitation import COMPUTER
from ui.features.together.protocol.notes import Rematch
from ui.features.together.protocol.transport import Transport
from ui.features.together.sitting import Sitting
from ui.features.together.stored import Progress, Stored
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup
from ui.model import links
from ui.model.setup import Setup
from ui.play.movers import think
from ui.shell.companion import PREFIX, Companion
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.screen import supervised

# In seconds.
A_NAP = 20
"""A tab that was hidden for longer may have lost its sockets without knowing."""
TIME_FOR_A_REMATCH = 24 * 3600
KEPT_UNLISTED = 30 * 24 * 3600


class Tables(Companion):
    def __init__(self, context: Context, transport: Transport) -> None:
        self.context, self.transport, self.couriers = context, transport, Couriers(transport)
        self._sittings: dict[str, Sitting] = {}
        self._screens: dict[str, Callable[[], None]] = {}
        self._followed: set[str] = set()
        self._tending: dict[str, asyncio.Task[None]] = {}
        self._hidden_since: float | None = None
        self.refresh()

    @property
    def alert(self) -> str:
        is_awaited = any(one.room.to_move == one.room.me for one in self._listed())
        return _("Your turn") if is_awaited and self.context.page.is_hidden() else ""

    def draw(self) -> Markup:
        return listing.tables(self._listed(), self.context.dates)

    def refresh(self) -> None:
        now, is_hidden = self.transport.time(), self.context.page.is_hidden()
        has_slept = not is_hidden and now - (self._hidden_since or now) > A_NAP
        self._hidden_since = (self._hidden_since or now) if is_hidden else None
        for courier in self.couriers.values():
            courier.wake(has_slept)
        for key in self.context.store.keys(PREFIX):
            self._review(key.removeprefix(PREFIX))
        for sitting in self._sittings.values():
            self._tend_soon(sitting)

    def known(self, table_id: str) -> Sitting | None:
        """None unless this device has made or accepted that invitation."""
        if table_id in self._sittings:
            return self._sittings[table_id]
        stored = Stored.read(self.context.store, table_id)
        return self._add(stored.ticket) if stored else None

    def last_name(self) -> str:
        """The one under which this device's player goes."""
        latest = sorted(self._sittings.values(), key=lambda one: -one.saved)
        used = (seat.name for one in latest for seat in one.setup.seats if seat.is_here)
        return self.context.preferences.name or next(used, "")

    def waiting_like(self, setup: Setup) -> Sitting | None:
        """A lobby that this device has opened for the same set-up, whatever its deal."""
        for one in self._listed():
            if one.room.agreement.is_closed:
                continue
            is_own = one.room.me in one.room.invitation.holders and not one.room.is_full
            offered = inviting.setup_of(one.room.invitation)._replace(seed=setup.seed)
            names = zip(offered.seats, one.setup.seats, strict=False)
            named = offered._replace(
                seats=tuple(now if then.is_here else then for then, now in names)
            )
            is_like = links.setup_link(setup) in map(links.setup_link, (offered, named))
            if is_own and is_like:
                return one
        return None

    def before(self, sitting: Sitting) -> Sitting | None:
        """The table of which this is the rematch."""
        ended = (one for one in self._sittings.values() if one.room.is_finished)
        return next((one for one in ended if one.rematch().invitation.id == sitting.id), None)

    def rematch(self, ended: Sitting) -> Sitting:
        ended.room.company.answer_rematch(True)
        ticket, seats = ended.rematch(), ended.setup.seats
        if (known := self.known(ticket.invitation.id)) and known.room.has_left:
            ticket = ticket._replace(seat_secret=inviting.new_secret())
        elif known:
            return known
        progress = ended.progress
        sitting = self.sit_down(ticket, profile=progress.profile, is_shared=progress.is_shared)
        people = [seat for seat in seats[1:] + seats[:1] if seat.is_person]
        for place, seat in enumerate(people if sitting.room.company.has_facts else ()):
            if seat.is_here:
                sitting.room.take_seat(place, seat.name)
        return sitting

    def sit_down(self, ticket: Ticket, **progress: Any) -> Sitting:
        """A device keeps the seat that it has at a table. Only a mere watcher takes another."""
        sitting = self.known(ticket.invitation.id)
        if sitting and (sitting.room.is_seated or sitting.ticket.seat_secret == ticket.seat_secret):
            return sitting
        sitting = self._add(ticket)
        fresh = Progress(self.context.preferences.profile.id, began=int(self.transport.time()))
        sitting.save(**fresh._asdict() | progress)
        self.context.store.ask_to_persist()
        return sitting

    def attend(self, sitting: Sitting, on_change: Callable[[], None]) -> None:
        """A screen shows this table, until it calls `leave`."""
        self._screens[sitting.id] = on_change
        if not sitting.room.is_finished and not sitting.progress.is_listed:
            sitting.save(is_listed=True, has_declined=False)
        self._tend_soon(sitting)

    def leave(self, sitting: Sitting) -> None:
        self._screens.pop(sitting.id, None)
        self._tend_soon(sitting)

    def on_leave_table(self, table_id: str) -> None:
        sitting = self._sittings[table_id]

        room = sitting.room
        is_kept_elsewhere = sitting.progress.is_shared and room.is_full and not room.is_finished

        def leave() -> None:
            if (
                declined := sitting
                if room.is_finished
                else not room.is_full and self.before(sitting)
            ):
                declined.room.company.answer_rematch(False)
            if not is_kept_elsewhere:
                room.leave()
            sitting.save(is_listed=False, has_declined=True)
            self._tend_soon(sitting)

        if (
            not room.is_seated
            or room.is_finished
            or sitting.has_resigned
            or room.agreement.is_closed
        ):
            leave()
            return
        warning = words.KEPT_ELSEWHERE if is_kept_elsewhere else words.leaving(sitting)
        confirm = Confirm(self.context, N_("Leave the match"), warning, leave)
        self.context.navigation.show_dialog(confirm)

    def _add(self, ticket: Ticket) -> Sitting:
        if replaced := self._sittings.get(ticket.invitation.id):
            replaced.room.close()
            self._followed.discard(replaced.id)
        sitting = Sitting(ticket, self.context.store, self.couriers)
        sitting.on_change = partial(self._tend_soon, sitting)
        self._sittings[sitting.id] = sitting
        return sitting

    def _review(self, table_id: str) -> None:
        """Load a stored table if it may have news, and clear it away once it is long over."""
        if not (stored := Stored.read(self.context.store, table_id)):
            return
        if sitting := self._sittings.get(table_id):
            if sitting.ticket.seat_secret == stored.ticket.seat_secret:
                sitting.catch_up()
                return
            self._add(stored.ticket)  # another tab was handed a seat
            self._screens.get(table_id, lambda: None)()
            return
        age = self.transport.time() - stored.saved
        if not stored.progress.is_listed and age > KEPT_UNLISTED:
            self.context.store.remove(PREFIX + table_id)
        elif stored.progress.is_listed or stored.is_needed or age < TIME_FOR_A_REMATCH:
            self._add(stored.ticket)

    def _listed(self) -> list[Sitting]:
        """Those that wait for this device first, and then the latest."""
        listed = (one for one in self._sittings.values() if one.is_listed)
        return sorted(listed, key=lambda one: (one.room.to_move != one.room.me, -one.saved))

    def _tend_soon(self, sitting: Sitting) -> None:
        """Once for a burst of changes, and after the page has been drawn."""
        if earlier := self._tending.get(sitting.id):
            earlier.cancel()
        self._tending[sitting.id] = supervised(self.context, self._tend(sitting))

    async def _tend(self, sitting: Sitting) -> None:
        self._follow_what_matters()
        on_change, page, room = self._screens.get(sitting.id), self.context.page, sitting.room
        room.attend(bool(on_change) and not page.is_hidden() and not room.is_finished)
        page.stay_awake(any(one.room.post.is_live for one in self._sittings.values()))
        if on_change:
            on_change()
        has_agreed_elsewhere = room.post.ledger.covering(room.post.author, Rematch())
        if (
            has_agreed_elsewhere
            and room.is_finished
            and room.company.rematch_answers().get(room.me)
            and not self.known(sitting.rematch().invitation.id)
        ):
            self.rematch(sitting)
        if sitting.is_listed and (not on_change or page.is_hidden()):
            await self._move_the_computers(sitting)

    def _follow_what_matters(self) -> None:
        now = self.transport.time()

        def matters(one: Sitting) -> bool:
            may_go_on = one.room.is_finished and now - one.saved < TIME_FOR_A_REMATCH
            return one.is_listed or one.room.is_needed or may_go_on

        followed = {
            one.id for one in self._sittings.values() if matters(one)
        } | self._screens.keys()
        for table_id in self._followed - followed:
            self._sittings[table_id].room.close()
        for table_id in followed - self._followed:
            self._sittings[table_id].room.connect()
        self._followed = followed

    async def _move_the_computers(self, sitting: Sitting) -> None:
        """With nobody watching, or else it would never be known whose turn comes next."""
        room = sitting.room
        if room.to_move != COMPUTER or not room.is_seated:
            return
        index = len(room.matches) - 1
        session = sitting.session(index)
        match = session.match
        while (seat := match.to_move) is not None and (name := sitting.computer_at(session, seat)):
            view, seed = match.view(seat), session.bot_seed(seat)
            match.play(await think(self.context.thinker, name, seed, view))
        room.tell(index, match)
