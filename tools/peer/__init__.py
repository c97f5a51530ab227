"""A compiled Monte Carlo tree search, which the strongest levels are measured against.

It shares no learned weights and no search with them. Published figures are measured against it,
so its play must never change.
"""

from game import View
from game.chance import Chance

PLAYOUTS = {"coloretto": 10_000, "scarpe": 30_000}
"""For each move."""


class TreeSearch:
    """`tools.peer:TreeSearch` in the arena. `effort` multiplies its playouts."""

    def __init__(self, seed: int = 0, effort: float = 1) -> None:
        self._chance, self._effort = Chance("peer", seed), effort

    def choose(self, view: View) -> str:
        if len(view["legal"]) == 1:
            return view["legal"][0]
        # Each half takes seconds to compile, so only the one that plays is loaded.
        if view["game"] == "coloretto":
            from tools.peer import coloretto as search
        else:
            from tools.peer import scarpe as search  # type: ignore[no-redef]
        playouts = max(1, round(PLAYOUTS[view["game"]] * self._effort))
        return search.best_move(view, playouts, self._chance)  # type: ignore[arg-type]
