"""From the pixels of a finger drawing or a photograph to a drawing's outlines."""

from functools import cache
from itertools import groupby, pairwise
from math import dist

from game.errors import Complaint
from ui.games.scarpe.felt import LONGEST, PENS, SIZE

SIDE = SIZE // 2
"""In pixels. Outlines run through the middles of their edges."""
PAPER, OWN_COLOUR, BLACK = -1, 0, 1
SMALLEST_LOOP = 10
Point = tuple[int, int]
_COLOURS = {
    pen: tuple(bytes.fromhex(fill[1:])) for pen, fill in enumerate(PENS) if fill and pen > BLACK
}


def traced(rgba: bytes, is_garment: bool, is_photo: bool) -> str:
    pens = _pens(rgba, is_garment, is_photo)
    if is_photo and is_garment and pens.count(OWN_COLOUR) < pens.count(BLACK) / 10:
        pens = [PAPER if pen == PAPER else OWN_COLOUR for pen in pens]  # or it could take no colour
    outlines = ((pen, _outlines(pens, pen)) for pen in sorted(set(pens) - {PAPER}))
    drawing = ";".join(f"{pen}:{path}" for pen, path in outlines if path)
    if is_photo and (not drawing or pens.count(PAPER) < len(pens) / 10):
        raise Complaint(
            "No drawing was found. Photograph it close up, on white paper, in good light."
        )
    if len(drawing) > LONGEST:
        raise Complaint("That has too many small marks to keep. Try bolder lines, and less shadow.")
    return drawing


def _pens(rgba: bytes, is_garment: bool, is_photo: bool) -> list[int]:
    channels = [rgba[start::4] for start in range(3)]
    # Paper is seldom white in a photograph, so its own colour is taken for white.
    white = [max(90, sorted(c)[len(c) * 9 // 10]) if is_photo else 255 for c in channels]

    @cache
    def pen(*seen: int) -> int:
        colour = [
            min(255, 255 * (value + 4) / full) for value, full in zip(seen, white, strict=True)
        ]
        brightest, strength = max(colour), max(colour) - min(colour)
        if strength < 50:
            return PAPER if brightest > 130 else BLACK
        return OWN_COLOUR if is_garment else min(_COLOURS, key=lambda n: dist(_COLOURS[n], colour))

    return [
        pen(red & ~7, green & ~7, blue & ~7) for red, green, blue in zip(*channels, strict=True)
    ]


def _outlines(pens: list[int], pen: int) -> str:
    inside = {(2 * (n % SIDE), 2 * (n // SIDE)) for n, one in enumerate(pens) if one == pen}
    onwards: dict[Point, list[Point]] = {}
    for x, y in sorted(inside):
        corners = (x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2), (x, y)
        neighbours = (x, y - 2), (x + 2, y), (x, y + 2), (x - 2, y)
        for (start, end), neighbour in zip(pairwise(corners), neighbours, strict=True):
            if neighbour not in inside:
                onwards.setdefault(start, []).append(end)
    paths = []
    for first, ends in onwards.items():
        while ends:
            loop = [first, ends.pop()]
            while loop[-1] != first:
                loop.append(onwards[loop[-1]].pop())
            if len(loop) > SMALLEST_LOOP:
                paths.append(_path(loop))
    return "".join(paths)


def _path(loop: list[Point]) -> str:
    """Through the middle of every other edge, which rounds the pixels off."""
    points = [((a + c) // 2, (b + d) // 2) for (a, b), (c, d) in pairwise(loop)][::2]
    steps = groupby((c - a, d - b) for (a, b), (c, d) in pairwise(points))
    runs = (f"{x * count} {y * count}" for (x, y), run in steps for count in [len([*run])])
    return "M{} {}l".format(*points[0]) + " ".join(runs).replace(" -", "-") + "z"
