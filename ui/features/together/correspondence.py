"""All of this device's tables, which carry on whichever screen is showing."""

import asyncio
from collections.abc import Callable
from functools import partial

from ui.features.together import listing, words
from ui.features.together.inviting import Ticket
from ui.features.together.protocol.invitation import COMPUTER
from ui.features.together.protocol.transport import Transport
from ui.features.together.sitting import Sitting
from ui.features.together.stored import Stored
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup
from ui.play.movers import think
from ui.shell.companion import PREFIX, Companion
from ui.shell.confirm import Confirm
from ui.shell.context import Context
from ui.shell.screen import supervised

MOST_FOLLOWED = 10
"""Each has a connection to each of its relays."""
# In seconds.
A_NAP = 20
"""A tab that was hidden for longer may have lost its sockets without knowing."""
TIME_FOR_A_REMATCH = 24 * 3600
KEPT_UNLISTED = 30 * 24 * 3600


class Correspondence(Companion):
    def __init__(self, context: Context, transport: Transport) -> None:
        self.context, self.transport = context, transport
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
        return listing.tables(self._listed())

    def refresh(self) -> None:
        now, is_hidden = self.transport.time(), self.context.page.is_hidden()
        has_slept = not is_hidden and now - (self._hidden_since or now) > A_NAP
        self._hidden_since = (self._hidden_since or now) if is_hidden else None
        for table_id in self._followed:
            self._sittings[table_id].room.wake(has_slept)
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
        """The one under which this device's player last sat down."""
        latest = sorted(self._sittings.values(), key=lambda one: -one.saved)
        return next((seat.name for one in latest for seat in one.setup.seats if seat.is_here), "")

    def sit_down(self, ticket: Ticket, profile: str = "") -> Sitting:
        """A device keeps the seat that it has at a table. Only a mere watcher takes another."""
        sitting = self.known(ticket.invitation.id)
        if sitting and (sitting.room.is_seated or sitting.ticket.seat_secret == ticket.seat_secret):
            return sitting
        sitting = self._add(ticket)
        sitting.save(profile=profile or self.context.preferences.profile.id, is_listed=True)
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

        def leave() -> None:
            sitting.room.resign()
            sitting.save(is_listed=False, has_declined=True)
            self._tend_soon(sitting)

        room = sitting.room
        if not room.is_seated or room.is_finished or sitting.has_resigned:
            leave()
            return
        warning = (
            words.RESIGNING
            if room.is_full
            else N_("Whoever joins will wait for you in vain, unless you open the link again.")
        )
        confirm = Confirm(self.context, N_("Leave the match"), warning, leave)
        self.context.navigation.show_dialog(confirm)

    def _add(self, ticket: Ticket) -> Sitting:
        if replaced := self._sittings.get(ticket.invitation.id):
            replaced.room.close()
            self._followed.discard(replaced.id)
        sitting = Sitting(ticket, self.context.store, self.transport)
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
        if on_change := self._screens.get(sitting.id):
            on_change()
        if sitting.is_listed and (not on_change or self.context.page.is_hidden()):
            await self._move_the_computers(sitting)

    def _follow_what_matters(self) -> None:
        now = self.transport.time()

        def matters(one: Sitting) -> bool:
            may_go_on = one.room.is_finished and now - one.saved < TIME_FOR_A_REMATCH
            return one.is_listed or one.room.is_needed or may_go_on

        wanted = sorted(
            filter(matters, self._sittings.values()),
            key=lambda one: (not one.is_listed, -one.saved),
        )
        followed = {one.id for one in wanted[:MOST_FOLLOWED]} | self._screens.keys()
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
