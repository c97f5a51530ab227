"""Scarpe's board: the players, the table, the picked card and the hand."""

from math import ceil

from game.scarpe.cards import DECK_SIZE
from game.scarpe.rules import TABLE_CARDS, cards_in
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, desk, faces, names, progress
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag

CARDS_IN_A_LINE = 12


def board(scene: Scene[ScarpeView], status: Markup) -> Markup:
    felt = tag("section.felt", status, tag("div.middle", _table(scene)), aria_label=_("Table"))
    holding = _handover(scene) if scene.covered else _hand(scene)
    # Judged on the first hand, so that the layout holds still as cards are played.
    whole = scene.view["options"]["hand"] == "whole"
    long_hands = whole and (DECK_SIZE - TABLE_CARDS) // scene.view["players"] > CARDS_IN_A_LINE
    classes = "div.board.scarpe" + ".long-hands" * long_hands
    return tag(classes, progress.overview(scene), felt, desk.desk(scene), holding)


def _table(scene: Scene[ScarpeView]) -> Markup:
    view = scene.view
    played, targets = _threat(scene)
    cards = [
        _table_card(scene, card, played if card in targets else None) for card in view["table"]
    ]
    if scene.coming:
        card = cards_in(scene.coming)[0]
        cards.append(_table_card(scene, card, None, arriving=True))
    if not cards:
        return tag("p.bare", _("The table is empty"))
    # The style sheet tries one to four lines of cards, and keeps whichever makes them largest.
    columns = ";".join(f"--columns-{n}:{ceil(len(cards) / n)}" for n in range(1, 5))
    return tag(
        "ul.table-cards",
        cards,
        style=columns,
        tabindex=0,
        data_arrows=True,
        aria_label=_("Cards on the table"),
    )


def _threat(scene: Scene[ScarpeView]) -> tuple[int | None, list[int]]:
    """The card that is about to be played, and the table cards to light up for it."""
    if scene.coming:
        card, *chosen = cards_in(scene.coming)
        return card, chosen or aids.matched_by(scene.view, card)
    if scene.picked is None or scene.settings.memory:
        return None, []
    return scene.picked, aids.matched_by(scene.view, scene.picked)


def _table_card(
    scene: Scene[ScarpeView], card: int, taken_by: int | None, arriving: bool = False
) -> Markup:
    deck = aids.deck_of(scene.view)
    name, face = names.card_name(deck, card), faces.either_size(deck, card)
    moves = aids.moves_with(scene.legal, scene.picked)
    move = f"play {scene.picked} take {card}"
    if len(moves) > 1 and move in moves:
        body = tag("button.card", face, data_move=move, aria_label=_("Take {card}", card=name))
    else:
        body = widgets.card(face, name)
    words = [word for marked, word in scene.marks.items() if card in cards_in(marked)[1:]]
    if arriving:
        words = [scene.mover.name]
    return tag(
        "li" + ".target" * (taken_by is not None) + ".arriving" * arriving,
        body,
        taken_by is not None
        and tag("span.why", desk.reason_badge(deck, taken_by, card), aria_hidden=True),
        widgets.mark(" · ".join(words)),
        id=f"table-{card}",
        data_spot=f"table-{card}",
        data_slides=True,
    )


def _hand(scene: Scene[ScarpeView]) -> Markup:
    if scene.me is None:
        backs = [widgets.card(art.back())] * min(5, max(scene.view["cards_left"]))
        return tag("div.hand.face-down", backs, id="hand-hidden")
    first = set() if scene.settings.memory else aids.capturing(scene.view)
    must_capture = bool(first and scene.view["legal"])
    cards = aids.sorted_hand(scene.view, desk.hand_order(scene), first)
    return tag(
        "div.hand",
        (_hand_card(scene, card, must_capture and card not in first) for card in cards),
        id="hand",
        role="group",
        aria_label=_("Your hand"),
        data_arrows=True,
    )


def _hand_card(scene: Scene[ScarpeView], card: int, dimmed: bool) -> Markup:
    deck, is_picked = aids.deck_of(scene.view), card == scene.picked
    name = names.card_name(deck, card)
    leads_to_a_move = bool(aids.moves_with(scene.legal, card)) and not is_picked
    words = " · ".join(scene.marks[move] for move in aids.moves_with(list(scene.marks), card))
    label = _("{card}. Can’t be played now", card=name) if dimmed else name
    return tag(
        "button.card" + ".dimmed" * dimmed + ".marked" * bool(words),
        art.face(deck, card, small=True),
        widgets.mark(words),
        id=f"hand-{card}",
        data_spot=f"hand-{card}",
        data_select=card if leads_to_a_move else None,
        data_action=None if leads_to_a_move else "select",
        data_value=None if leads_to_a_move else card,
        aria_pressed=is_picked,
        aria_label=f"{words}: {label}" if words else label,
    )


def _handover(scene: Scene[ScarpeView]) -> Markup:
    name = scene.mover.name
    label = _("I’m {name}: show my cards", name=name)
    return tag(
        "div.hand.handover",
        tag("button.button.primary", icon("eye"), tag("span", label), data_select="hand"),
        id="handover",
    )
