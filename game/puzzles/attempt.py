"""One go at a puzzle: judging the solver's moves, and defending an ending against them."""

from game.puzzles.endings import best_move, solve
from game.puzzles.puzzle import Puzzle


class Attempt:
    """Only right moves reach the match, so a solver can always go on after a wrong one."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.match = puzzle.match()
        assert self.match.to_move is not None
        self.solver = self.match.to_move
        self.start = len(self.match.history)
        self.question = self.match.view(self.solver)

    @property
    def is_begun(self) -> bool:
        return len(self.match.history) > self.start

    @property
    def is_solved(self) -> bool:
        return self.match.is_over if self.puzzle.ending else self.is_begun

    @property
    def awaits_defence(self) -> bool:
        return not self.is_solved and self.match.to_move != self.solver

    def is_right(self, move: str) -> bool:
        """After an ending's first move, anything is right that keeps the win certain."""
        if not self.is_begun:
            return move in self.puzzle.best
        return solve(self.match.view(self.solver), self.solver)[move].is_sure

    def best_move(self) -> str:
        """A right move for the solver, or the best defence on a rival's turn."""
        return best_move(self.match, self.solver) if self.is_begun else self.puzzle.best[0]
