"""The games' pages. Each is imported when it is first wanted, so a link loads only its own."""

from functools import cache
from importlib import import_module

from ui.board.game_page import AnyGame


@cache
def page_of(name: str) -> AnyGame:
    page: AnyGame = import_module(f"ui.games.{name}.page").PAGE
    return page
