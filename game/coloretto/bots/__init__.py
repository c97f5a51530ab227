"""Coloretto's computer players."""

from game.chance import Chance
from game.coloretto.scoring import gain
from game.match import View

WORTH_TAKING = 5


def choose(level: str, view: View, chance: Chance) -> str:
    legal: list[str] = view["legal"]
    if legal[0].startswith("start"):
        return chance.choice(legal)

    def worth(move: str) -> float:
        if move == "draw":
            return WORTH_TAKING - 0.5
        cards = view["rows"][int(move.split()[1]) - 1]["cards"] + [view["drawn"]] * bool(view["drawn"])
        return gain(view["collections"][view["seat"]], cards, view["options"]["table"], view["colours"])

    return max(legal, key=worth)
