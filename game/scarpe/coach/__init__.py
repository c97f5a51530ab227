"""Scarpe for the coach. This package is a `game.coaching.GameCoach`."""

from game.scarpe.coach.estimates import SHARPNESS, compare, depends_on_luck, forecast
from game.scarpe.coach.position import stand_ins
from game.scarpe.coach.reasons import points

__all__ = ["SHARPNESS", "compare", "depends_on_luck", "forecast", "points", "stand_ins"]
