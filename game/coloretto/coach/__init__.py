"""Coloretto's chances for the coach. This package is a `game.coach.games.GameCoach`."""

from game.coach.games import Comparison, Forecast
from game.coloretto.bots.search import closer_look, glances, win_chances
from game.coloretto.coach.reasons import points
from game.match import View

__all__ = ["compare", "forecast", "points", "tempts_fate"]

EFFORTS = (100, 400)
LEAST_NOISE = 0.02
"""Nothing is sampled. The noise is this, and however far a search and a deeper one disagree."""


def forecast(view: View) -> Forecast:
    return Forecast(win_chances(view), glances(view), public=True)


def compare(view: View, played: str, better: str) -> Comparison:
    rough, fine = (closer_look(view, [played, better], effort) for effort in EFFORTS)
    doubt = abs(fine[better] - fine[played] - (rough[better] - rough[played]))
    return Comparison(fine[played], fine[better], LEAST_NOISE + doubt)


def tempts_fate(view: View, move: str) -> bool:
    verb, _, row = move.partition(" ")
    return verb == "draw" or (verb == "take" and "golden" in view["rows"][int(row) - 1]["cards"])
