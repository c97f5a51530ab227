"""What `strong`, `expert` and the coach think with. See docs/computer.md."""

from game.scarpe.bots.search.chances import line_chances
from game.scarpe.bots.search.levels import expert, strong

__all__ = ["expert", "line_chances", "strong"]
