"""Coloretto's chances for the coach. This package is a `game.coaching.GameCoach`."""

from game.coaching import Comparison, Forecast
from game.coloretto.bots.search import closer_look, glances, win_chances
from game.coloretto.coach.reasons import points
from game.coloretto.view import ColorettoView

__all__ = ["compare", "depends_on_luck", "forecast", "points"]

SHARPNESS = 1.1
ROUGH, FINE = 100, 400
"""How many positions a search may judge."""
LEAST_NOISE = 0.02
"""Nothing is sampled. The noise is this, and however far a search and a deeper one disagree."""
EXPLOIT = 0.005
"""What a move must gain against the rivals' habits, for that to excuse it."""


def forecast(view: ColorettoView) -> Forecast:
    return Forecast(win_chances(view), glances(view), public=True)


def compare(view: ColorettoView, played: str, better: str) -> Comparison:
    def look(effort: int, habits: bool = False) -> tuple[float, float]:
        chances = closer_look(view, [played, better], effort, habits)
        return chances[played], chances[better]

    (rough_low, rough_high), (low, high) = look(ROUGH), look(FINE)
    noise = LEAST_NOISE + abs(high - low - (rough_high - rough_low))
    if high - low > noise:
        # A move that good players would punish may be just the thing against these ones.
        cunning, sound = look(ROUGH, habits=True)
        if cunning - sound > EXPLOIT:
            return Comparison(cunning, sound, noise)
    return Comparison(low, high, noise)


def depends_on_luck(view: ColorettoView, move: str) -> bool:
    verb, _, row = move.partition(" ")
    return verb == "draw" or (verb == "take" and "golden" in view["rows"][int(row) - 1]["cards"])
