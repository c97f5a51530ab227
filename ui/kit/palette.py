"""The colours. A name that both games use has one swatch, and one symbol in the drawings."""

from typing import NamedTuple

INK = "#2a2630"
PAPER = "#fffaf0"
WHITE = "#ffffff"


class Swatch(NamedTuple):
    fill: str
    ink: str
    """For text and symbols on `fill`."""
    tint: str
    """A pale ground that `fill` stands out from."""


SWATCHES = {
    "red": Swatch("#d13736", WHITE, "#fbd5cf"),
    "orange": Swatch("#f29633", INK, "#fee3c0"),
    "yellow": Swatch("#ffe257", INK, "#fff8d2"),
    "green": Swatch("#35824f", WHITE, "#d3ecc8"),
    "lightblue": Swatch("#7cccf2", INK, "#e4f6fe"),
    "blue": Swatch("#3995ee", INK, "#d2eafd"),
    "indigo": Swatch("#33308c", WHITE, "#d3d4ee"),
    "violet": Swatch("#8e4bb5", WHITE, "#eed9f7"),
    "brown": Swatch("#5a301a", WHITE, "#e8cfae"),
}

COLORETTO = {
    name: SWATCHES[name]
    for name in ("lightblue", "green", "violet", "brown", "yellow", "orange", "red")
}
SCARPE = {
    name: SWATCHES[name]
    for name in ("red", "orange", "yellow", "green", "blue", "indigo", "violet")
}

UNCOLOURED = Swatch(WHITE, INK, WHITE)
"""Stands in for every colour on cards printed to be coloured in."""
