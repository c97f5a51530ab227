"""Scarpe's cards with their spoken names."""

from game.scarpe.cards import Deck
from ui import names
from ui.art import scarpe as art
from ui.markup import Markup, join, tag
from ui.views import widgets


def either_size(deck: Deck, card: int) -> Markup:
    """Both faces; the style sheet shows the one that suits the room there is."""
    return join(
        tag("span.face-small", art.face(deck, card, small=True)),
        tag("span.face-full", art.face(deck, card)),
    )


def small_card(deck: Deck, card: int) -> Markup:
    return widgets.card(art.face(deck, card, small=True), names.scarpe_card(deck, card))


def character_card(deck: Deck, character: int) -> Markup:
    return widgets.card(art.character(deck, character), names.character_name(character))
