"""A puzzle, and the files that hold them. docs/puzzles.md describes the format."""

import json
import pkgutil
from functools import cache
from typing import Any, NamedTuple

from game.match import Match, Options
from game.registry import WITH_PUZZLES, rules_of

DIFFICULTIES = range(1, 6)

Reason = dict[str, Any]
"""A `theme`, and the facts of the position that bear it out."""


class Puzzle(NamedTuple):
    id: str
    game: str
    players: int
    seed: int
    options: Options
    moves: str
    """Those that lead to the position, with commas between."""
    best: list[str]
    """The answer, and any move that comes to the same thing."""
    ending: bool
    """Whether the answer wins for certain. An ending is played out."""
    chances: dict[str, int]
    """The solver's chance of winning after each legal move, out of 100."""
    reason: Reason
    difficulty: int

    @property
    def theme(self) -> str:
        return str(self.reason["theme"])

    def match(self) -> Match:
        """A new match, with the solver to move."""
        match = rules_of(self.game).dealt(self.players, self.seed, self.options)
        for move in self.moves.split(","):
            match.play(move)
        return match


@cache
def puzzles_of(name: str) -> tuple[Puzzle, ...]:
    data = pkgutil.get_data(f"game.{rules_of(name, WITH_PUZZLES).name}", "puzzles.json") or b""
    return tuple(Puzzle(**fields) for fields in json.loads(data))


def find(puzzle_id: str) -> Puzzle | None:
    wanted = puzzle_id.strip().lower()
    return next((p for name in WITH_PUZZLES for p in puzzles_of(name) if p.id == wanted), None)
