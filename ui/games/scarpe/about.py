"""How the menu presents Dalle scarpe al cappello."""

from game.scarpe.cards import deck_named
from ui.board.game_page import OptionText
from ui.games.scarpe import art
from ui.kit.i18n import N_
from ui.kit.markup import Markup

TITLE = N_("From Shoes to Hat")
TAGLINE = N_("Match cards, and dress four characters from shoes to hat.")
OPTIONS = {
    "capture": OptionText(
        N_("A card takes"),
        {
            "all": (N_("All it matches"), N_("It takes all the table cards that it matches.")),
            "one": (
                N_("Only one"),
                N_(
                    "You choose one card that it matches. "
                    "Strongly favours the second seat with two players, and hurts the "
                    "first with four."
                ),
            ),
        },
    ),
    "hand": OptionText(
        N_("Hand"),
        {
            "whole": (N_("All cards"), N_("You hold your whole share from the start.")),
            "short": (N_("Six cards"), N_("You hold six, and draw another after each play.")),
        },
    ),
    "leftovers": OptionText(
        N_("Leftovers"),
        {
            "nobody": (N_("To nobody"), N_("Cards left on the table score nothing.")),
            "last": (
                N_("To the last taker"),
                N_(
                    "They go to whoever captured last. "
                    "With three or four players, this strongly favours the later seats."
                ),
            ),
        },
    ),
}
AIDS = {
    "memory": (
        N_("From memory"),
        N_("In From Shoes to Hat, hides matches, progress and scores, as at a real table."),
    ),
}


def cover() -> list[Markup]:
    deck = deck_named()
    first, second, third = (art.character(deck, index) for index in range(3))
    return [first, art.face(deck, 5, small=True), second, art.face(deck, 30, small=True), third]


def series_length(players: int) -> int:
    return players
