"""What the coach needs to know of a game. Each game's `coach` package is a `GameCoach`."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from game.match import View

V = TypeVar("V", bound=View, contravariant=True)

POINTS_PER_WIN = 60
"""How many points of the final score weigh as much as the whole chance of winning."""

Reason = dict[str, Any]
"""Something true of a move: its `kind`, and the facts that this kind of sentence needs."""


class Argument(NamedTuple):
    """A reason, and how much of the case for the move it makes."""

    weight: float
    reason: Reason


class Value(NamedTuple):
    """What a move is worth to the mover."""

    chance: float
    lead: float
    """The points by which they can expect to end ahead of their rivals."""

    @property
    def worth(self) -> float:
        """Both in one figure, in points."""
        return self.lead + POINTS_PER_WIN * self.chance


class Forecast(NamedTuple):
    """How the match stands, as the mover sees it."""

    now: list[float]
    """Every seat's chance of winning."""
    after: dict[str, list[float]]
    """The same for each legal move, before chance has answered it."""
    leads: dict[str, float]
    """For each legal move, its `Value.lead`."""
    public: bool
    """Whether the mover knows what the others know, and no more."""


class Comparison(NamedTuple):
    played: Value
    better: Value
    noise: float
    """A gap in worth up to this wide is no proof of a mistake."""


class GameCoach(Protocol[V]):
    """The package `game.<name>.coach`."""

    @property
    def SHARPNESS(self) -> float:
        """See `game.coach.calibration`. `python -m tools.coach` fits it."""

    @property
    def HALVING_LOSS(self) -> float:
        """The worth that a move must give up for its accuracy to fall from 100 to 50."""

    def forecast(self, view: V) -> Forecast:
        """A quick look at every legal move."""

    def compare(self, view: V, played: str, better: str) -> Comparison:
        """A closer look at two of them."""

    def stand_ins(self, view: V) -> dict[str, str]:
        """For each legal move, the first that comes to the same thing."""

    def depends_on_luck(self, view: V, move: str) -> bool:
        """Whether what comes of this move depends on cards that the mover can't see."""

    def arguments(self, view: V, move: str, others: Sequence[str]) -> list[Argument]:
        """Whatever is true of `move` and speaks for it against `others`. There may be nothing."""

    def needs_memory(self, reason: Reason) -> bool:
        """Whether it tells of cards that lie face down on a real table."""

    def habit(self, view: V, played: str, better: str, reason: Reason) -> str:
        """What kind of mistake it is to play this when, for that reason, the other is better."""


def argument(weight: float, kind: str, **facts: object) -> Argument:
    return Argument(weight, {"kind": kind, **facts})
