"""How the menu presents Dalle scarpe al cappello."""

from game.match import Options
from game.scarpe.cards import deck_named
from ui.board.game_page import OptionText
from ui.games.scarpe import art
from ui.kit.i18n import N_, _
from ui.kit.markup import Markup

TITLE = N_("From Shoes to Hat")
TAGLINE = N_("Match cards, and dress four characters from shoes to hat.")
DECK = OptionText(
    N_("Deck"),
    {
        "arcobaleno": (N_("Arcobaleno"), N_("Most cards are won by spotting the same clothes.")),
        "conta": (N_("Conta"), N_("Counting matters: many cards are won by their total.")),
    },
)
OPTIONS = {
    "capture": OptionText(
        N_("A card takes"),
        {
            "all": (N_("All it matches"), N_("It takes all the table cards that it matches.")),
            "one": (
                N_("Only one"),
                N_("You choose one card that it matches."),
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
                N_("They go to whoever captured last."),
            ),
        },
    ),
}
AIDS = {
    "counting": (
        N_("Count the garments"),
        N_("Cards have no totals, and you find what each one takes."),
    ),
    "faceup": (
        N_("Open hands"),
        N_("People see each other’s cards, and nobody passes the device."),
    ),
    "memory": (
        N_("From memory"),
        N_("Hides matches, progress and scores, as at a real table."),
    ),
}


def cover() -> list[Markup]:
    deck = deck_named()
    first, second, third = (art.character(deck, index) for index in range(3))
    return [first, art.face(deck, 5, small=True), second, art.face(deck, 30, small=True), third]


def caution(options: Options) -> str | None:
    """docs/deck.md has the figures."""
    if options["capture"] == "one" or options["leftovers"] == "last":
        return _("These rules favour some seats. In a series, everyone gets each seat.")
    return None


def series_length(players: int) -> int:
    return players
