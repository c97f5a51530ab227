"""Finding a game's coach."""

from importlib import import_module
from typing import Any, cast

from game.coaching import GameCoach, Reason
from game.match import View
from game.registry import rules_of

__all__ = ["Reason", "coach_of"]


def coach_of(view: View) -> GameCoach[Any]:
    return cast("GameCoach[Any]", import_module(f"game.{rules_of(view['game']).name}.coach"))
