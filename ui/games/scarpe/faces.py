"""Scarpe's cards with their spoken names."""

from game.scarpe.cards import Deck
from ui.games.scarpe import art, names
from ui.kit import widgets
from ui.kit.markup import Markup, join, tag


def either_size(deck: Deck, card: int) -> Markup:
    """Both faces; the style sheet shows the one that suits the room there is."""
    return join(
        tag("span.face-small", art.face(deck, card, small=True)),
        tag("span.face-full", art.face(deck, card)),
    )


def small_card(deck: Deck, card: int) -> Markup:
    return widgets.card(art.face(deck, card, small=True), names.card_name(deck, card))


def character_card(deck: Deck, character: int) -> Markup:
    return widgets.card(art.character(deck, character), names.character_name(character))
