"""Keeps one relay holding every letter of every table, over one socket, however it behaves."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple

from ui.features.together.protocol.ledger import Letter
from ui.features.together.protocol.manners import Manners, nth, refusal_in
from ui.features.together.protocol.notes import Fact, is_small_talk
from ui.features.together.protocol.post import Post
from ui.features.together.protocol.transport import Connection, Timer, Transport

# In seconds.
REDIALS = (1, 2, 4, 8, 15, 30, 60, 120, 300, 600, 1200)
URGENT_REDIAL = 30
PATIENCE, MOST_PATIENCE = 10, 60
"""For an answer. It grows with each failure, so that a slow relay gets its chance."""
QUIET, PATIENCE_WITH_A_PROBE = 8, 4
"""At a live table, a socket that has been quiet for so long must show that it works."""
GRACE = 5
"""Another device's letter is probably on its way to this relay already."""
CHECKS = (60, 120, 300, 600, 1800)
"""After so much silence at a table, ask afresh: the relay may have lost something."""


@dataclass
class _Known:
    """Of one table at this relay."""

    held: set[Letter] = field(default_factory=set)
    is_fetched: bool = False
    was_ever_fetched: bool = False
    """Over this connection."""
    checks: int = 0
    quiet_since: float = 0


class _Errand(NamedTuple):
    due: float
    urgency: int
    """The lowest goes first, of those that are due."""
    run: Callable[[], None]


class Courier:
    def __init__(self, relay: str, transport: Transport) -> None:
        self.relay, self._transport, self.manners = relay, transport, Manners()
        self.answers: bool | None = None
        """None until the relay has first answered or failed."""
        self._posts: dict[Post, _Known] = {}
        self._connection: Connection | None = None
        self._timer: Timer | None = None
        self._on_answer: Callable[[str | None], None] | None = None
        self._is_listening = self._is_reading = False
        self._failures = 0
        self._dialled = self._asked = self._heard = self._round_trip = self._reads_from = 0.0

    def serve(self, post: Post) -> None:
        self._posts[post], self._is_listening = _Known(), False
        if self.answers is False:
            self.answers = None
        self.wake(has_slept=False)

    def drop(self, post: Post) -> None:
        self._posts.pop(post, None)
        if not self._posts:
            self._hang_up()

    def has_fetched(self, post: Post) -> bool:
        return post in self._posts and self._posts[post].is_fetched

    def is_informed(self, post: Post) -> bool:
        return post in self._posts and self._posts[post].was_ever_fetched

    def holds(self, post: Post, letter: Letter) -> bool:
        return post in self._posts and letter in self._posts[post].held

    def fetch_again(self, post: Post) -> None:
        """Assuming nothing of what the relay holds."""
        self._posts[post] = replace(self._posts[post], held=set(), is_fetched=False)
        self._posts[post].checks += 1
        self._carry_on()

    def wake(self, has_slept: bool) -> None:
        """The network may be back, so don't sit out a back-off. After a sleep, trust no socket."""
        now = self._transport.ticks()
        self.manners.hurry(now)
        if self._posts and now >= self._reads_from and (has_slept or not self._connection):
            self._dial()
        self._carry_on()

    def on_news(self, post: Post) -> None:
        if known := self._posts.get(post):
            known.checks, known.quiet_since = 0, self._transport.ticks()
            if not post.is_delivered:
                self.manners.hurry(known.quiet_since)
                if not self._connection and self._failures >= REDIALS.index(URGENT_REDIAL):
                    self.wake(has_slept=False)
            self._carry_on()

    def on_parcel(self, topic: str, parcel: str) -> None:
        self._heard = self._transport.ticks()
        for post, known in [*self._posts.items()]:
            is_ours = topic in post.topics.values()
            if is_ours and (letter := post.receive(parcel, is_fresh=not self._is_reading)):
                known.held.add(letter)
        self._carry_on()

    def on_answer(self, refusal: str | None) -> None:
        if not (on_answer := self._on_answer):
            return
        self._heard, self._is_reading = self._transport.ticks(), False
        self._round_trip = self._heard - self._asked
        if self._asked > self._dialled + GRACE:  # which one that drops at once never lasts
            self._failures = 0
        before = self.answers, self.manners.refusal
        self.answers = True
        on_answer(refusal)
        self._on_answer = None
        self._carry_on()
        self._report(before)

    def on_lost(self) -> None:
        before, self.answers = (self.answers, self.manners.refusal), False
        self._hang_up()
        wait = nth(REDIALS, self._failures)
        is_urgent = any(post.is_live or not post.is_delivered for post in self._posts)
        self._after(min(wait, URGENT_REDIAL) if is_urgent else wait, self._dial)
        self._failures += 1
        self._report(before)

    def _dial(self) -> None:
        self._hang_up()
        self._posts = {post: _Known(checks=known.checks) for post, known in self._posts.items()}
        self._connection = self._transport.connect(self.relay, self)
        self._dialled = self._transport.ticks()
        self._carry_on()

    def _hang_up(self) -> None:
        if self._connection:
            self._connection.close()
        self._after(math.inf, self._dial)
        self._connection, self._on_answer, self._is_listening = None, None, False

    def _carry_on(self) -> None:
        """One errand at a time, so that a backlog of moves goes as the one letter that has all."""
        if self._on_answer or not self._connection:
            return
        now = self._transport.ticks()
        errand = min(self._errands(self._connection), key=lambda e: (max(e.due, now), e.urgency))
        if errand.due <= now:
            errand.run()
        else:
            self._after(errand.due - now + 0.001, self._carry_on)

    def _errands(self, connection: Connection) -> list[_Errand]:
        listen = partial(self._listen, connection)
        if not self._is_listening:
            return [_Errand(0, 0, listen)]
        errands = []
        for post, known in self._posts.items():
            if not known.is_fetched:
                errands.append(
                    _Errand(0, 2 - post.is_attended, partial(self._fetch, connection, post))
                )
                continue
            check = known.quiet_since + nth(CHECKS, known.checks)
            errands.append(_Errand(check, 6, partial(self.fetch_again, post)))
            if post.is_live:
                errands.append(_Errand(self._heard + QUIET, 7, listen))
            lacking = (letter for letter in post.ledger if letter not in known.held)
            errands += filter(None, (self._delivery(connection, post, one) for one in lacking))
        return errands

    def _delivery(self, connection: Connection, post: Post, letter: Letter) -> _Errand | None:
        is_own, is_idle = letter.author == post.author, is_small_talk(letter.note)
        is_spared = not is_own or (self.manners.limits_met and isinstance(letter.note, Fact))
        if is_idle and is_spared:
            return None
        is_urgent = is_own and not letter.has_reached_a_relay
        due = max(self.manners.rests_until, 0 if is_urgent else letter.kept_since + GRACE)
        urgency = 5 if is_idle else 0 if is_urgent else 4 - is_own
        return _Errand(due, urgency, partial(self._send, connection, post, letter))

    def _listen(self, connection: Connection) -> None:
        is_probe, self._is_listening = self._is_listening, True
        connection.listen([topic for post in self._posts for topic in post.topics.values()])
        self._await(self._after_reading, is_reading=True, is_probe=is_probe)

    def _fetch(self, connection: Connection, post: Post) -> None:
        known = self._posts[post]

        def fetched(refusal: str | None) -> None:
            known.is_fetched, known.quiet_since = refusal is None, self._heard
            self._after_reading(refusal)
            if known.is_fetched and not known.was_ever_fetched:
                known.was_ever_fetched = True
                post.on_change()
            post.on_answered()

        connection.fetch([*post.topics.values()])
        self._await(fetched, is_reading=True)

    def _after_reading(self, refusal: str | None) -> None:
        """A relay that won't be read is left alone until it has rested."""
        if refusal is not None:
            self._hang_up()
            self.manners.refused(self._heard, refusal_in(refusal))
            self._reads_from = self.manners.rests_until
            self._after(self._reads_from - self._heard, self._dial)

    def _send(self, connection: Connection, post: Post, letter: Letter) -> None:
        known, is_own = self._posts[post], letter.author == post.author

        def answered(words: str | None) -> None:
            if words is None or words.startswith("duplicate:"):
                known.held.add(letter)
                self._failures = 0
                self.manners.taken(self._heard, post.players)
                post.on_taken(letter)
                post.on_answered()
            elif not is_own and refusal_in(words) in ("clock", "other"):
                known.held.add(letter)  # only its author can put it right
            else:
                self.manners.refused(self._heard, refusal_in(words))

        if is_own and self.manners.refusal:
            post.redate(letter)
        connection.send(letter.parcel)
        self._await(answered)

    def _await(
        self, then: Callable[[str | None], None], is_reading: bool = False, is_probe: bool = False
    ) -> None:
        self._on_answer, self._is_reading, self._asked = then, is_reading, self._transport.ticks()
        usual = PATIENCE_WITH_A_PROBE if is_probe else PATIENCE * (1 + self._failures)
        self._after(min(max(usual, 3 * self._round_trip), MOST_PATIENCE), self.on_lost)

    def _after(self, seconds: float, action: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._transport.later(seconds, action) if seconds < math.inf else None

    def _report(self, before: tuple[object, ...]) -> None:
        if before != (self.answers, self.manners.refusal):
            for post in [*self._posts]:
                post.on_change()


class Couriers(dict[str, Courier]):
    """A device's, by relay."""

    def __init__(self, transport: Transport) -> None:
        self.transport = transport

    def __missing__(self, relay: str) -> Courier:
        self[relay] = Courier(relay, self.transport)
        return self[relay]
