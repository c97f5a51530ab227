"""What every picture is put together from."""

from functools import lru_cache

from ui.kit.markup import Child, Markup, join, tag
from ui.kit.palette import INK, PAPER, Swatch

CARD_WIDTH, CARD_HEIGHT = 63, 88
DIGIT_PITCH = 8.4


def picture(width: int, height: int, *parts: Child) -> Markup:
    """An image as wide as its parent. Whoever shows it supplies the spoken name."""
    return tag(
        "svg.art",
        parts,
        viewBox=f"0 0 {width} {height}",
        width="100%",
        display="block",
        stroke_linecap="round",
        stroke_linejoin="round",
        aria_hidden=True,
    )


def card(*parts: Child, paper: str = PAPER) -> Markup:
    return picture(CARD_WIDTH, CARD_HEIGHT, use("card", fill=paper), parts)


@lru_cache(maxsize=1024)  # cards repeat each other's shapes, in the same places
def use(shape: str, x: float = 0, y: float = 0, scale: float = 1, **paint: object) -> Markup:
    """A shape from the drawings, with its origin moved to `x`, `y`."""
    moved = (x, y, scale) != (0, 0, 1)
    transform = f"matrix({scale:g} 0 0 {scale:g} {x:g} {y:g})" if moved else None
    return tag("use", href=f"#art-{shape}", transform=transform, **paint)


def badge(symbol: str, swatch: Swatch, x: float, y: float, radius: float) -> Markup:
    """A symbol on a disc of its colour."""
    return join(
        use("disc", x, y, radius / 10, fill=swatch.fill),
        use(symbol, x, y, radius / 8.5, fill=swatch.ink),
    )


def numeral(number: int, x: float, y: float, height: float, ink: str = INK) -> Markup:
    """A number centred on `x`, `y`. It is drawn, so it looks the same whatever the fonts."""
    digits, scale = str(number), height / 10
    return join(
        use(digit, x + (place - (len(digits) - 1) / 2) * DIGIT_PITCH * scale, y, scale, stroke=ink)
        for place, digit in enumerate(digits)
    )
