"""Figures for Coloretto's rules."""

from ui.board.figures import figure, named
from ui.games.coloretto import art, names
from ui.kit.markup import Markup, tag


def rules_figure(subject: str) -> Markup:
    """The cards of `<!-- cards: red red | joker -->`, in stacks if there are bars."""
    if "|" in subject:
        return figure([tag("span.example-stack", _cards(stack)) for stack in subject.split("|")])
    return figure(_cards(subject))


def _cards(words: str) -> list[Markup]:
    return [named(art.face(card), names.card_name(card)) for card in words.split()]
