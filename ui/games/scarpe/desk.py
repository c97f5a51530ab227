"""The space above the hand: the picked card and what it would do, or else the latest plays."""

from game.match import Event
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, counting, faces, names
from ui.kit import widgets
from ui.kit.i18n import N_, _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, tag
from ui.model.settings import HAND_ORDERS

NO_CARD = "none"
ORDER_NAMES = {"total": N_("By total"), "items": N_("By items"), "useful": N_("By use")}


def desk(scene: Scene[ScarpeView]) -> Markup:
    if scene.picked is not None:
        return _picked(scene, scene.picked)
    if scene.covered:
        name = scene.mover.name
        return tag(
            "div.desk.passing", icon("lock"), tag("h2", _("Pass the device to {name}", name=name))
        )
    history = scene.view["history"]
    latest = history[max(0, len(history) - scene.view["players"] + 1) :]
    plays = tag("ol.plays", (_play(scene, event) for event in latest), aria_label=_("Latest plays"))
    tip = tag(
        "p.note",
        _(
            "A card takes table cards with the same total, or with the same garment in "
            "the same colour."
        ),
    )
    sorter = scene.me is not None and not scene.settings.counting and _sorter(scene)
    return tag("div.desk", _stock(scene), plays if latest else tip, sorter)


def outcome(scene: Scene[ScarpeView], card: int) -> str:
    """What playing this card would do and why, or why it can't be played."""
    if scene.settings.counting:
        return counting.says(scene, card) if scene.legal else ""
    view = scene.view
    moves, targets = aids.moves_with(view["legal"], card), aids.matched_by(view, card)
    if view["legal"] and not moves:
        return _("This card matches nothing. Another does, and whoever can capture must.")
    if not targets:
        return (
            _("No card matches, so one is laid on the table.")
            if moves
            else _("It matches nothing on the table now.")
        )
    if scene.settings.memory:
        return _("Tap the table card to take.") if len(moves) > 1 else ""
    why = reasons(scene, card, targets)
    if len(targets) > 1 and view["options"]["capture"] == "one":
        return _("Tap one of {count} cards to take: {why}.", count=len(targets), why=why)
    return ngettext(
        "Takes {count} card: {why}.", "Takes {count} cards: {why}.", len(targets), why=why
    )


def reasons(scene: Scene[ScarpeView], card: int, targets: list[int]) -> str:
    """Why a card matches these others, such as "green hat and same total (16)"."""
    deck = aids.deck_of(scene.view)
    items = dict.fromkeys(aids.shared_item(deck, card, other) for other in targets)
    words = [names.item_name(*item) for item in items if item]
    if any(deck.totals[other] == deck.totals[card] for other in targets):
        numbered = _("same total ({total})", total=deck.totals[card])
        words.append(_("just as many garments") if scene.settings.counting else numbered)
    return listed(words)


def _picked(scene: Scene[ScarpeView], card: int) -> Markup:
    moves, play = aids.moves_with(scene.legal, card), None
    if counting.is_choosing(scene):
        tap = counting.control(scene, card, counting.LAY)
        play = tag("button.button.lay", icon("upload"), _("Lay it"), id="play", **tap)
    elif len(moves) == 1:
        verb = _("Capture") if aids.matched_by(scene.view, card) else _("Lay it down")
        play = tag("button.button.primary", verb, data_move=moves[0], id="play")
    put_back = widgets.tool(_("Put it back"), "select", "close", id="put-back", data_value=NO_CARD)
    return tag(
        "div.desk.picked",
        tag("p.effect", outcome(scene, card)),
        tag("div.desk-buttons", play, put_back),
    )


def _stock(scene: Scene[ScarpeView]) -> Markup | None:
    """How many cards a short hand has still to draw."""
    waiting = scene.view["cards_left"][scene.view["seat"]] - len(scene.view["hand"])
    if not waiting or scene.me is None or scene.settings.counting:  # it would pass for a total
        return None
    label = ngettext("{count} card to draw", "{count} cards to draw", waiting)
    return tag("span.stock", icon("cards"), waiting, role="img", aria_label=label, title=label)


def _play(scene: Scene[ScarpeView], event: Event) -> Markup:
    """The card played and those it took, each showing why."""
    card, taken = event["card"], event["captured"]
    what = ngettext("took {count}", "took {count}", len(taken)) if taken else _("laid")
    words = tag("span.caption", tag("bdi", scene.cast[event["seat"]].name), tag("span", what))
    if taken and scene.settings.memory:
        return tag("li", words, widgets.card(art.back()))
    won = (faces.small_card(scene, other, [card]) for other in taken)
    return tag("li", words, faces.small_card(scene, card, taken), tag("span.spoils", won))


def _sorter(scene: Scene[ScarpeView]) -> Markup:
    # Sorting by use would tell what is in the pile.
    orders = [order for order in HAND_ORDERS if not (scene.settings.memory and order == "useful")]
    order = hand_order(scene)
    following = orders[(orders.index(order) + 1) % len(orders)]
    label = _("Sort the hand. Now: {order}", order=_(ORDER_NAMES[order]))
    return widgets.button(
        _(ORDER_NAMES[order]),
        "rearrange",
        f"hand_order={following}",
        symbol="sort",
        look="quiet.sorter",
        id="sort",
        aria_label=label,
    )


def hand_order(scene: Scene[ScarpeView]) -> str:
    if scene.settings.counting:
        return "items"  # any other order would hint at the totals, or at what to play
    order = scene.settings.hand_order
    return HAND_ORDERS[0] if scene.settings.memory and order == "useful" else order
