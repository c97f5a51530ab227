"""Each player's score, and how far they are with each character."""

from game.scarpe.cards import GARMENTS, Deck
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.view import ScarpeView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, faces, names
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag

OUTFIT = len(GARMENTS)


def overview(scene: Scene[ScarpeView]) -> Markup:
    deck = aids.deck_of(scene.view)
    headings = [
        tag("th.names", widgets.spoken(_("Player")), scope="col"),
        tag("th.minor", _("Cards left"), scope="col"),
        tag("th.minor", _("Points"), scope="col"),
        *(_portrait(deck, character) for character in range(len(deck.outfits))),
    ]
    lines = (_line(scene, deck, seat) for seat in range(scene.view["players"]))
    return tag(
        "table.progress",
        tag("thead", tag("tr", headings)),
        tag("tbody", lines),
        aria_label=_("Players"),
    )


def detail(scene: Scene[ScarpeView], topic: str) -> tuple[str, Markup]:
    """One character: its outfit, and either who has which item or the cards that won it."""
    view, character = scene.view, int(topic)
    deck, owner = aids.deck_of(view), view["characters"][character]
    if owner is not None:
        body = join(tag("h3", claim_sentence(scene, owner, character)))
        if not scene.settings.memory:
            cards = aids.proof(deck, view["piles"][owner], character)
            body = join(
                body, tag("ul.card-list", (tag("li", faces.small_card(deck, c)) for c in cards))
            )
    elif scene.settings.memory:
        body = _outfit(deck, character, None)
    else:
        body = join(
            join(tag("h3", name_tag(who)), _outfit(deck, character, pile))
            for who, pile in zip(scene.cast, view["piles"], strict=True)
        )
    goal = tag(
        "p", _("Collect all seven of these items first, and the character is worth 10 points.")
    )
    figure = tag("div.figure", faces.character_card(deck, character), goal)
    return names.character_name(character), join(figure, body)


def breakdown(scene: Scene[ScarpeView], seat: int) -> Markup:
    view = scene.view
    deck, cards = aids.deck_of(view), len(view["piles"][seat])
    characters = (
        tag("span.term", faces.character_card(deck, character), f"+{CHARACTER_POINTS}")
        for character, owner in enumerate(view["characters"])
        if owner == seat
    )
    pile = tag(
        "span.term", widgets.card(art.back()), ngettext("{count} card", "{count} cards", cards)
    )
    return tag("div.sum", pile, characters)


def claim_sentence(scene: Scene[ScarpeView], seat: int, character: int) -> str:
    who = scene.cast[seat].subject
    return _("{who} claimed {character}!", who=who, character=names.the_character(character))


def _portrait(deck: Deck, character: int) -> Markup:
    button = tag(
        "button.portrait",
        art.portrait(deck, character),
        id=f"character-{character}",
        data_action="detail",
        data_value=character,
        aria_label=names.character_name(character),
    )
    return tag("th", button, scope="col")


def _line(scene: Scene[ScarpeView], deck: Deck, seat: int) -> Markup:
    view, hidden = scene.view, scene.settings.memory

    def cell(items: int, owner: int | None) -> Markup:
        if owner == seat:
            return tag("td", tag("span.claimed", icon("check"), f"+{CHARACTER_POINTS}"))
        if owner is not None or hidden:
            return tag("td.minor", "·")
        meter = "span.meter.close" if items == OUTFIT - 1 else "span.meter"
        return tag("td", tag(meter, f"{items}/{OUTFIT}", style=f"--part:{items / OUTFIT:.0%}"))

    return tag(
        "tr.to-move" if seat == view["to_move"] else "tr",
        tag("th", name_tag(scene.cast[seat]), scope="row", data_spot=f"player-{seat}"),
        tag("td.minor", view["cards_left"][seat]),
        tag("td.score", "?" if hidden else view["scores"][seat], data_spot=f"pile-{seat}"),
        map(cell, aids.worn(deck, view["piles"][seat]), view["characters"]),
    )


def _outfit(deck: Deck, character: int, pile: list[int] | None) -> Markup:
    """The seven items, ticked off against a pile if one is given."""
    wardrobe = deck.wardrobe(pile or ())

    def item(garment: str, colour: str) -> Markup:
        name, held = names.item_name(garment, colour), (garment, colour) in wardrobe
        missing = pile is not None and not held
        label = _("{item}: missing", item=name) if missing else name
        picture = tag("span", art.item(garment, colour), role="img", aria_label=label, title=label)
        return tag("li.missing" if missing else "li", picture, held and icon("check"))

    return tag("ul.outfit", (item(*worn) for worn in deck.outfits[character]))
