"""Coloretto's cards. The badge is at the top left, where a stack or a fan leaves it showing."""

from functools import cache

from ui.kit.markup import Markup, join
from ui.kit.palette import COLORETTO, INK, PAPER, Swatch
from ui.kit.shapes import badge, card, picture, use

SWATCHES = COLORETTO | {
    "joker": Swatch(PAPER, INK, PAPER),
    "golden": Swatch("#3b3347", "#f5c542", "#ffe9a6"),
    "plus2": Swatch("#e9e4da", INK, PAPER),
}
# A chameleon takes its card's colour, unless it is a joker or would be lost in the dark.
SKINS = {"joker": "url(#art-rainbow)", "golden": "#f0b92e", "brown": "#96603a", "green": "#4fa55f"}


@cache
def face(name: str) -> Markup:
    """A colour, "plus2", "joker", "golden", "last_round" or "back"."""
    if name in ("back", "last_round"):
        return card(use(f"coloretto-{name}"))
    swatch = SWATCHES[name]
    return card(
        use("ground", fill=swatch.fill),
        use(f"scene-{name}", color=swatch.tint, clip_path="url(#art-frame)"),
        name != "plus2" and _chameleon(name),
        badge(name, swatch, 13, 13, 9.5),
    )


@cache
def symbol(name: str) -> Markup:
    """The badge of a colour, "joker", "golden" or "plus2"."""
    return picture(22, 22, badge(name, SWATCHES[name], 11, 11, 10))


def _chameleon(name: str) -> Markup:
    skin = SKINS.get(name, SWATCHES[name].fill)
    return join(use("branch"), use("chameleon", fill=skin), use(f"prop-{name}"))
