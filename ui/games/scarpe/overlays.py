"""Pictures that lie over a card, to show why it matches or to count it."""

from collections.abc import Sequence
from functools import lru_cache

from game.scarpe.cards import Deck
from ui.games.scarpe.art import CENTRE_X, CENTRE_Y, CORNERS, PIPS, mirrored, pips
from ui.kit.markup import Child, Markup, join, tag
from ui.kit.palette import INK, PAPER
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH, numeral, picture, use

GOLD = "#ffd257"
FADED = "#77727d"


def spotlight(deck: Deck, card: int, others: Sequence[int], numbers: bool = True) -> Markup:
    """What a card has in common with these others stands out, and the rest of it fades.

    Without `numbers`, an equal total is shown as "=", and nothing fades: it may yet be counted.
    """
    return _spotlight(deck, card, tuple(others), numbers)


@lru_cache(maxsize=64)
def _spotlight(deck: Deck, card: int, others: tuple[int, ...], numbers: bool) -> Markup:
    shared, total = deck.wardrobe(others), deck.totals[card]
    places = zip(deck.cards[card], CORNERS, strict=True)
    lit = [corner for quarter, corner in places if (quarter.garment, quarter.colour) in shared]

    def edges(corners: Sequence[tuple[int, int]], **paint: object) -> Markup:
        shapes = (tag("use", href="#art-quarter-edge", transform=mirrored(*c)) for c in corners)
        return tag("g", shapes, **paint)

    def pill(scale: float, fill: str, ink: str) -> Markup:
        equals = use("equals", CENTRE_X, CENTRE_Y, stroke=ink)
        return join(
            use("total", CENTRE_X, CENTRE_Y, scale, fill=fill, stroke=ink),
            numeral(total, CENTRE_X, CENTRE_Y, 10.5 * scale, ink) if numbers else equals,
        )

    faded = [corner for corner in CORNERS if corner not in lit] if lit and numbers else []
    same_total = any(deck.totals[other] == total for other in others)
    return _overlay(
        edges(faded, fill=PAPER, opacity=0.62),
        edges(lit, fill="none", stroke=INK, stroke_width=3.6),
        edges(lit, fill="none", stroke=GOLD, stroke_width=2.4),
        pill(1.25, GOLD, INK) if same_total else numbers and pill(1, PAPER, FADED),
    )


def counted(deck: Deck, card: int, so_far: int) -> Markup:
    """A number on each garment that has been counted. The latest is the largest."""
    spots = [
        (x, y, PIPS[quarter.copies][0])
        for quarter, corner in zip(deck.cards[card], CORNERS, strict=True)
        for x, y in pips(quarter.copies, *corner)
    ]

    def counter(number: int, x: float, y: float, scale: float) -> Markup:
        radius, fill = (6.5, GOLD) if number == so_far else (3.3, PAPER)
        if number != so_far:  # to one side, so that the garment can still be seen
            x, y = x + 3.5 * scale, y + 4.5 * scale
        disc = tag(
            "circle", cx=f"{x:g}", cy=f"{y:g}", r=radius, fill=fill, stroke=INK, stroke_width=0.5
        )
        return join(disc, numeral(number, x, y, radius * 0.95))

    return _overlay(counter(n, *spot) for n, spot in enumerate(spots[:so_far], start=1))


def _overlay(*parts: Child) -> Markup:
    return tag("span.on-card", picture(CARD_WIDTH, CARD_HEIGHT, *parts))
