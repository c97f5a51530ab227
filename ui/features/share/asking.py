"""A position with all that the coach says of it, as a link to `ask.html`, which needs no Python."""

import base64
import json
import zlib
from collections.abc import Sequence
from math import ceil

from game.match import View
from ui.board.diagram import Line
from ui.board.scene import Scene
from ui.games.registry import page_of
from ui.kit import i18n
from ui.kit.i18n import _
from ui.play import values
from ui.play.reasons import words_of
from ui.play.verdicts import Verdict

PAGE = "ask.html"
# In pixels, on a narrow phone. The page fits its cards to whatever room it gets.
WIDTH, CARD, SMALL_CARD, LABEL, GAP, BUTTON, THE_REST = 320, 52, 32, 20, 12, 50, 230


def has_faces(scene: Scene[View]) -> bool:
    """The site has none for a player's own deck."""
    diagrams = page_of(scene.view["game"]).diagrams()
    return diagrams.pack(scene.view) in diagrams.PACKS


def mover_line(scene: Scene[View]) -> str:
    return _("Your turn") if scene.mover.is_you else _("{name} is to move", name=scene.mover.name)


def faces_played(view: View, verdicts: Sequence[Verdict]) -> dict[str, int]:
    """The card in the hand that stands for each move, if it stands for that one alone."""
    cards = {one.move: card[0] for one in verdicts if (card := words_of(view).card(view, one.move))}
    return {move: card for move, card in cards.items() if [*cards.values()].count(card) == 1}


def code(scene: Scene[View], verdicts: Sequence[Verdict], caption: str, onwards: str) -> str:
    """docs/positions.md has its format. `onwards` is the link that Play on follows."""
    view, diagrams = scene.view, page_of(scene.view["game"]).diagrams()
    lines, played = diagrams.lines(scene), faces_played(view, verdicts)
    moves = [
        {
            "move": one.move,
            "action": one.action,
            "face": played.get(one.move),
            "figure": values.figure(one.value),
            "verdict": one.value["verdict"],
            "words": f"{values.answer(one.value, says_more=False)} {one.why}",
        }
        for one in sorted(verdicts, key=lambda one: view["legal"].index(one.move))
    ]
    question = {
        "format": 1,
        "lang": i18n.language(),
        "pack": diagrams.pack(view),
        "caption": caption or _("What would you play?"),
        "mover": mover_line(scene),
        "prompt": _("Choose a move, and the coach will answer."),
        "lines": lines,
        "names": {
            card.face: diagrams.name(view, card.face) for line in lines for card in line.cards
        },
        "moves": moves,
        "onwards": [_("Play on"), onwards],
    }
    packed = zlib.compress(json.dumps(question, separators=(",", ":")).encode(), 9)
    return base64.urlsafe_b64encode(packed).decode().rstrip("=")


def height(scene: Scene[View], verdicts: Sequence[Verdict]) -> int:
    lines = page_of(scene.view["game"]).diagrams().lines(scene)
    start = next(n for n, line in enumerate(lines) if line.is_on_table)
    buttons = len(verdicts) - len(faces_played(scene.view, verdicts))
    cards = _flow(lines[:start], SMALL_CARD) + _flow(lines[start:], CARD)
    return 10 * ceil((cards + BUTTON * ceil(buttons / 2) + THE_REST) / 10)


def _flow(lines: Sequence[Line], card: int) -> float:
    total, left = 0.0, WIDTH
    for line in lines:
        width = max(len(line.cards) * (card + 3), 7 * len(line.label), card) + GAP
        if left + width > WIDTH:
            total, left = total + LABEL + ceil(width / (WIDTH + GAP)) * (card * 1.4 + 3), 0
        left += width
    return total
