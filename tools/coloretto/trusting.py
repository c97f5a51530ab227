"""The expert without its eye for habits, to measure in the arena what that eye is worth."""

from game.chance import Chance
from game.coloretto.bots.search import expert_move
from game.coloretto.view import ColorettoView


class Trusting:
    """`tools.coloretto.trusting:Trusting` expects the best moves from every rival."""

    def __init__(self, seed: int = 0) -> None:
        self.chance = Chance("trusting", seed)

    def choose(self, view: ColorettoView) -> str:
        legal: list[str] = view["legal"]
        return legal[0] if len(legal) == 1 else expert_move(view, self.chance, habits=False)
