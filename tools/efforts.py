"""`master` with ten times the effort and with a tenth, to see what more thought gains."""

from game import View
from game.chance import Chance
from game.coloretto.bots import master as coloretto
from game.scarpe.bots.master import level as scarpe


class Tenfold:
    """`tools.efforts:Tenfold` in the arena."""

    PERCENT = 1000

    def __init__(self, seed: int = 0) -> None:
        self._chance = Chance("effort", seed)

    def choose(self, view: View) -> str:
        if len(view["legal"]) == 1:
            return view["legal"][0]
        choose = coloretto.choose if view["game"] == "coloretto" else scarpe.choose
        return choose(view, self._chance, self.PERCENT)  # type: ignore[arg-type]


class Tenth(Tenfold):
    PERCENT = 10
