"""The project's mark: the rainbow chameleon."""

from ui.kit.markup import Markup, tag
from ui.kit.palette import PAPER
from ui.kit.shapes import picture, use

GROUND = "#1f7a5c"


def logo(full_bleed: bool = False) -> Markup:
    """`full_bleed` has square corners and a wide margin, for systems that cut their own shape."""
    return picture(
        64,
        64,
        tag("rect", width=64, height=64, rx=None if full_bleed else 14, fill=GROUND),
        tag(
            "g",
            tag("circle", cx=32, cy=32, r=28, fill=PAPER),
            use("chameleon", 4, -14, 0.9, fill="url(#art-rainbow)"),
            transform="matrix(.8 0 0 .8 6.4 6.4)" if full_bleed else None,
        ),
    )
