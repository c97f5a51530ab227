"""What the exact searches of both games have in common."""

from typing import NamedTuple


class Worth(NamedTuple):
    """How an ending turns out for the solver against the best defence. Greater is better."""

    safety: float
    """The chance of not winning, negated. So a sure win is exactly 0, however odds are rounded."""
    lead: float
    """The points ahead of the best rival, on average over the cards."""

    @classmethod
    def final(cls, lead: int, margin: int) -> "Worth":
        return cls(0 if lead >= margin else -1, lead)

    @property
    def chance(self) -> float:
        return 1 + self.safety

    @property
    def is_sure(self) -> bool:
        return self.safety == 0


class TooLong(Exception):
    """The ending has more positions than the search was allowed."""
