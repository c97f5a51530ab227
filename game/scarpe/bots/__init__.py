"""Scarpe's computer players. See docs/bots-scarpe.md."""

from game.chance import Chance
from game.match import View
from game.scarpe.bots import instinct


def choose(level: str, view: View, chance: Chance) -> str:
    if level == "beginner":
        return instinct.beginner(view, chance)
    if level == "casual":
        return instinct.casual(view, chance)
    from game.scarpe.bots import search  # a separate download, which the other levels never need

    return search.strong(view, chance) if level == "strong" else search.expert(view, chance)
