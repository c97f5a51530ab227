"""Only the fields that a `GamePage` can't go without."""

from types import SimpleNamespace

from ui.board.diagram import Card, Line
from ui.board.game_page import GamePage, Guide
from ui.kit import widgets
from ui.kit.i18n import N_
from ui.kit.markup import join, tag


def face(card):
    return tag("svg", tag("text", card, x=25, y=50), viewBox="0 0 63 88")


def board(scene, status):
    cards = (widgets.card(face(card), str(card)) for card in scene.view["row"])
    moves = (tag("button.button", move, data_move=move) for move in scene.legal)
    return tag("div.board.ends", status, tag("div.card-list", cards), moves)


PAGE = GamePage(
    name="ends",
    english_title=N_("Ends"),
    tagline="1 2 3 4 5 6",
    options={},
    cover=lambda: [face(card) for card in range(1, 6)],
    series_length=lambda players: 2,
    board=board,
    detail=lambda scene, what: ("", join()),
    breakdown=lambda scene, seat: join(),
    prompt=lambda scene: "?",
    sentence=lambda scene, event: f"{scene.cast[event['seat']].name}: {event['card']}",
    moment=lambda scene, event: None,
    flights=lambda scene, event: [],
    guide=lambda: Guide(lambda scene: "!", lambda name: join()),
    coach_words=lambda: SimpleNamespace(
        REASONS={},
        HABITS={"low": ("Low cards", "Take the higher end.")},
        spelled_out=lambda view, reason: {},
        action=lambda view, move: move,
        card=lambda view, move: None,
    ),
    diagrams=lambda: SimpleNamespace(
        PACKS=["ends"],
        pack=lambda view: "ends",
        faces=lambda pack: [face(card) for card in range(7)],
        lines=lambda scene: [Line("", [*map(Card, scene.view["row"])], is_on_table=True)],
    ),
)
