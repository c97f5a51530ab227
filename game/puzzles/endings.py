"""Exact answers in either game's ending."""

from collections.abc import Callable
from math import inf
from typing import Any

from game.match import Match, View
from game.puzzles import coloretto, scarpe
from game.puzzles.exact import Worth

SOLVERS: dict[str, Callable[[Any, int, int, float], dict[str, Worth]]] = {
    "coloretto": coloretto.solve,
    "scarpe": scarpe.solve,
}


def solve(view: View, solver: int, margin: int = 1, most: float = inf) -> dict[str, Worth]:
    """What each of the mover's moves is worth to the solver, who needs to end `margin` ahead.

    Raises `TooLong` rather than look at more than `most` positions.
    """
    return SOLVERS[view["game"]](view, solver, margin, most)


def best_move(match: Match, solver: int) -> str:
    """The solver's best move, or on a rival's turn the best defence."""
    assert match.to_move is not None
    worths = solve(match.view(match.to_move), solver)
    return (max if match.to_move == solver else min)(worths, key=worths.__getitem__)
