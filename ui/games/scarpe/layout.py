"""Scarpe's board: the players, the characters, the table, the desk and the hand."""

from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids, counting, desk, dressing, faces, holding
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.markup import Markup, join, tag

MOST_IN_A_LINE = 7
"""Of the table's cards, on a phone."""


def board(scene: Scene[ScarpeView], status: Markup) -> Markup:
    felt = tag("section.felt", status, tag("div.middle", _table(scene)), aria_label=_("Table"))
    panel = scene.picked is not None and counting.panel(scene, scene.picked)
    # With `:has()` in place of these, each change would restyle every card.
    states = {
        "short-hands": scene.view["options"]["hand"] == "short",
        "crowded": len(scene.view["table"]) + bool(scene.coming) > MOST_IN_A_LINE,
        "counting-along": panel,
        "face-up": scene.open_views,
    }
    classes = "".join(f".{state}" for state, holds in states.items() if holds)
    return tag(
        f"div.board.scarpe.seats-{scene.view['players']}{classes}",
        dressing.seats(scene),
        dressing.stands(scene),
        felt,
        desk.desk(scene),
        holding.hand(scene),
        holding.open_hands(scene),
        panel,
    )


def _table(scene: Scene[ScarpeView]) -> Markup:
    played, targets = aids.about_to_take(scene)
    cards = [
        _table_card(scene, card, [played] if played is not None and card in targets else [])
        for card in scene.view["table"]
    ]
    if scene.coming and played is not None:
        cards.append(_table_card(scene, played, targets, arriving=True))
    if not cards:
        return tag("p.bare", _("The table is empty"))
    return tag(
        "ul.table-cards.fitted",
        cards,
        style=faces.fitted(len(cards)),
        tabindex=0,
        data_arrows=True,
        aria_label=_("Cards on the table"),
    )


def _table_card(
    scene: Scene[ScarpeView], card: int, matching: list[int], arriving: bool = False
) -> Markup:
    name = faces.name(scene, card)
    face = join(faces.either_size(scene, card), faces.why(scene, card, matching))
    if tap := _tap(scene, card):
        body = tag("button.card", face, aria_label=_("Take {card}", card=name), **tap)
    else:
        body = widgets.card(face, name)
    words = [word for marked, word in scene.marks.items() if card in cards_in(marked)[1:]]
    if arriving:
        words = [scene.mover.name]
    return tag(
        "li.arriving" if arriving else "li.target" if matching else "li",
        body,
        widgets.mark(" · ".join(words)),
        scene.values.get(f"play {scene.picked} take {card}"),
        id=f"table-{card}",
        data_spot=f"table-{card}",
        data_slides=True,
    )


def _tap(scene: Scene[ScarpeView], card: int) -> dict[str, object]:
    if scene.picked is not None and counting.is_choosing(scene):
        return counting.control(scene, scene.picked, card)
    moves, move = aids.moves_with(scene.legal, scene.picked), f"play {scene.picked} take {card}"
    return {"data_move": move} if len(moves) > 1 and move in moves else {}
