"""Finding a game's coach."""

from typing import Any

from game.coaching import GameCoach, Reason
from game.match import View
from game.registry import game_of

__all__ = ["Reason", "coach_of"]


def coach_of(view: View) -> GameCoach[Any]:
    return game_of(view["game"]).coach()
