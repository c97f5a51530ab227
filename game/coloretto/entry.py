"""Coloretto's entry in the list of games."""

from typing import TYPE_CHECKING

from game.chance import Chance
from game.coloretto.rules import Coloretto
from game.coloretto.view import ColorettoView
from game.definition import Game, GameBots
from game.match import Deal

if TYPE_CHECKING:
    from game.coaching import GameCoach
    from game.exact import GamePuzzles


def _bots() -> GameBots[ColorettoView]:
    import game.coloretto.bots as bots

    return bots


def _coach() -> "GameCoach[ColorettoView]":
    import game.coloretto.coach as coach

    return coach


def _imagined_deal(view: ColorettoView, chance: Chance) -> Deal:
    from game.coloretto.imagine import imagined_deal

    return imagined_deal(view, chance)


def _puzzles() -> "GamePuzzles[ColorettoView]":
    import game.coloretto.puzzles as puzzles

    return puzzles


GAME = Game(
    Coloretto,
    _bots,
    _coach,
    _imagined_deal,
    has_rivals=True,
    is_rated=True,
    has_daily_deal=True,
    puzzles=_puzzles,
)
