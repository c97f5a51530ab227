"""What `strong`, `expert` and the coach think with. See docs/bots-scarpe.md."""

from game.scarpe.bots.search.chances import move_chances, win_chances
from game.scarpe.bots.search.levels import expert, strong

__all__ = ["expert", "move_chances", "strong", "win_chances"]
