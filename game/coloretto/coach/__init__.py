"""Coloretto for the coach. This package is a `game.coaching.GameCoach`."""

from game.coloretto.coach.estimates import SHARPNESS, compare, depends_on_luck, forecast, stand_ins
from game.coloretto.coach.reasons import points

__all__ = ["SHARPNESS", "compare", "depends_on_luck", "forecast", "points", "stand_ins"]
