"""A position as a picture to save: the players, the table and the hand, one under another."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import ceil

from game.match import View
from ui.board.diagram import Card, Line
from ui.board.scene import Scene
from ui.features.share.asking import faces_played, mover_line
from ui.features.share.position import Position
from ui.games.registry import page_of
from ui.kit.markup import Markup, join, tag
from ui.kit.palette import INK, PAPER
from ui.kit.shapes import CARD_HEIGHT, CARD_WIDTH
from ui.play import values
from ui.play.verdicts import Verdict
from ui.shell.context import Context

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


async def save_picture(
    context: Context, position: Position, caption: str = "", verdicts: Sequence[Verdict] = ()
) -> None:
    name = f"{position.shown.name}-{position.puzzle or len(position.shown.history)}.png"
    drawn = picture(position.scene(context.settings), caption or position.caption, verdicts)
    await context.files.download_picture(name, drawn)


def alt_text(scene: Scene[View], verdicts: Sequence[Verdict]) -> str:
    page = page_of(scene.view["game"])
    name = partial(page.diagrams().name, scene.view)
    lines = (
        f"{line.label}: "
        + (
            "; ".join(name(card.face) + f" ({card.note})" * bool(card.note) for card in line.cards)
            or "0"
        )
        for line in page.diagrams().lines(scene)
    )
    judged = (f"{one.action}: {values.in_words(one.value)}" for one in verdicts)
    return ". ".join([page.title, *_mover(scene), *lines, *judged]) + "."


def _mover(scene: Scene[View]) -> list[str]:
    return [] if scene.view["to_move"] is None else [mover_line(scene)]


def _with_values(scene: Scene[View], verdicts: Sequence[Verdict]) -> list[Line]:
    """On the cards of the hand, or else as lines of their own."""
    *lines, last = page_of(scene.view["game"]).diagrams().lines(scene)
    played = faces_played(scene.view, verdicts)
    notes = {
        played[v.move]: values.figure(v.value).replace("\n", " ")
        for v in verdicts
        if v.move in played
    }
    hand = [card._replace(note=notes.get(card.face, card.note)) for card in last.cards]
    others = (f"{v.action}: {values.in_words(v.value)}" for v in verdicts if v.move not in played)
    return [*lines, last._replace(cards=hand), *(Line(words, []) for words in others)]


def picture(scene: Scene[View], caption: str, verdicts: Sequence[Verdict] = ()) -> Markup:
    page = page_of(scene.view["game"])
    diagrams = page.diagrams()
    faces, parts, top, scale = diagrams.faces(diagrams.pack(scene.view)), [], HEADING, SMALL
    for is_on_table, lines in groupby(_with_values(scene, verdicts), lambda line: line.is_on_table):
        scale = 1 if is_on_table else scale
        drawn, height = _flow([*lines], faces, scale)
        felt = is_on_table and tag(
            "rect", width=WIDTH - 2 * MARGIN, height=height, rx=16, fill=FELT
        )
        ink = PAPER if is_on_table else INK
        parts.append(tag("g", felt, drawn, fill=ink, transform=f"translate({MARGIN} {top})"))
        top += height
    heading = " · ".join([page.title, caption, *_mover(scene)])
    bottom = top + HEADING // 2 + PADDING
    return tag(
        "svg",
        tag("rect", width=WIDTH, height=bottom, fill=PAGE),
        _text(
            heading, WIDTH / 2, 36, font_size=min(22, 1250 // len(heading)), text_anchor="middle"
        ),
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
        bottom = max(bottom, top + LABEL + max(is_on_table, ceil(len(cards) / most)) * down)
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
