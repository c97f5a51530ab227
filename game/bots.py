"""Computer players. Each game keeps what its own know in `game/<name>/bots/`."""

from game.chance import Chance
from game.errors import IllegalMove
from game.match import View, checked_seed, not_one_of
from game.registry import game_of
from game.rivals import RIVALS, SEARCHING_RIVALS, nearest_level

LEVELS = ("beginner", "casual", "strong", "expert")
SEARCHING_LEVELS = ("strong", "expert")
PLAYERS = (*LEVELS, *RIVALS)
"""Those that the page can seat."""
NAMES = (*PLAYERS, "greedy")
"""Every name that `game.bot` accepts."""


def searches(name: str) -> bool:
    """Whether this player may think for a while, so that the page must run it in a worker."""
    return name in SEARCHING_LEVELS or name in SEARCHING_RIVALS


class Bot:
    """Keeps nothing between calls: a move depends on the level, the seed and the view alone."""

    def __init__(self, level: str, seed: int = 0) -> None:
        if level not in NAMES:
            raise not_one_of("level", level, NAMES)
        self.level = level
        self.seed = checked_seed(seed)

    def choose(self, view: View) -> str:
        legal = view["legal"]
        if not legal:
            raise IllegalMove("Seat {seat} is not to move.", seat=view["seat"])
        if len(legal) == 1:
            return legal[0]
        chance = Chance("bot", self.seed, *(event["move"] for event in view["history"]))
        entry = game_of(view["game"])
        level = (
            self.level
            if entry.has_rivals or self.level not in RIVALS
            else nearest_level(self.level)
        )
        return entry.bots().choose(level, view, chance)


def move_for(level: str, seed: int, view: View) -> str:
    """`Bot.choose` as a plain function, which the page can ask its worker to call."""
    return Bot(level, seed).choose(view)
