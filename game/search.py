"""What the searching players of every game share."""

from typing import NamedTuple


class Estimate(NamedTuple):
    """A chance of winning, from 0 to 1, and its standard error."""

    chance: float
    error: float
