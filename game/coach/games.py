"""Finding a game's coach."""

from typing import Any

from game.coaching import GameCoach
from game.match import View
from game.registry import game_of


def coach_of(view: View) -> GameCoach[Any]:
    return game_of(view["game"]).coach()
