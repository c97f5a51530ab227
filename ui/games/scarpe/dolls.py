"""The four characters: paper dolls that wear any part of their outfits."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.scarpe.cards import Item
from ui.kit.markup import Markup, tag
from ui.kit.palette import PAPER, SCARPE, UNCOLOURED, WHITE, Swatch
from ui.kit.shapes import picture, use

# In the order they are put on, with the place and scale of the colour's symbol on each.
WORN = {
    "socks": (5.6, 72.4, 0.36),
    "shoes": (8.4, 79, 0.36),
    "trousers": (6, 62.5, 0.55),
    "shirt": (5.4, 52.3, 0.36),
    "tie": (0, 46.5, 0.36),
    "jacket": (11.6, 43, 0.42),
    "hat": (0, 9.3, 0.5),
}


class Animal(NamedTuple):
    name: str
    fur: str
    markings: str
    backdrop: str


ANIMALS = (
    Animal("fox", "#e29a62", PAPER, "#dcebdc"),
    Animal("bear", "#b08460", "#f0dcc0", "#dde9f2"),
    Animal("rabbit", "#fbf3e8", "#f6bfc0", "#f6e0d8"),
    Animal("cat", "#b3b1bd", "#fbeeee", "#f5ebc8"),
)


@lru_cache(maxsize=64)
def doll(index: int, clothes: frozenset[Item], outline: bool = False) -> Markup:
    """The animal standing by itself, in whichever clothes it is given."""
    return picture(42, 84, figure(index, dict(clothes), outline, "translate(21 0)"))


def figure(index: int, clothes: Mapping[str, str], outline: bool, transform: str) -> Markup:
    animal = ANIMALS[index]
    *body, hat = (_worn(garment, clothes.get(garment), outline) for garment in WORN)
    return tag(
        "g",
        use(f"{animal.name}-tail"),
        use("body"),
        body,
        tag("g", "shirt" in clothes and use("collar")),
        use(animal.name),
        hat,
        fill=WHITE if outline else animal.fur,
        color=WHITE if outline else animal.markings,
        transform=transform,
    )


def swatch_of(colour: str, outline: bool) -> Swatch:
    return UNCOLOURED if outline else SCARPE[colour]


def _worn(garment: str, colour: str | None, outline: bool) -> Markup:
    """A missing garment keeps its place, so that a redraw animates only the one put on."""
    if colour is None:
        return tag("g")
    swatch, (x, y, scale) = swatch_of(colour, outline), WORN[garment]
    return tag(
        "g.worn",
        use(f"worn-{garment}", fill=swatch.fill),
        [use(colour, side, y, scale, fill=swatch.ink) for side in sorted({-x, x})],
    )
