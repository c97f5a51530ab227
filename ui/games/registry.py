"""The games' pages. Each is imported when it is first wanted, so a link loads only its own."""

from functools import cache
from typing import Any

from ui.board.game_page import GamePage


@cache
def page_of(name: str) -> GamePage[Any]:
    match name:
        case "coloretto":
            from ui.games.coloretto import page as coloretto

            return coloretto.PAGE
        case "scarpe":
            from ui.games.scarpe import page as scarpe

            return scarpe.PAGE
    raise LookupError(f"The game {name!r} has no page.")
