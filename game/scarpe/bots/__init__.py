"""Scarpe's computer players. See docs/computer.md."""

from game.chance import Chance
from game.scarpe.bots import glance
from game.scarpe.bots.rivals import RIVALS
from game.scarpe.view import ScarpeView


def choose(level: str, view: ScarpeView, chance: Chance) -> str:
    if level in RIVALS:
        return RIVALS[level].choose(view, chance, choose)
    if level == "beginner":
        return glance.beginner(view, chance)
    if level == "casual":
        return glance.casual(view, chance)
    if level == "greedy":
        from game.scarpe.bots import greedy  # no match in the page needs it

        return greedy.choose(view, chance)
    if level == "master":
        from game.scarpe.bots.master import level as master  # a download of its own

        return master.choose(view, chance)
    from game.scarpe.bots import search  # a separate download, which the other levels never need

    if level == "expert":
        return search.expert(view, chance)
    return search.strong(view, chance, keen=level == "keen")
