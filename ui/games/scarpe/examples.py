"""Figures that explain Dalle scarpe al cappello, with cards looked up in the standard deck."""

from game.scarpe.cards import Deck, deck_named
from ui.board.figures import figure, named
from ui.games.scarpe import art as scarpe
from ui.games.scarpe import names
from ui.kit.colours import colour_name
from ui.kit.i18n import _
from ui.kit.markup import Markup, tag
from ui.kit.palette import SCARPE
from ui.kit.shapes import badge, picture


def rules_figure(subject: str) -> Markup:
    """What `<!-- example: total -->` asks for in the rules."""
    figures = {
        "card": one_card,
        "colours": colour_key,
        "total": match_by_total,
        "item": match_by_item,
        "character": claim,
    }
    return figures[subject]()


def one_card() -> Markup:
    deck = deck_named()
    card = deck.totals.index(min(deck.totals))  # the least crowded
    addition = " + ".join(str(quarter.copies) for quarter in deck.cards[card])
    caption = _("{addition} makes a total of {total}.", addition=addition, total=deck.totals[card])
    return figure(_card(deck, card), caption=caption)


def match_by_total() -> Markup:
    deck = deck_named()
    a, b = _plainest_match(deck, same_total=True)
    caption = _("Both totals are {total}.", total=deck.totals[a])
    return figure(_card(deck, a), _card(deck, b), caption=caption)


def match_by_item() -> Markup:
    deck = deck_named()
    a, b = _plainest_match(deck, same_total=False)
    shared = [names.item_name(*item) for item in sorted(deck.items[a] & deck.items[b])]
    caption = _("On both cards: {items}.", items=", ".join(shared))
    return figure(_card(deck, a), _card(deck, b), caption=caption)


def claim() -> Markup:
    """The first character, and cards that dress it, each above the items it supplies."""
    deck = deck_named()
    missing, proof = set(deck.outfits[0]), []
    while missing:
        card = max(range(len(deck.cards)), key=lambda card: len(deck.items[card] & missing))
        wanted = [scarpe.item(*item) for item in sorted(deck.items[card] & missing)]
        proof.append(tag("span.example-proof", _card(deck, card), tag("span", wanted)))
        missing -= deck.items[card]
    name = names.character_name(0)
    outfit = ", ".join(names.item_name(*item) for item in deck.outfits[0])
    return figure(
        named(scarpe.character(deck, 0), f"{name}: {outfit}"),
        proof,
        caption=_("Between them, these cards hold everything that {name} wears.", name=name),
    )


def colour_key() -> Markup:
    """Each symbol beside the name of its colour."""
    return tag(
        "ul.colour-key",
        [
            tag("li", picture(22, 22, badge(colour, swatch, 11, 11, 10)), colour_name(colour))
            for colour, swatch in SCARPE.items()
        ],
    )


def _card(deck: Deck, card: int) -> Markup:
    return named(scarpe.face(deck, card), names.card_name(deck, card))


def _plainest_match(deck: Deck, same_total: bool) -> tuple[int, int]:
    """The matching pair with the fewest items in common, so that one reason stands out."""
    *_rank, a, b = min(
        ((deck.totals[a] == deck.totals[b]) != same_total, len(deck.items[a] & deck.items[b]), a, b)
        for a, others in enumerate(deck.matches)
        for b in others
    )
    return a, b
