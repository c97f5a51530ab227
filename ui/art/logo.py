"""The project's mark: a chameleon under a rainbow."""

from ui.art.palette import PAPER, SCARPE
from ui.art.shapes import picture, use
from ui.markup import Markup, tag

GROUND = "#1f7a5c"
SKIN = "#8fd16a"


def logo(full_bleed: bool = False) -> Markup:
    """`full_bleed` has square corners and a wide margin, for systems that cut their own shape."""
    rings = [
        tag("circle", cx=32, cy=32, r=f"{29 - 1.5 * ring:g}", fill=fill)
        for ring, fill in enumerate([*(swatch.fill for swatch in SCARPE.values()), PAPER])
    ]
    return picture(
        64,
        64,
        tag("rect", width=64, height=64, rx=None if full_bleed else 14, fill=PAPER),
        tag(
            "g",
            rings,
            use("chameleon", 3.5, -13, 0.88, fill=SKIN),
            transform="matrix(.82 0 0 .82 5.76 5.76)" if full_bleed else None,
        ),
    )
