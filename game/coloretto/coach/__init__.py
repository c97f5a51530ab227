"""Coloretto's chances for the coach. This package is a `game.coach.games.GameCoach`."""

from game.coach.games import Comparison, Forecast
from game.coloretto.bots.search import glances, move_chances, win_chances
from game.coloretto.coach.reasons import points
from game.match import View

__all__ = ["compare", "forecast", "points", "tempts_fate"]

NOISE = 0.02
"""Nothing is sampled, but the evaluator is imperfect. docs/coach.md measures by how much."""


def forecast(view: View) -> Forecast:
    return Forecast(win_chances(view), glances(view), public=True)


def compare(view: View, played: str, better: str) -> Comparison:
    chances = move_chances(view)
    return Comparison(chances[played], chances[better], NOISE)


def tempts_fate(view: View, move: str) -> bool:
    verb, _, row = move.partition(" ")
    return verb == "draw" or (verb == "take" and "golden" in view["rows"][int(row) - 1]["cards"])
