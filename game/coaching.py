"""What the coach needs to know of a game. Each game's `coach` package is a `GameCoach`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.match import View

V = TypeVar("V", bound=View, contravariant=True)

Reason = dict[str, Any]
"""Something true of a move: its `kind`, and the facts that this kind of sentence needs."""


class Point(NamedTuple):
    """A reason, and how much of the case for the move it makes."""

    weight: float
    reason: Reason


class Forecast(NamedTuple):
    """Every seat's chance of winning, as the mover sees it."""

    now: list[float]
    after: dict[str, list[float]]
    """For each legal move, before chance has answered it."""
    public: bool
    """Whether the mover knows what the others know, and no more."""


class Comparison(NamedTuple):
    """The mover's chance after each of two moves."""

    played: float
    better: float
    noise: float
    """A gap up to this wide may be the estimate's own error."""


class GameCoach(Protocol[V]):
    """The package `game.<name>.coach`."""

    @property
    def SHARPNESS(self) -> float:
        """See `game.coach.calibration`. `python -m tools.coach` fits it."""

    def forecast(self, view: V) -> Forecast:
        """A quick look at every legal move."""

    def compare(self, view: V, played: str, better: str) -> Comparison:
        """A closer look at two of them."""

    def depends_on_luck(self, view: V, move: str) -> bool:
        """Whether what comes of this move depends on cards that the mover can't see."""

    def points(self, view: V, move: str, others: Sequence[str]) -> list[Point]:
        """At least one true thing to say for `move`, when the choice is between it and `others`."""


def point(weight: float, kind: str, **facts: object) -> Point:
    return Point(weight, {"kind": kind, **facts})
