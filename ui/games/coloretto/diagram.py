"""Coloretto's positions as lines of cards. This module is a `Diagrams`."""

from game.coloretto.scoring import CARDS
from game.coloretto.view import ColorettoView
from ui.board.diagram import Card, Line
from ui.board.scene import Scene
from ui.games.coloretto import art
from ui.games.coloretto.names import card_name
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup

PACKS = ("coloretto",)
FACES = (*CARDS, "back", "last_round")


def pack(view: ColorettoView) -> str:
    return PACKS[0]


def faces(pack: str) -> list[Markup]:
    return [*map(art.face, FACES)]


def name(view: ColorettoView, face: int) -> str:
    return card_name(FACES[face])


def lines(scene: Scene[ColorettoView]) -> list[Line]:
    view = scene.view
    players = [
        Line(
            f"{who.plain_name} · {widgets.points(score)}",
            [_card(name, str(held[name])) for name in sorted(held, key=held.__getitem__)[::-1]],
        )
        for who, score, held in zip(scene.cast, view["scores"], view["collections"], strict=True)
    ]
    pile = (
        _card("last_round") if view["last_round"] else _card("back", str(view["until_last_round"]))
    )
    drawn = [_card(view["drawn"])] if view["drawn"] else []
    rows = [
        Line(_("Row {row}", row=number), [*map(_card, row["cards"])], is_on_table=True)
        for number, row in enumerate(view["rows"], start=1)
        if row["taken_by"] is None
    ]
    for row in view["rows"]:
        if (seat := row["taken_by"]) is not None:
            players[seat] = players[seat]._replace(
                label=f"{players[seat].label} · {_('out this round')}"
            )
    return [*players, Line(_("Pile"), [pile, *drawn], is_on_table=True), *rows]


def _card(name: str, note: str = "") -> Card:
    return Card(FACES.index(name), note)
