"""A child's own drawings, as shapes to use in place of ours.

A drawing is `PEN:PATH` parts with `;` between them, on a square of `SIZE`. Pen 0 is the colour that
the card gives it, 1 is black, and the rest are the seven colours.
"""

import re
from collections.abc import Mapping

from game.scarpe import COLOURS, GARMENTS
from ui.games.scarpe.dolls import ANIMALS
from ui.kit.markup import Markup, join, tag
from ui.kit.palette import INK, SCARPE

SIZE, LONGEST = 224, 8800
SUBJECTS = (*GARMENTS, *(animal.name for animal in ANIMALS))
PENS = (None, INK, *(SCARPE[colour].fill for colour in COLOURS))
WORN = {
    "shoes": (77, 22), "socks": (70, 20), "trousers": (61, 28), "shirt": (46, 28),
    "tie": (44, 16), "jacket": (46, 32), "hat": (9, 24),
}  # fmt: skip
"""The height of each garment's middle on a doll, and its size."""
ON_A_CARD, FACE, JACKET_OPENING = (0, 22), (22, 32), 4


def is_drawing(subject: str, drawing: object) -> bool:
    """It can hold nothing but outlines."""
    if subject not in SUBJECTS or not isinstance(drawing, str) or len(drawing) > LONGEST:
        return False
    return all(re.fullmatch("[0-8]:M[Mlz0-9 -]+", part) for part in drawing.split(";"))


def shapes(drawings: Mapping[str, object]) -> dict[str, Markup]:
    found = {}
    for subject, drawing in drawings.items():
        if not is_drawing(subject, drawing):
            continue
        found[subject] = _placed(str(drawing), *(ON_A_CARD if subject in GARMENTS else FACE))
        if subject in GARMENTS:
            found[f"worn-{subject}"] = _placed(str(drawing), *WORN[subject])
    if worn := found.get("worn-jacket"):  # open, or it would hide the shirt and the tie
        halves = ((-20, -20 - JACKET_OPENING), (0, JACKET_OPENING))
        found["worn-jacket"] = join(
            tag("svg", worn, viewBox=f"{left} 0 20 84", x=x, width=20, height=84)
            for left, x in halves
        )
    return found


def _placed(drawing: str, middle: float, size: float) -> Markup:
    paths = (tag("path", d=part[2:], fill=PENS[int(part[0])]) for part in drawing.split(";"))
    place = f"translate({-size / 2} {middle - size / 2}) scale({size / SIZE:.4f})"
    edge = {"stroke": INK, "stroke_width": 7, "stroke_linejoin": "bevel", "paint_order": "stroke"}
    return tag("g", paths, transform=place, fill_rule="evenodd", **edge)
