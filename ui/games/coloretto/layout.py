"""Coloretto's board: the players, the pile and the rows."""

from game.coloretto.scoring import FULL_STACK, TABLES
from game.coloretto.view import ColorettoView
from ui.board.scene import Scene
from ui.games.coloretto import art, collection, names
from ui.kit import widgets
from ui.kit.colours import colour_name
from ui.kit.i18n import _, listed, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Child, Markup, join, tag


def board(scene: Scene[ColorettoView], status: Markup) -> Markup:
    view = scene.view
    players = (collection.player(scene, seat) for seat in range(view["players"]))
    middle = _starting_cards(scene) if view["starting"] else _pile_and_rows(scene)
    return tag(
        "div.board.coloretto",
        tag("ol.players", players, aria_label=_("Players")),
        tag(
            "section.felt.last-round" if view["last_round"] else "section.felt",
            status,
            tag("div.middle", middle, data_arrows=True),
            _score_strip(view),
            aria_label=_("Table"),
        ),
        style=f"--players:{view['players']};--rows:{len(view['rows'])}",
    )


def detail(scene: Scene[ColorettoView], topic: str) -> tuple[str, Markup]:
    view = scene.view
    counts = [_("Cards"), *map(_stack_size, range(1, FULL_STACK + 1))]
    worth = [_("Points"), *map(str, TABLES[str(view["options"]["table"])][1:])]
    unseen = (
        tag("li", widgets.card(art.face(card), names.card_name(card)), f"× {count}")
        for card, count in view["pile"].items()
    )
    return _("Scoring"), join(
        widgets.data_table(_("What a colour is worth"), counts, [worth]),
        tag(
            "p",
            _(
                "Your three best colours count for you, and the others against you. "
                "Each +2 card adds 2. Jokers go wherever they score most."
            ),
        ),
        tag("h3", _("Still in the pile")),
        tag("ul.card-list", unseen),
    )


def _control(
    scene: Scene[ColorettoView], classes: str, move: str, label: str, *inside: Child, **more: object
) -> Markup:
    """Always a button, legal or not, so that the keyboard's place survives other turns."""
    legal, word = move in scene.legal, scene.marks.get(move)
    return tag(
        f"button{classes}" + ".marked" * bool(word),
        inside,
        widgets.mark(word),
        scene.values.get(move),
        data_move=move if legal else None,
        aria_disabled=None if legal else True,
        aria_label=f"{word}: {label}" if word else label,
        **more,
    )


def _starting_cards(scene: Scene[ColorettoView]) -> Markup:
    def card(colour: str) -> Markup:
        label = _("Start with {colour}", colour=colour_name(colour))
        spot = f"start-{colour}"
        return _control(
            scene, ".card", f"start {colour}", label, art.face(colour), id=spot, data_spot=spot
        )

    return tag("div.starting", map(card, scene.view["colours"]))


def _pile_and_rows(scene: Scene[ColorettoView]) -> Markup:
    rows = (_row(scene, number) for number in range(1, len(scene.view["rows"]) + 1))
    return tag("div.rows", _pile(scene), rows)


def _pile(scene: Scene[ColorettoView]) -> Markup:
    view = scene.view
    drawn, left = view["drawn"], view["until_last_round"]
    if view["last_round"]:
        words = _("Last round!")
        countdown = tag("span.countdown", widgets.card(art.face("last_round")), tag("span", words))
    else:
        words = ngettext("{count} card to the last round", "{count} cards to the last round", left)
        countdown = tag("span.countdown", tag("strong", left), tag("span", _("to the last round")))
    state = _("Drawn: {card}", card=names.card_name(drawn)) if drawn else _("Draw a card")
    return _control(
        scene,
        ".pile",
        "draw",
        f"{state}. {words}",
        tag("span.row-number"),  # empty, to keep the pile level with the rows
        tag(
            "span.pile-cards",
            widgets.card(art.face("back"), data_spot="pile"),
            drawn and tag("span.card.drawn", art.face(drawn), data_spot="drawn"),
        ),
        countdown,
        tag("span.verb", "draw" in view["legal"] and _("Draw")),
        id="pile",
        aria_keyshortcuts="D",
    )


def _row(scene: Scene[ColorettoView], number: int) -> Markup:
    view = scene.view
    row = view["rows"][number - 1]
    cards: list[str] = row["cards"]
    move = f"{'place' if view['drawn'] else 'take'} {number}"
    attributes = {"id": f"row-{number}", "aria_keyshortcuts": number}
    numeral = tag("span.row-number", number)
    if row["taken_by"] is not None:
        taker = scene.cast[row["taken_by"]]
        label = _("{who} took row {row}.", who=taker.subject, row=number)
        inside = tag("span.taker", icon("check"), tag("bdi", taker.name))
        return _control(scene, ".row.taken", move, label, numeral, inside, **attributes)

    slots = [
        widgets.card(art.face(card), data_spot=f"row-{number}-{slot}")
        for slot, card in enumerate(cards)
    ] + [tag("span.slot")] * (row["capacity"] - len(cards))
    contents = listed([names.card_name(card) for card in cards]) or _("empty")
    verb = ""
    label = _("Row {row}: {cards}", row=number, cards=contents)
    if move in view["legal"]:
        verb = _("Place") if view["drawn"] else _("Take")
        label = f"{verb}. {label}"
    added = [view["drawn"]] if view["drawn"] and move in view["legal"] else []
    gain = _prospect(scene, cards + added)
    badge = tag("span.gain")
    if gain is not None:
        label += ". " + _worth(scene, widgets.signed(gain))
        badge = tag(
            "span.gain" + ".gaining" * (gain > 0) + ".losing" * (gain < 0), widgets.signed(gain)
        )
    inside = join(numeral, tag("span.slots", slots), badge, tag("span.verb", verb))
    return _control(scene, ".row", move, label, inside, **attributes)


def _prospect(scene: Scene[ColorettoView], cards: list[str]) -> int | None:
    """What these cards would add for the viewer, while the viewer can still take a row."""
    if scene.me is None or not cards or any(r["taken_by"] == scene.me for r in scene.view["rows"]):
        return None
    return collection.gain(scene.view, scene.me, cards)


def _worth(scene: Scene[ColorettoView], points: str) -> str:
    viewer = scene.cast[scene.me or 0]
    if viewer.is_person:
        return _("Worth {points} to you", points=points)
    return _("Worth {points} to {name}", points=points, name=viewer.name)


def _score_strip(view: ColorettoView) -> Markup:
    steps = (
        tag("span", tag("span.mini-card", _stack_size(cards)), tag("span", worth))
        for cards, worth in enumerate(TABLES[str(view["options"]["table"])])
        if cards
    )
    return tag(
        "button.score-strip",
        tag("span", tag("span", _("Cards")), tag("span", _("Points"))),
        steps,
        id="score-strip",
        data_action="detail",
        data_value="scoring",
        aria_label=_("Score table and unseen cards"),
    )


def _stack_size(cards: int) -> str:
    return f"{cards}+" if cards == FULL_STACK else str(cards)
