"""Exact answers in a game's ending."""

from math import inf

from game.exact import Worth
from game.match import Match, View
from game.registry import WITH_PUZZLES, game_of


def solve(view: View, solver: int, margin: int = 1, most: float = inf) -> dict[str, Worth]:
    """What each of the mover's moves is worth to the solver, who needs to end `margin` ahead.

    Raises `TooLong` rather than look at more than `most` positions.
    """
    puzzles = game_of(view["game"], WITH_PUZZLES).puzzles
    assert puzzles is not None
    return puzzles().solve(view, solver, margin, most)


def best_move(match: Match, solver: int) -> str:
    """The solver's best move, or on a rival's turn the best defence."""
    assert match.to_move is not None
    worths = solve(match.view(match.to_move), solver)
    return (max if match.to_move == solver else min)(worths, key=worths.__getitem__)
