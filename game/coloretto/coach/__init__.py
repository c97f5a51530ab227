"""Coloretto for the coach. This package is a `game.coaching.GameCoach`."""

from game.coloretto.coach.estimates import (
    HALVING_LOSS,
    SHARPNESS,
    compare,
    depends_on_luck,
    forecast,
    stand_ins,
)
from game.coloretto.coach.mistake_kinds import habit
from game.coloretto.coach.reasons import arguments, needs_memory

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
