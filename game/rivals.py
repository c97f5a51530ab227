"""The ladder of rivals, each with a manner and a skill. See docs/computer.md."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.chance import Chance

MASTER = "master"
RIVALS = ("chick", "frog", "pig", "monkey", "tortoise", "raccoon", "goat", "wolf", "owl", MASTER)
SEARCHING_RIVALS = RIVALS[RIVALS.index("raccoon") :]
LEVEL_RUNGS = {"beginner": "frog", "casual": "tortoise", "strong": "goat", "expert": "owl"}
"""The rival whom each level is most like in strength."""

JUDGEMENTS = ("aimless", "beginner", "casual", "strong", "keen", "expert")
"""The four levels, with a guess below them and a steadier `strong` between the last two."""
STEP = 100


class Rival(NamedTuple):
    manner: Callable[[Any], list[str]]
    """The moves of a view that are in character. With none, any move is."""
    skill: int
    """Each `STEP` is a judgement: 230 is `strong` on 30 moves in 100, and `casual` on the rest."""

    def choose(self, view: Any, chance: Chance, judge: Callable[[str, Any, Chance], str]) -> str:
        moves = self.manner(view) or view["legal"]
        judgement, better = divmod(self.skill, STEP)
        if better and chance.below(STEP) < better:
            judgement += 1
        if len(moves) == 1 or not judgement:
            return chance.choice(moves)
        return judge(JUDGEMENTS[judgement], view | {"legal": moves}, chance)


def rung(name: str) -> int:
    """Where a rival or a level stands on the ladder."""
    return RIVALS.index(LEVEL_RUNGS.get(name, name))


def nearest_level(name: str) -> str:
    return min(LEVEL_RUNGS, key=lambda level: abs(rung(level) - rung(name)))


def no_manner(view: object) -> list[str]:
    return []


def best(moves: list[str], worth: Callable[[str], int]) -> list[str]:
    """All the moves that share the highest worth."""
    top = max(map(worth, moves), default=0)
    return [move for move in moves if worth(move) == top]
