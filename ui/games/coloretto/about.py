"""How the menu presents Coloretto."""

from ui.board.game_page import OptionText
from ui.games.coloretto import art
from ui.kit.i18n import N_
from ui.kit.markup import Markup

TITLE = N_("Coloretto")
TAGLINE = N_("Collect three colours, and dodge the rest.")
OPTIONS = {
    "table": OptionText(
        N_("Score table"),
        {
            "easy": (N_("Easy"), N_("The more cards of a colour, the better, up to six.")),
            "hard": (N_("Hard"), N_("Three cards of a colour score best; more lose points.")),
        },
    ),
    "golden": OptionText(
        N_("Golden joker"),
        {
            True: (N_("With"), N_("Whoever takes it also gets the top card of the pile.")),
            False: (N_("Without"), N_("Three rainbow jokers, and no extra card.")),
        },
    ),
    "setup": OptionText(
        N_("Set-up"),
        {
            "open": (N_("Open"), N_("All seven colours play, and anyone may start with any.")),
            "rulebook": (
                N_("Boxed game"),
                N_("Starting colours differ, and two or three players use fewer colours."),
            ),
        },
    ),
}


def cover() -> list[Markup]:
    return [art.face(card) for card in ("lightblue", "yellow", "joker", "red", "green")]


def series_length(players: int) -> int:
    return 4
