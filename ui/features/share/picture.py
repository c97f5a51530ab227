"""A position as a picture to save: the players, the table and the hand, one under another."""

import re
from collections.abc import Sequence
from itertools import groupby
from math import ceil

from game.match import View
from ui.board.diagram import Card, Line
from ui.board.scene import Scene
from ui.games.registry import page_of
from ui.kit.markup import Markup, join, tag
from ui.kit.palette import INK, PAPER
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH

PIXELS = 2
"""To each unit of the drawing."""
WIDTH, MARGIN, PADDING = 744, 20, 14
HEADING, LABEL = 52, 22
"""The heights of the title and of a line's label."""
LETTER = 8.5
"""No font can be measured here, so a label is given this width for each letter."""
CARD_GAP, LINE_GAP = 5, 22
SMALL = 0.72
"""The scale of the cards that come before the table."""
PAGE, FELT = "#f6f0e4", "#23705a"
NOT_IN_XML = re.compile(r"[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
"""A page shows these, but a picture is XML, which refuses them even when escaped."""


def picture(scene: Scene[View], caption: str) -> Markup:
    page = page_of(scene.view["game"])
    diagrams = page.diagrams()
    faces, parts, top, scale = diagrams.faces(diagrams.pack(scene.view)), [], HEADING, SMALL
    for is_on_table, lines in groupby(diagrams.lines(scene), lambda line: line.is_on_table):
        scale = 1 if is_on_table else scale
        drawn, height = _flow([*lines], faces, scale)
        felt = is_on_table and tag(
            "rect", width=WIDTH - 2 * MARGIN, height=height, rx=16, fill=FELT
        )
        ink = PAPER if is_on_table else INK
        parts.append(tag("g", felt, drawn, fill=ink, transform=f"translate({MARGIN} {top})"))
        top += height
    bottom = top + HEADING // 2 + PADDING
    return tag(
        "svg",
        tag("rect", width=WIDTH, height=bottom, fill=PAGE),
        _text(f"{page.title} · {caption}", WIDTH / 2, 36, font_size=22, text_anchor="middle"),
        parts,
        _text("Sette Colori", WIDTH - MARGIN, bottom - PADDING, text_anchor="end", opacity=0.6),
        xmlns="http://www.w3.org/2000/svg",
        width=WIDTH * PIXELS,
        height=bottom * PIXELS,
        viewBox=f"0 0 {WIDTH} {bottom}",
        fill=INK,
        font_family="ui-rounded, system-ui, sans-serif",
        font_size=15,
        font_weight=700,
    )


def _flow(lines: Sequence[Line], faces: Sequence[Markup], scale: float) -> tuple[Markup, int]:
    """Lines side by side for as long as they fit, and the height that they come to."""
    across, down = CARD_WIDTH * scale + CARD_GAP, CARD_HEIGHT * scale + CARD_GAP
    room = WIDTH - 2 * (MARGIN + PADDING) + CARD_GAP
    most = int(room // across)
    parts, left, top, bottom = [], 0.0, PADDING / 2, 0.0
    for label, cards, is_on_table in lines:
        width = max(min(len(cards) or 1, most) * across, len(label) * LETTER)
        if left and left + width > room:
            left, top = 0, bottom
        parts.append(_text(label, PADDING + left, top + LABEL - 6))
        if is_on_table and not cards:
            size = {"width": CARD_WIDTH, "height": CARD_HEIGHT, "rx": 5}
            parts.append(tag("rect", x=PADDING + left, y=top + LABEL, fill="#0002", **size))
        for place, card in enumerate(cards):
            x, y = PADDING + left + place % most * across, top + LABEL + place // most * down
            parts.append(_card(faces[card.face], card, x, y, scale))
        bottom = max(bottom, top + LABEL + max(1, ceil(len(cards) / most)) * down)
        left += width + LINE_GAP
    return join(parts), ceil(bottom) + PADDING


def _card(face: Markup, card: Card, x: float, y: float, scale: float) -> Markup:
    width, height, wide = CARD_WIDTH * scale, CARD_HEIGHT * scale, 8 + len(card.note) * LETTER
    note = card.note and join(
        tag("rect", x=width - wide + 2, y=height - 17, width=wide, height=19, rx=9, fill=INK),
        _text(card.note, width - wide / 2 + 2, height - 2.5, fill=PAPER, text_anchor="middle"),
    )
    drawn = tag("svg", face, width=width, height=height)
    return tag("g", drawn, note, transform=f"translate({x:.1f} {y:.1f})")


def _text(words: str, x: float, y: float, **style: object) -> Markup:
    return tag("text", NOT_IN_XML.sub("", words), x=x, y=y, **style)
