"""Hints and reviews, for any game. See docs/coach.md.

The page asks its worker for these, so they take and return plain JSON. None is given a match:
all that they know of a position is one seat's view.
"""

from game.coach.advice import hint
from game.coach.analysis import analysis, values
from game.coach.report import report
from game.coach.retry import retry
from game.coach.steps import explained_step, step

__all__ = ["analysis", "explained_step", "hint", "report", "retry", "step", "values"]
