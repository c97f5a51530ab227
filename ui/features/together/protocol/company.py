"""The people at a table: who is here, who is away, and who wants what."""

from collections.abc import Callable

from ui.features.together.protocol.agreement import Agreement
from ui.features.together.protocol.invitation import FIRST_VERSION, Invitation
from ui.features.together.protocol.notes import (
    ASKS,
    AWAY,
    DECLINES,
    HERE,
    NO,
    VOUCHES,
    YES,
    Claim,
    Fact,
    Moves,
    Reaction,
    Rematch,
)
from ui.features.together.protocol.post import Post

# In seconds.
JUST_NOW = 600
AN_EVENING = 3600
"""A table that has waited for longer is being played over days."""
LIVE_WAIT, LONG_WAIT = 120, 3 * 24 * 3600


class Company:
    def __init__(
        self, invitation: Invitation, agreement: Agreement, post: Post, time: Callable[[], float]
    ) -> None:
        self._agreement, self._ledger, self._post, self._time = agreement, post.ledger, post, time
        self.has_facts = invitation.version > FIRST_VERSION
        """Without them nobody is seen to come or go."""
        self._has_greeted = False

    @property
    def me(self) -> str:
        """The holder for whom this device signs, or else its own author."""
        return self._signers.get(self._post.author, self._post.author)

    @property
    def asked_seat(self) -> str | None:
        """The holder whose seat this device has asked for and not yet got."""
        return self._asking().get(self._post.author)

    @property
    def is_turned_down(self) -> bool:
        return bool(self.asked_seat) and self._post.author not in self.askers()

    def state(self, subject: str, value: str, about: str = "") -> None:
        if self.has_facts:
            count = max(
                (f.count for f, _ in self._ledger.facts(subject) if f.about == about), default=0
            )
            self._post.write(Fact(subject, about, count + 1, value, int(self._time())))

    def greet(self) -> None:
        """Say so on coming and going, and again to a newcomer if that was long ago."""
        is_here, now = self._post.is_attended, self._time()
        said = self._said(HERE).get(self._post.author, NO) == YES
        others = (
            self._last_heard(holder) for holder in self._signers.values() if holder != self.me
        )
        is_stale = self._last_heard(self.me) < now - JUST_NOW / 2 < max(others, default=0)
        is_over = self._agreement.lineup.branches[-1].match.is_over
        is_news = (is_stale or not said) if is_here else self._has_greeted
        if self.me in self._signers and is_news and not is_over:
            self._has_greeted = is_here
            self.state(HERE, YES if is_here else NO)

    def here_until(self, holder: str) -> float:
        said = [value for by, value in self._said(HERE).items() if self._signers.get(by) == holder]
        has_left = (said and YES not in said) or self.is_away(holder)
        return 0 if has_left else self._last_heard(holder) + JUST_NOW

    def is_away(self, holder: str) -> bool:
        lineup = self._agreement.lineup
        return lineup.is_away(holder, len(lineup.branches) - 1)

    def stand_in_from(self) -> float:
        """When a computer may take the turn of whoever is awaited."""
        lineup = self._agreement.lineup
        since = max((one.time for one in self._ledger if self._moves_on(one.note)), default=0)
        playing = [h for h in {*self._signers.values()} - {*lineup.resigned} if not self.is_away(h)]
        was_live = all(self._last_heard(holder) > since - JUST_NOW for holder in playing)
        return since + (LIVE_WAIT if was_live and self._time() < since + AN_EVENING else LONG_WAIT)

    def set_away(self, holder: str, is_away: bool) -> None:
        branches = self._agreement.lineup.branches
        if self.me in self._signers and not branches[-1].match.is_over:
            self.state(AWAY, YES if is_away else NO, about=f"{holder} {len(branches) - 1}")

    def ask_for(self, holder: str) -> None:
        self.state(ASKS, holder)

    def askers(self) -> dict[str, str]:
        """Those whom nobody has answered, each with the holder whose seat they ask for."""
        answers = self._ledger.facts(VOUCHES)
        refused = {fact.about for fact, by in answers if by in self._signers}
        return {by: holder for by, holder in self._asking().items() if by not in refused}

    def answer(self, asker: str, agrees: bool) -> None:
        if (holder := self.askers().get(asker)) and self.me in self._signers:
            self.state(VOUCHES, holder if agrees else NO, about=asker)

    def reactions(self) -> dict[str, Reaction]:
        """Each seated author's latest."""
        notes = ((one.author, one.note) for one in self._ledger if one.author in self._signers)
        return {author: note for author, note in notes if isinstance(note, Reaction)}

    def react(self, which: int) -> None:
        if self.me in self._signers:
            last = self.reactions().get(self._post.author)
            self._post.write(Reaction(last.count + 1 if last else 1, which))

    def rematch_answers(self) -> dict[str, bool]:
        """By holder."""
        keen = {h: True for by, h in self._signers.items() if self._ledger.covering(by, Rematch())}
        changed = ((by, value) for by, value in self._said(DECLINES).items() if by in self._signers)
        return keen | {self._signers[by]: value != YES for by, value in changed}

    def answer_rematch(self, is_keen: bool) -> None:
        if self.me in self._signers:
            if is_keen:
                self._post.write(Rematch())
            if self.rematch_answers().get(self.me) != is_keen:
                self.state(DECLINES, NO if is_keen else YES)

    @property
    def _signers(self) -> dict[str, str]:
        return self._agreement.lineup.signers

    def _said(self, subject: str) -> dict[str, str]:
        return {author: fact.value for fact, author in self._ledger.facts(subject)}

    def _asking(self) -> dict[str, str]:
        asks, holders = self._said(ASKS).items(), self._signers.values()
        return {by: holder for by, holder in asks if by not in self._signers and holder in holders}

    def _last_heard(self, holder: str) -> float:
        return max(
            (o.time for o in self._ledger if self._signers.get(o.author) == holder), default=0
        )

    def _moves_on(self, note: object) -> bool:
        """Whether a wait may begin with it."""
        if isinstance(note, Fact):
            return note.subject in (AWAY, VOUCHES)
        return isinstance(note, Moves) or (
            isinstance(note, Claim) and not self._agreement.lineup.has_begun
        )
