"""The cards in hand: the viewer's own, those that lie open, or the backs while nobody may look."""

from game.scarpe.view import ScarpeView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, desk, faces
from ui.kit import widgets
from ui.kit.i18n import _
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag


def hand(scene: Scene[ScarpeView]) -> Markup:
    if scene.covered:
        return tag("div.holding", _handover(scene))
    if scene.me is None:
        backs = [widgets.card(art.back())] * min(5, max(scene.view["cards_left"]))
        return tag("div.holding", tag("div.hand.face-down", backs, id="hand-hidden"))
    first = set() if aids.are_off(scene) else aids.capturing(scene.view)
    must_capture = bool(first and scene.view["legal"])
    cards = aids.sorted_hand(scene.view, desk.hand_order(scene), first)
    who = scene.cast[scene.me]
    spread = tag(
        "div.hand.fitted",
        (
            _card(scene, card, must_capture and card not in first, card == cards[0])
            for card in cards
        ),
        id="hand",
        style=faces.fitted(max(1, len(cards))),
        role="group",
        aria_label=_("Your hand") if who.is_person else _("Cards of {name}", name=who.name),
        data_arrows=True,
    )
    return tag("div.holding", _close_up(scene), tag("div.spread", spread, id="spread"))


def open_hands(scene: Scene[ScarpeView]) -> Markup:
    if not scene.open_views:
        return join()
    hands = (
        tag(
            "li",
            name_tag(scene.cast[view["seat"]]),
            (faces.small_card(scene, card) for card in aids.sorted_hand(view, "items", set())),
        )
        for view in scene.open_views
    )
    return tag("ul.open-hands", hands, tabindex=0, aria_label=_("The other hands"))


def _close_up(scene: Scene[ScarpeView]) -> Markup:
    """On a phone, a card in the hand is too small to count."""
    if scene.picked is None or not scene.settings.counting:
        return join()
    return tag("div.close-up", widgets.card(_face(scene, scene.picked)), id="close-up")


def _face(scene: Scene[ScarpeView], card: int) -> Markup:
    played, targets = aids.about_to_take(scene)
    return join(faces.face(scene, card), card == played and faces.why(scene, card, targets))


def _card(scene: Scene[ScarpeView], card: int, dimmed: bool, is_first: bool) -> Markup:
    name, is_picked = faces.name(scene, card), card == scene.picked
    leads_to_a_move = bool(aids.moves_with(scene.legal, card)) and not is_picked
    words = " · ".join(scene.marks[move] for move in aids.moves_with(list(scene.marks), card))
    label = _("{card}. Can’t be played now", card=name) if dimmed else name
    return tag(
        "button.card" + ".dimmed" * dimmed + ".marked" * bool(words),
        _face(scene, card),
        widgets.mark(words),
        [scene.values[move] for move in aids.moves_with(list(scene.values), card)[:1]],
        id=f"hand-{card}",
        data_spot=f"hand-{card}",
        data_select=card if leads_to_a_move else None,
        data_action=None if leads_to_a_move else "select",
        data_value=None if leads_to_a_move else card,
        data_first_choice=is_first and aids.are_off(scene),  # or the focus would give one away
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
