"""Scarpe's entry in the list of games."""

from typing import TYPE_CHECKING

from game.chance import Chance
from game.definition import Game, GameBots
from game.match import Deal
from game.scarpe.rules import Scarpe
from game.scarpe.view import ScarpeView

if TYPE_CHECKING:
    from game.coaching import GameCoach
    from game.exact import GamePuzzles


def _bots() -> GameBots[ScarpeView]:
    import game.scarpe.bots as bots

    return bots


def _coach() -> "GameCoach[ScarpeView]":
    import game.scarpe.coach as coach

    return coach


def _imagined_deal(view: ScarpeView, chance: Chance) -> Deal:
    from game.scarpe.imagine import imagined_deal

    return imagined_deal(view, chance)


def _puzzles() -> "GamePuzzles[ScarpeView]":
    import game.scarpe.puzzles as puzzles

    return puzzles


GAME = Game(
    Scarpe,
    _bots,
    _coach,
    _imagined_deal,
    has_rivals=True,
    is_rated=True,
    has_daily_deal=True,
    puzzles=_puzzles,
)
