"""Keeps one relay holding every letter that this device holds, however the relay behaves."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Protocol

from ui.features.together.protocol.ledger import Letter
from ui.features.together.protocol.notes import Reaction
from ui.features.together.protocol.transport import Connection, Timer, Transport

# In seconds.
BACK_OFF = (1, 2, 4, 8, 15, 30)
PATIENCE = 10
"""For an answer. It grows with each failure, so that a slow relay gets its chance."""
GRACE = 5
"""Another device's letter is probably on its way to this relay already."""
CHECKS = (60, 120, 300, 600)
"""After so much silence, ask afresh: the relay may have lost something."""


class Office(Protocol):
    @property
    def author(self) -> str: ...

    def letters(self) -> Iterable[Letter]: ...

    def receive(self, parcel: str) -> Letter | None:
        """The letter held that says just what this parcel says."""

    def on_taken(self, letter: Letter) -> None: ...

    def on_refused(self, letter: Letter) -> None: ...

    def on_relay_changed(self) -> None: ...


class Courier:
    def __init__(self, relay: str, topics: list[str], transport: Transport, office: Office) -> None:
        self._relay, self._topics = relay, topics
        self._transport, self._office = transport, office
        self.answers: bool | None = None
        """None until the relay has first answered or failed."""
        self._connection: Connection | None = None
        self._timer: Timer | None = None
        self._is_caught_up = False
        self._sending: Letter | None = None
        self._held: set[Letter] = set()
        self._refusals: Counter[Letter] = Counter()
        self._failures = 0
        self._checks = 0

    def connect(self) -> None:
        """Start afresh, assuming nothing of what the relay holds."""
        self.close()
        self._connection = self._transport.connect(self._relay, self._topics, self)
        self._await_answer()

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        if self._timer:
            self._timer.cancel()
        self._connection, self._sending, self._is_caught_up = None, None, False
        self._held.clear()
        self._refusals.clear()

    def on_news(self, letter: Letter) -> None:
        """The office has a new letter."""
        self._checks = 0
        if not self._is_caught_up or self._sending:
            return
        if letter.author == self._office.author and not letter.has_reached_a_relay:
            self._send_next()
        elif not self._failures:
            self._after(GRACE, self._send_next)

    def on_parcel(self, parcel: str) -> None:
        if letter := self._office.receive(parcel):
            self._held.add(letter)

    def on_caught_up(self) -> None:
        self._is_caught_up = True
        self._send_next()
        self._report(answers=True)

    def on_answer(self, taken: bool) -> None:
        letter, self._sending = self._sending, None
        if letter is None:
            return
        if taken:
            self._failures = 0
            self._held.add(letter)
            self._send_next(own_only=letter.author == self._office.author)
            self._office.on_taken(letter)
        else:
            self._refusals[letter] += 1
            self._back_off(self._send_next)
            self._office.on_refused(letter)

    def on_lost(self) -> None:
        self.close()
        self._back_off(self.connect)
        self._report(answers=False)

    def _send_next(self, own_only: bool = False) -> None:
        """One at a time, so that a backlog of moves goes as the one letter that covers them."""
        lacking = [letter for letter in self._office.letters() if letter not in self._held]
        letter = min(lacking, key=self._place_in_queue, default=None)
        if letter is None and self._failures:
            self._after(GRACE, self._recover)
        elif letter is None:
            self._after(CHECKS[min(self._checks, len(CHECKS) - 1)], self._check)
        elif own_only and letter.author != self._office.author:
            self._after(GRACE, self._send_next)
        elif self._connection:
            self._sending = letter
            self._connection.send(letter.parcel)
            self._await_answer()

    def _place_in_queue(self, letter: Letter) -> tuple[bool, bool, int]:
        is_another_s = letter.author != self._office.author
        return is_another_s, isinstance(letter.note, Reaction), self._refusals[letter]

    def _recover(self) -> None:
        """The connection has lasted, which one that drops at once never does."""
        self._failures = 0
        self._send_next()

    def _check(self) -> None:
        self._checks += 1
        self.connect()

    def _await_answer(self) -> None:
        self._after(PATIENCE * min(1 + self._failures, len(BACK_OFF)), self.on_lost)

    def _back_off(self, retry: Callable[[], None]) -> None:
        self._after(BACK_OFF[min(self._failures, len(BACK_OFF) - 1)], retry)
        self._failures += 1

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._transport.later(seconds, action)

    def _report(self, answers: bool) -> None:
        if self.answers != answers:
            self.answers = answers
            self._office.on_relay_changed()
