"""Coloretto for the coach. This package is a `game.coaching.GameCoach`."""

from game.coloretto.coach.estimates import (
    HALVING_LOSS,
    SHARPNESS,
    depends_on_luck,
    favourite,
    glance,
    judge,
    stand_ins,
)
from game.coloretto.coach.mistake_kinds import habit
from game.coloretto.coach.reasons import arguments, needs_memory

__all__ = [
    "HALVING_LOSS",
    "SHARPNESS",
    "arguments",
    "depends_on_luck",
    "favourite",
    "glance",
    "habit",
    "judge",
    "needs_memory",
    "stand_ins",
]
