"""What the coach needs to know of a game. Each game's `coach` package is a `GameCoach`."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from game.chance import Chance
from game.match import View

V = TypeVar("V", bound=View, contravariant=True)

POINTS_PER_WIN = 60
"""How many points of the final score weigh as much as the whole chance of winning."""

Result = Literal["win", "tie", "loss"]
SURE: dict[Result, float] = {"win": 1, "tie": 0.5, "loss": 0}

Reason = dict[str, Any]
"""Something true of a move: its `kind`, and the facts that this kind of sentence needs."""


class Argument(NamedTuple):
    """A reason, and how much of the case for the move it makes."""

    weight: float
    reason: Reason


class Estimate(NamedTuple):
    """What comes of a move."""

    chances: list[float]
    """Every seat's chance of winning."""
    lead: float
    """The points by which the mover can expect to end ahead of their rivals."""
    result: Result | None = None
    """For the mover, where it is proved."""


class Judgement(NamedTuple):
    moves: dict[str, Estimate]
    """The best first. Of moves that come to the same thing, only the stand-in is needed."""
    noise: float
    """Moves this close in worth can't be told apart."""
    mistake: float
    """A move that gives up more worth than this is a mistake."""
    public: bool
    """Whether every seat would judge the position as the mover does."""


def worth_of(chance: float, lead: float) -> float:
    """Both in one figure, in points."""
    return lead + POINTS_PER_WIN * chance


class GameCoach(Protocol[V]):
    """The package `game.<name>.coach`."""

    @property
    def SHARPNESS(self) -> float:
        """See `game.coach.calibration`. `python -m tools.coach` fits it."""

    @property
    def HALVING_LOSS(self) -> float:
        """The worth that a move must give up for its accuracy to fall from 100 to 50."""

    def judge(self, view: V, chance: Chance) -> Judgement:
        """Every legal move, as well as we can: little on bad moves, and much on close ones."""

    def favourite(self, view: V, moves: Sequence[str]) -> str:
        """For a hint: one of these, which `judge` put in this order but couldn't tell apart."""

    def glance(self, view: V, move: str | None) -> tuple[list[float], list[float]]:
        """Every seat's chance before and after the move: rough, but unbiased, for summing luck."""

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
