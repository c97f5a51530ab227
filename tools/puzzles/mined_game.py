"""What the miner needs to know of a game."""

from collections.abc import Iterator
from typing import Any, NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.match import Options, View
from game.puzzles.puzzle import Reason

V = TypeVar("V", bound=View, contravariant=True)


class Estimate(NamedTuple):
    """A chance of winning, from 0 to 1, and how far off it may be."""

    chance: float
    noise: float


class MinedGame(Protocol[V]):
    """Each of `tools.puzzles.coloretto` and `tools.puzzles.scarpe` is one."""

    SET_UPS: list[tuple[int, Options]]
    """The players and options of the matches, taken in turn."""
    LEVELS: list[str]
    """Those who play them."""
    MATCHES_PER_PLACE: int
    """How soon a theme may have one more puzzle."""
    SUBTLE: set[str]

    def choices(self, view: V) -> list[list[str]]:
        """The legal moves, with those that come to the same thing together."""

    def is_ending(self, view: V) -> bool:
        """Whether an exact search is worth trying."""

    def is_open(self, view: V) -> bool:
        """Whether the position could make a puzzle that is judged rather than solved."""

    def glance(self, view: V, moves: list[str]) -> list[float]:
        """Quick chances, which only decide what gets a proper look."""

    def search(self, view: V, moves: list[str]) -> list[Estimate]:
        """The first method: how the expert thinks."""

    def wins(self, view: V, move: str, count: int, seed: int) -> NDArray[np.float64]:
        """The second method: plain playouts."""

    def masters_look(self, view: V, moves: list[str]) -> list[float]:
        """Chances as `master` sees them, reading nothing into how anyone has played."""

    def reasons(self, match: Any, best: str, tempting: str, ending: bool) -> Iterator[Reason]:
        """What can truly be said for the answer against another move, the most telling first."""
