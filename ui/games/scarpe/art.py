"""The cards of Dalle scarpe al cappello. With `outline`, they are left white to colour in."""

from functools import cache
from typing import NamedTuple

from game.scarpe.cards import Deck, Quarter
from ui.kit.markup import Markup, join, tag
from ui.kit.palette import INK, PAPER, SCARPE, UNCOLOURED, WHITE, Swatch
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH, badge, card, numeral, picture, use

CENTRE_X, CENTRE_Y = CARD_WIDTH / 2, CARD_HEIGHT / 2
QUARTER_WIDTH, QUARTER_HEIGHT = 29, 41.5
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))

# For each count: the garments' scale, and their places like the pips of a die. A place is
# measured outwards from the middle of the card, which stays free for the total.
PIPS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (1.05, ((15.5, 17),)),
    2: (0.7, ((9, 22.5), (20.5, 9))),
    3: (0.6, ((7.8, 23.5), (21.8, 23.5), (14.8, 10))),
    4: (0.52, ((9, 24.5), (21.5, 24.5), (9, 12), (21.5, 12))),
    5: (0.45, ((6, 25.7), (23.6, 25.7), (14.8, 18.8), (6, 12), (23.6, 12))),
    6: (0.43, ((5.2, 24), (14.6, 24), (24, 24), (5.2, 12.5), (14.6, 12.5), (24, 12.5))),
    7: (
        0.43,
        ((10, 26), (19.5, 26), (5.2, 16.4), (14.6, 16.4), (24, 16.4), (11.5, 6.6), (21, 6.6)),
    ),
}

# In the order they are put on, with the place and scale of the colour's symbol on each.
WORN = {
    "socks": (5.6, 72.4, 0.36),
    "shoes": (8.4, 79, 0.36),
    "trousers": (6, 62.5, 0.55),
    "shirt": (5.4, 52.3, 0.36),
    "tie": (0, 46.5, 0.36),
    "jacket": (11.6, 43, 0.42),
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


@cache
def face(deck: Deck, card_id: int, small: bool = False, outline: bool = False) -> Markup:
    """A `small` face draws each garment once, large, and leaves the count to the numeral."""
    quarters = zip(deck.cards[card_id], CORNERS, strict=True)
    ground, ink = (WHITE, INK) if outline else (INK, PAPER)
    scale = 1 if small else 0.6
    return card(
        [_quarter(quarter, *corner, small, outline) for quarter, corner in quarters],
        use("cross", stroke=ink, stroke_width=0.3 if outline else 1),
        use("total", CENTRE_X, CENTRE_Y, scale, fill=ground, stroke=ink),
        numeral(deck.totals[card_id], CENTRE_X, CENTRE_Y, 10.5 * scale, ink),
        paper=WHITE if outline else PAPER,
    )


@cache
def back() -> Markup:
    return card(use("scarpe-back"))


@cache
def character(deck: Deck, index: int, outline: bool = False) -> Markup:
    """The animal in its outfit, beside the list of its seven items from hat to shoes."""
    animal, outfit = ANIMALS[index], dict(deck.outfits[index])
    if outline:
        animal = Animal(animal.name, WHITE, WHITE, WHITE)
    figure = join(
        use(f"{animal.name}-tail", fill=animal.fur, color=animal.markings),
        use("paws", fill=animal.fur),
        [_worn(garment, outfit[garment], outline) for garment in WORN],
        use("collar"),
        _head(animal, outfit["hat"], outline),
    )
    return card(
        use("ground", fill=animal.backdrop),
        not outline and use("floor"),
        tag("g", figure, transform="translate(23.5 1.5)"),
        [
            _listed(garment, colour, 79.3 - 11.77 * place, outline)
            for place, (garment, colour) in enumerate(deck.outfits[index])
        ],
        paper=WHITE if outline else PAPER,
    )


@cache
def portrait(deck: Deck, index: int) -> Markup:
    animal = ANIMALS[index]
    head = _head(animal, dict(deck.outfits[index])["hat"], outline=False)
    return picture(
        38,
        38,
        tag("rect", width=38, height=38, rx=8, fill=animal.backdrop),
        tag("g", head, transform="translate(19 0)"),
    )


@cache
def item(garment: str, colour: str) -> Markup:
    swatch = SCARPE[colour]
    return picture(
        26,
        26,
        tag("rect", width=26, height=26, rx=5, fill=swatch.tint),
        _garment(garment, swatch, 11.5, 11.8, 1),
        badge(colour, swatch, 20, 20, 5.6),
    )


def _swatch(colour: str, outline: bool) -> Swatch:
    return UNCOLOURED if outline else SCARPE[colour]


def _garment(garment: str, swatch: Swatch, x: float, y: float, scale: float) -> Markup:
    return use(garment, x, y, scale, fill=swatch.fill, color=swatch.ink)


def _quarter(quarter: Quarter, across: int, down: int, small: bool, outline: bool) -> Markup:
    """The garments, and along the card's edge a band with their count and colour's symbol."""
    swatch = _swatch(quarter.colour, outline)
    band = 14.5 if small else 10
    scale, places = (1.08, ((17.3, 15.4),)) if small else PIPS[quarter.copies]
    x = CENTRE_X + across * QUARTER_WIDTH / 2
    y = CENTRE_Y + down * (QUARTER_HEIGHT - band / 2)
    mirror = f"matrix({across} 0 0 {down} {CENTRE_X:g} {CENTRE_Y:g})"
    return join(
        tag(
            "use",
            href="#art-quarter-small" if small else "#art-quarter",
            transform=mirror,
            fill=swatch.tint,
            color=swatch.fill,
            stroke=INK if outline else None,
        ),
        numeral(quarter.copies, x - band * 0.42, y, band * 0.6, swatch.ink),
        use(quarter.colour, x + band * 0.38, y, band * 0.068, fill=swatch.ink),
        [
            _garment(quarter.garment, swatch, CENTRE_X + across * dx, CENTRE_Y + down * dy, scale)
            for dx, dy in places
        ],
    )


def _worn(garment: str, colour: str, outline: bool) -> Markup:
    swatch = _swatch(colour, outline)
    x, y, scale = WORN[garment]
    return join(
        use(f"worn-{garment}", fill=swatch.fill),
        [use(colour, side, y, scale, fill=swatch.ink) for side in sorted({-x, x})],
    )


def _head(animal: Animal, hat_colour: str, outline: bool) -> Markup:
    swatch = _swatch(hat_colour, outline)
    return join(
        use(animal.name, fill=animal.fur, color=animal.markings),
        use("worn-hat", fill=swatch.fill),
        use(hat_colour, 0, 9.3, 0.5, fill=swatch.ink),
    )


def _listed(garment: str, colour: str, y: float, outline: bool) -> Markup:
    swatch = _swatch(colour, outline)
    return join(
        use("label", 52, y, fill=WHITE),
        _garment(garment, swatch, 50.3, y, 0.44),
        badge(colour, swatch, 57, y + 1.8, 2.8),
    )
