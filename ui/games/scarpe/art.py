"""The cards of Dalle scarpe al cappello. With `outline`, they are left white to colour in."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

from game.scarpe.cards import DECK_SIZE, DECKS, GARMENTS, Deck, Item, Quarter, deck_named
from ui.games.scarpe.dolls import ANIMALS, figure, swatch_of
from ui.kit.markup import Markup, join, tag
from ui.kit.palette import INK, PAPER, SCARPE, WHITE, Swatch
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH, badge, card, numeral, picture, use

CENTRE_X, CENTRE_Y = CARD_WIDTH / 2, CARD_HEIGHT / 2
CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
"""Which way each quarter lies from the middle of the card: across, and down."""

# For each count: the garments' scale, and their places like the pips of a die. A place is
# measured outwards from the middle of the card, which stays free for the total.
PIPS: dict[int, tuple[float, tuple[tuple[float, float], ...]]] = {
    1: (1.15, ((15.5, 18.5),)),
    2: (0.78, ((9, 25.3), (20.5, 9.7))),
    3: (0.66, ((7.8, 26), (22, 26), (15.5, 10.5))),
    4: (0.62, ((8, 27), (22, 27), (8, 12.5), (22, 12.5))),
    5: (0.53, ((6.3, 28.3), (23.2, 28.3), (14.8, 19.5), (6.3, 11.3), (23.2, 11.3))),
    6: (0.5, ((11, 29), (23, 29), (11, 18), (23, 18), (11, 7), (23, 7))),
    7: (0.47, ((9.7, 29), (20, 29), (5.2, 18), (14.8, 18), (24.4, 18), (12, 7), (22, 7))),
}


def face(deck: Deck, card_id: int, small: bool = False, outline: bool = False) -> Markup:
    return face_of(deck.cards[card_id], small, outline)


@lru_cache(maxsize=4 * DECK_SIZE)
def face_of(
    quarters: tuple[Quarter | None, ...], small: bool = False, outline: bool = False
) -> Markup:
    """A `small` face draws each garment once, large, and writes how many times it counts.

    A quarter that is None is left blank, and then there is no total. In `outline` the total is
    left to be counted.
    """
    ground, ink = (WHITE, INK) if outline else (INK, PAPER)
    scale, counts = 1 if small else 0.6, [quarter.copies for quarter in quarters if quarter]
    total = (
        use("total", CENTRE_X, CENTRE_Y, scale, fill=ground, stroke=ink),
        not outline and numeral(sum(counts), CENTRE_X, CENTRE_Y, 10.5 * scale, ink),
    )
    return card(
        _quarters(quarters, small, outline),
        all(quarters) and total,
        paper=WHITE if outline else PAPER,
    )


@lru_cache(maxsize=DECK_SIZE)
def face_to_count(deck: Deck, card_id: int) -> Markup:
    """Every garment, and no number at all."""
    return card(_quarters(deck.cards[card_id], small=False, outline=False))


@cache
def back() -> Markup:
    return card(use("scarpe-back"))


def character(deck: Deck, index: int, outline: bool = False) -> Markup:
    return character_in(index, frozenset(deck.outfits[index]), outline)


@lru_cache(maxsize=16)
def character_in(index: int, clothes: frozenset[Item], outline: bool = False) -> Markup:
    """Its card: the animal in these clothes, beside a list of them from hat to shoes."""
    worn = dict(clothes)
    return card(
        use("ground", fill=WHITE if outline else ANIMALS[index].backdrop),
        not outline and use("floor"),
        figure(index, worn, outline, "translate(23.5 1.5)"),
        [_listed(g, worn.get(g), 79.3 - 11.77 * n, outline) for n, g in enumerate(GARMENTS)],
        paper=WHITE if outline else PAPER,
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


def draw_ahead() -> None:
    for deck, card_id, small in product(map(deck_named, DECKS), range(DECK_SIZE), (False, True)):
        face(deck, card_id, small)
    for garment, colour in product(GARMENTS, SCARPE):
        item(garment, colour)


def pips(copies: int, across: int, down: int) -> list[tuple[float, float]]:
    """Where a quarter's garments are on the card, in the order of reading."""
    places = [(CENTRE_X + across * x, CENTRE_Y + down * y) for x, y in PIPS[copies][1]]
    return sorted(places, key=lambda place: place[::-1])


def mirrored(across: int, down: int) -> str:
    """The transform that takes the lower right quarter to this one."""
    return f"matrix({across} 0 0 {down} {CENTRE_X:g} {CENTRE_Y:g})"


def _garment(garment: str, swatch: Swatch, x: float, y: float, scale: float) -> Markup:
    return use(garment, x, y, scale, fill=swatch.fill, color=swatch.ink)


def _quarters(quarters: Sequence[Quarter | None], small: bool, outline: bool) -> Markup:
    placed = zip(quarters, CORNERS, strict=True)
    is_ruled = outline or not all(quarters)
    return join(
        (quarter and _quarter(quarter, *corner, small, outline) for quarter, corner in placed),
        use("cross", stroke=INK if is_ruled else PAPER, stroke_width=0.3 if is_ruled else 1),
    )


def _quarter(quarter: Quarter, across: int, down: int, small: bool, outline: bool) -> Markup:
    """A number never stands beside the colour's symbol, where it would seem to count that."""
    garment, colour, copies = quarter
    swatch = swatch_of(colour, outline)

    def at(x: float, y: float) -> tuple[float, float]:
        return CENTRE_X + across * x, CENTRE_Y + down * y

    ground = tag(
        "use",
        href="#art-quarter-small" if small else "#art-quarter",
        transform=mirrored(across, down),
        fill=swatch.tint,
        color=swatch.fill,
        stroke=INK if outline else None,
    )
    if not small:
        return join(
            ground,
            use(colour, *at(14.7, 38.4), 0.54, fill=swatch.ink),
            (_garment(garment, swatch, *xy, PIPS[copies][0]) for xy in pips(copies, across, down)),
        )
    x, y = at(14.7, 36.7)
    return join(
        ground,
        _garment(garment, swatch, *at(13.6, 19.8), 1.02),
        badge(colour, swatch, *at(23.4, 6.2), 5.6),
        use("times", x - 3.4, y, stroke=swatch.ink),
        numeral(copies, x + 3, y, 6.6, swatch.ink),
    )


def _listed(garment: str, colour: str | None, y: float, outline: bool) -> Markup:
    if colour is None:
        return use("label", 52, y, fill=WHITE, stroke=INK, stroke_width=0.3)
    swatch = swatch_of(colour, outline)
    return join(
        use("label", 52, y, fill=WHITE),
        _garment(garment, swatch, 50.3, y, 0.44),
        badge(colour, swatch, 57, y + 1.8, 2.8),
    )
