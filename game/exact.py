"""What puzzles need of a game: an exact search of its endings."""

from typing import NamedTuple, Protocol, TypeVar

from game.match import View

V = TypeVar("V", bound=View, contravariant=True)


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


class GamePuzzles(Protocol[V]):
    """The module `game.<name>.puzzles`."""

    def solve(self, view: V, solver: int, margin: int, most: float) -> dict[str, Worth]:
        """See `game.puzzles.endings.solve`."""
