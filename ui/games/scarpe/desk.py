"""The space above the hand: the picked card and what it would do, or else the latest plays."""

from game.match import Event
from game.scarpe.cards import GARMENTS, Deck
from game.scarpe.view import ScarpeView
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, faces, names
from ui.kit import widgets
from ui.kit.i18n import N_, _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag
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
    return tag("div.desk", plays if latest else tip, scene.me is not None and _sorter(scene))


def outcome(scene: Scene[ScarpeView], card: int) -> str:
    """What playing this card would do and why, or why it can't be played."""
    view, deck = scene.view, aids.deck_of(scene.view)
    moves, targets = aids.moves_with(view["legal"], card), aids.matched_by(view, card)
    if view["legal"] and not moves:
        return _(
            "This card matches nothing. Another of yours does, and you must capture if you can."
        )
    if not targets:
        return (
            _("None of your cards matches, so you lay one on the table.")
            if moves
            else _("It matches nothing on the table now.")
        )
    if scene.settings.memory:
        return _("Tap the table card to take.") if len(moves) > 1 else ""
    why = reasons(deck, card, targets)
    if len(targets) > 1 and view["options"]["capture"] == "one":
        return _("Tap one of {count} cards to take: {why}.", count=len(targets), why=why)
    return ngettext(
        "Takes {count} card: {why}.", "Takes {count} cards: {why}.", len(targets), why=why
    )


def reason_badge(deck: Deck, card: int, other: int) -> Markup:
    item = aids.shared_item(deck, card, other)
    return art.item(*item) if item else join(f"={deck.totals[card]}")


def reasons(deck: Deck, card: int, targets: list[int]) -> str:
    """Why a card matches these others, such as "green hat and same total (16)"."""
    items = dict.fromkeys(aids.shared_item(deck, card, other) for other in targets)
    words = [names.item_name(*item) for item in items if item]
    if any(deck.totals[other] == deck.totals[card] for other in targets):
        words.append(_("same total ({total})", total=deck.totals[card]))
    return listed(words)


def _picked(scene: Scene[ScarpeView], card: int) -> Markup:
    deck = aids.deck_of(scene.view)
    moves = aids.moves_with(scene.legal, card)
    play = None
    if len(moves) == 1:
        verb = _("Capture") if aids.matched_by(scene.view, card) else _("Lay it down")
        play = tag("button.button.primary", verb, data_move=moves[0], id="play")
    return tag(
        "div.desk.picked",
        widgets.card(art.face(deck, card), names.card_name(deck, card), data_spot="picked"),
        tag("p.outcome", outcome(scene, card), _steps_forward(scene, card)),
        tag("div.actions", play, _put_back()),
    )


def _put_back() -> Markup:
    return widgets.tool(_("Put it back"), "select", "close", id="put-back", data_value=NO_CARD)


def _steps_forward(scene: Scene[ScarpeView], card: int) -> Markup:
    """The characters that this capture would bring closer."""
    view, deck = scene.view, aids.deck_of(scene.view)
    targets = aids.matched_by(view, card)
    if scene.settings.memory or not targets or len(aids.moves_with(view["legal"], card)) != 1:
        return join()
    pile = view["piles"][view["seat"]]
    before, after = aids.worn(deck, pile), aids.worn(deck, [*pile, card, *targets])
    steps = (
        tag(
            "span.step.complete" if after[index] == len(GARMENTS) else "span.step",
            art.portrait(deck, index),
            widgets.spoken(names.character_name(index)),
            f"{after[index]}/{len(GARMENTS)}",
        )
        for index, owner in enumerate(view["characters"])
        if owner is None and after[index] > before[index]
    )
    return tag("span.steps", steps)


def _play(scene: Scene[ScarpeView], event: Event) -> Markup:
    deck = aids.deck_of(scene.view)
    taken = len(event["captured"])
    what = ngettext("took {count}", "took {count}", taken) if taken else _("laid")
    face_down = bool(taken) and scene.settings.memory
    card = widgets.card(art.back()) if face_down else faces.small_card(deck, event["card"])
    return tag("li", tag("bdi", scene.cast[event["seat"]].name), card, tag("span", what))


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
    order = scene.settings.hand_order
    return HAND_ORDERS[0] if scene.settings.memory and order == "useful" else order
