"""Coloretto's computer players. See docs/bots-coloretto.md."""

from game.chance import Chance
from game.coloretto.bots import beginner, casual
from game.match import View


def choose(level: str, view: View, chance: Chance) -> str:
    if level == "beginner":
        return beginner.choose(view, chance)
    if level == "casual":
        return casual.choose(view, chance)
    from game.coloretto.bots import search  # a separate download, which the levels above spare

    return (search.strong_move if level == "strong" else search.expert_move)(view, chance)
