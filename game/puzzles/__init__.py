"""Positions with one clearly best move. See docs/puzzles.md."""

from typing import TypedDict

from game.puzzles.puzzle import puzzles_of
from game.registry import rules_of

__all__ = ["Entry", "collection"]


class Entry(TypedDict):
    id: str
    record: str
    """It stops where the solver is to move."""
    best: list[str]
    ending: bool
    theme: str
    difficulty: int


def collection(name: str) -> list[Entry]:
    """One game's puzzles, as fresh plain data."""
    return [
        Entry(
            id=puzzle.id,
            record=puzzle.match().record(),
            best=list(puzzle.best),
            ending=puzzle.ending,
            theme=puzzle.theme,
            difficulty=puzzle.difficulty,
        )
        for puzzle in puzzles_of(rules_of(name).name)
    ]
