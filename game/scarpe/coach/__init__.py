"""Scarpe's chances for the coach. This package is a `game.coaching.GameCoach`."""

from math import hypot

from game.chance import Chance
from game.coaching import Comparison, Forecast
from game.scarpe.bots.search import line_chances
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.line_tester import Line
from game.scarpe.coach.reasons import points, surely_wins
from game.scarpe.view import ScarpeView

__all__ = ["compare", "depends_on_luck", "forecast", "points"]

SHARPNESS = 0.85
PLAYOUTS_PER_LINE = 1024
MOST_PLAYOUTS = 6144
COMPARING_PLAYOUTS = 4096
STANDARD_ERRORS = 2.5
LEAST_NOISE = 0.02
"""However well the playouts agree, they are not real players."""


def forecast(view: ScarpeView) -> Forecast:
    legal: list[str] = view["legal"]
    # The empty line leaves the choice to the playouts. Taking the best move's chance instead
    # would add the luck of its estimate to the player's.
    lines: list[Line] = [[], *([move] for move in legal)] if len(legal) > 1 else [legal]
    effort = min(PLAYOUTS_PER_LINE * len(lines), MOST_PLAYOUTS)
    estimates = line_chances(view, _chance("forecast", view), lines, effort)
    chances = [[estimate.chance for estimate in seats] for seats in estimates]
    after = dict(zip(legal, chances[-len(legal) :], strict=True))
    return Forecast(chances[0], after, public=Knowledge(view).is_complete)


def compare(view: ScarpeView, played: str, better: str) -> Comparison:
    both = line_chances(view, _chance("compare", view), [[played], [better]], COMPARING_PLAYOUTS)
    low, high = (seats[view["seat"]] for seats in both)
    noise = max(LEAST_NOISE, STANDARD_ERRORS * hypot(low.error, high.error))
    if high.chance - low.chance > noise and surely_wins(view, played):
        return Comparison(1, high.chance, noise)
    return Comparison(low.chance, high.chance, noise)


def depends_on_luck(view: ScarpeView, move: str) -> bool:
    return not Knowledge(view).is_complete


def _chance(purpose: str, view: ScarpeView) -> Chance:
    return Chance(purpose, len(view["history"]), *view["hand"], *view["table"])
