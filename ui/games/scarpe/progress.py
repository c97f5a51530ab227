"""A closer look at a character, and how a score adds up."""

from game.scarpe.cards import Deck
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.view import ScarpeView
from ui.board.cast import name_tag
from ui.board.scene import Scene
from ui.games.scarpe import aids, art, faces, names
from ui.kit import widgets
from ui.kit.i18n import _, ngettext
from ui.kit.icons import icon
from ui.kit.markup import Markup, join, tag


def detail(scene: Scene[ScarpeView], topic: str) -> tuple[str, Markup]:
    """One character: its outfit, and either who has which item or the cards that won it."""
    view, character = scene.view, int(topic)
    deck, owner = aids.deck_of(view), view["characters"][character]
    if owner is not None:
        body = join(tag("h3", claim_sentence(scene, owner, character)))
        if not scene.settings.memory:
            cards = aids.proof(deck, view["piles"][owner], character)
            body = join(
                body, tag("ul.card-list", (tag("li", faces.small_card(scene, c)) for c in cards))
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
    figure = tag("div.figure", _character_card(deck, character), goal)
    return names.character_name(character, deck), join(figure, body)


def breakdown(scene: Scene[ScarpeView], seat: int) -> Markup:
    view = scene.view
    deck, cards = aids.deck_of(view), len(view["piles"][seat])
    won = (_character_card(deck, c) for c, by in enumerate(view["characters"]) if by == seat)
    characters = (
        tag("span.term", card, f"+{CHARACTER_POINTS}", style=f"--term:{term}")
        for term, card in enumerate(won, start=1)
    )
    pile = tag(
        "span.term", widgets.card(art.back()), ngettext("{count} card", "{count} cards", cards)
    )
    return tag("div.sum", pile, characters)


def score_terms(view: ScarpeView, seat: int) -> list[int]:
    return [len(view["piles"][seat]), *[CHARACTER_POINTS] * view["characters"].count(seat)]


def claim_sentence(scene: Scene[ScarpeView], seat: int, character: int) -> str:
    who, name = scene.cast[seat].subject, names.the_character(character, aids.deck_of(scene.view))
    return _("{who} claimed {character}!", who=who, character=name)


def _character_card(deck: Deck, character: int) -> Markup:
    return widgets.card(art.character(deck, character), names.character_name(character, deck))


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
