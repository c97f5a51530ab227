"""The pictures that only the workshop needs."""

from game.scarpe.workshop.outfits import Outfit
from ui.games.scarpe import art
from ui.kit.markup import Markup, tag
from ui.kit.palette import PAPER, UNCOLOURED
from ui.kit.shapes import picture, use


def garment(name: str, colour: str) -> Markup:
    """Left white while it has no colour."""
    if colour:
        return art.item(name, colour)
    return picture(
        26,
        26,
        tag("rect", width=26, height=26, rx=5, fill=PAPER),
        use(name, 13, 13, fill=UNCOLOURED.fill, color=UNCOLOURED.ink),
    )


def character(index: int, outfit: Outfit) -> Markup:
    return art.character_in(index, frozenset(outfit.items()))
