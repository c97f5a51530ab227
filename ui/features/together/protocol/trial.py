"""Choosing a new table's relays: those that take a note, and give it back."""

from collections.abc import Callable
from functools import partial

from ui.features.together.protocol.courier import Courier
from ui.features.together.protocol.notes import Rematch
from ui.features.together.protocol.room import Room

ENOUGH = 4
# In seconds.
LONGEST, STRAGGLERS = 12, 1.5
ECHO = 0.25
"""A relay passes a note straight back even if it doesn't keep it, so that must be over first."""


class Trial:
    """`room` is a table that nobody will hear of, which has every candidate as a relay."""

    def __init__(self, room: Room, on_end: Callable[[tuple[str, ...]], object]) -> None:
        self._room, self._on_end = room, on_end
        self._have_taken: set[Courier] = set()
        self._asked: set[Courier] = set()
        self._gave_back: dict[str, bool] = {}
        self._timers = [room.transport.later(LONGEST, self._end)]
        room.post.write(Rematch())
        (self._letter,) = room.post.ledger
        room.on_change = room.post.on_answered = self._look
        room.connect()

    def close(self) -> None:
        self._room.on_change = self._room.post.on_answered = lambda: None
        self._room.close()
        for timer in self._timers:
            timer.cancel()

    def _look(self) -> None:
        post, undecided = self._room.post, 0
        for courier in (one for one in self._room.couriers if one.relay not in self._gave_back):
            is_held = courier.holds(post, self._letter)
            if courier in self._asked and courier.has_fetched(post):
                self._gave_back[courier.relay] = is_held
                if is_held:
                    self._after(STRAGGLERS, self._end)
                continue
            if is_held and courier not in self._have_taken:
                self._have_taken.add(courier)
                self._after(ECHO, partial(self._ask, courier))
            undecided += courier.answers is not False and not courier.manners.refusal
        if not undecided or sum(self._gave_back.values()) >= ENOUGH:
            self._after(0, self._end)

    def _ask(self, courier: Courier) -> None:
        self._asked.add(courier)
        courier.fetch_again(self._room.post)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        self._timers.append(self._room.transport.later(seconds, action))

    def _end(self) -> None:
        self.close()
        self._on_end(tuple(relay for relay, did in self._gave_back.items() if did)[:ENOUGH])
