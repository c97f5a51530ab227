"""Scarpe for the coach. This package is a `game.coaching.GameCoach`."""

from game.scarpe.coach.estimates import HALVING_LOSS, SHARPNESS, compare, depends_on_luck, forecast
from game.scarpe.coach.mistake_kinds import habit
from game.scarpe.coach.position import stand_ins
from game.scarpe.coach.reasons import arguments, needs_memory

__all__ = [
    "HALVING_LOSS",
    "SHARPNESS",
    "arguments",
    "compare",
    "depends_on_luck",
    "forecast",
    "habit",
    "needs_memory",
    "stand_ins",
]
