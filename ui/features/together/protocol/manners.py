"""How soon a relay may be sent something again, going by NIP-01's reasons for a refusal."""

import math
import re
from typing import Literal

Refusal = Literal["busy", "barred", "clock", "other"]
BARRED = ("blocked", "banned", "restricted", "pow", "auth-required")
_ABOUT_THE_DATE = re.compile("created.at|date|time|future|past|too (late|early|old|new)")
# In seconds.
RESTS = (120, 240, 480, 900)
MINUTE, STRICT_LIMIT = 61, 6
"""A relay that has a limit is taken to allow so many a minute to all the players together."""
RETRIES = (1, 15, 60, 60, 300, 900, 1800)


def refusal_in(words: str) -> Refusal:
    kind, _, reason = words.lower().partition(":")
    if kind.strip() == "rate-limited":
        return "busy"
    if kind.strip() in BARRED:
        return "barred"
    return "clock" if kind.strip() == "invalid" and _ABOUT_THE_DATE.search(reason) else "other"


def nth(steps: tuple[int, ...], count: int) -> int:
    return steps[min(count, len(steps) - 1)]


class Manners:
    def __init__(self) -> None:
        self.refusal: Refusal | None = None
        """The latest, until a letter is taken."""
        self.rests_until = 0.0
        self.limits_met = 0
        self._retries = 0

    def taken(self, now: float, players: int) -> None:
        self.refusal, self._retries = None, 0
        self.rests_until = now + self.limits_met * MINUTE / max(1, STRICT_LIMIT // players)

    def refused(self, now: float, refusal: Refusal) -> None:
        self.refusal = refusal
        if refusal == "barred":
            self.rests_until = math.inf
        elif refusal == "busy":
            self.rests_until = now + nth(RESTS, self.limits_met)
            self.limits_met += 1
        else:
            self.rests_until = now + nth(RETRIES, self._retries)
            self._retries += 1

    def hurry(self, now: float) -> None:
        """The player has moved, or come back, perhaps with the clock put right."""
        if self.refusal in ("clock", "other"):
            self.rests_until = min(self.rests_until, now + RETRIES[1])
