"""`master` with ten times the effort, to see how much more thought would gain."""

from game import View
from game.chance import Chance
from game.coloretto.bots import master as coloretto
from game.scarpe.bots.master import level as scarpe


class Tenfold:
    """`tools.strength.efforts:Tenfold` in the arena."""

    def __init__(self, seed: int = 0) -> None:
        self._chance = Chance("tenfold", seed)

    def choose(self, view: View) -> str:
        if len(view["legal"]) == 1:
            return view["legal"][0]
        choose = coloretto.choose if view["game"] == "coloretto" else scarpe.choose
        return choose(view, self._chance, 10)  # type: ignore[arg-type]
