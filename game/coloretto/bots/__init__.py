"""Coloretto's computer players. See docs/computer.md."""

from game.chance import Chance
from game.coloretto.bots import beginner, casual
from game.coloretto.bots.rivals import RIVALS
from game.coloretto.view import ColorettoView


def choose(level: str, view: ColorettoView, chance: Chance) -> str:
    if level in RIVALS:
        return RIVALS[level].choose(view, chance, choose)
    if level == "beginner":
        return beginner.choose(view, chance)
    if level == "casual":
        return casual.choose(view, chance)
    if level == "greedy":
        from game.coloretto.bots import greedy  # no match in the page needs it

        return greedy.choose(view, chance)
    if level == "master":
        from game.coloretto.bots import master  # a download of its own

        return master.choose(view, chance)
    from game.coloretto.bots import search  # a separate download, which the levels above spare

    if level == "expert":
        return search.expert_move(view, chance)
    return search.strong_move(view, chance, keen=level == "keen")
