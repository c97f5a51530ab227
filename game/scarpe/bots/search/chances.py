"""Chances of winning, for the coach. Like the levels, they work from a view alone."""

from math import sqrt

from game.chance import Chance
from game.match import View
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.bots.search.learned import PLAIN, habit_weights
from game.scarpe.bots.search.outcome import WHOLE_WIN, Outcome
from game.scarpe.bots.search.trials import Line, Trials
from game.search import Estimate

EFFORT = 4096
"""Playouts. Fewer save little time: a crowd of a thousand costs nearly as much as one match."""
LARGEST_CROWD = 8192


def win_chances(view: View, chance: Chance, effort: int = EFFORT) -> list[float]:
    """Each seat's chance, as the viewer sees it, from about `effort` playouts. A tie is shared."""
    if view["to_move"] is None:
        scores = view["scores"]
        return [(score == max(scores)) / scores.count(max(scores)) for score in scores]
    wins, playouts = _wins(view, chance, effort, [[]], list(range(view["players"])))
    return [won / (WHOLE_WIN * playouts) for won in wins]


def move_chances(view: View, chance: Chance, effort: int = EFFORT) -> dict[str, Estimate]:
    """The viewer's chance after each legal move, from about `effort` playouts in all."""
    legal: list[str] = view["legal"]
    if not legal:
        return {}
    wins, playouts = _wins(view, chance, effort, [[move] for move in legal], [view["seat"]])
    return {move: _estimate(won, playouts) for move, won in zip(legal, wins, strict=True)}


def _wins(
    view: View, chance: Chance, effort: int, lines: list[Line], seats: list[int]
) -> tuple[list[int], int]:
    """The wins of each seat after each line, and how many playouts each line had."""
    runs = max(1, -(-effort // LARGEST_CROWD))
    width = max(8, effort // (runs * len(lines)) // 8 * 8)
    trials = Trials(Knowledge(view), chance, min(runs * width, LARGEST_CROWD))
    styles = [[PLAIN, habit_weights(view)]] * view["players"]
    results = []
    for _ in range(runs):
        crowd, blocks = trials.run(lines, width, styles)
        outcomes = [Outcome(crowd, seat) for seat in seats]
        results.append([outcome.wins(block) for outcome in outcomes for block in blocks])
    return [sum(wins) for wins in zip(*results, strict=True)], runs * width


def _estimate(wins: int, playouts: int) -> Estimate:
    # One more win and one more loss keep the error above zero when the playouts all agree.
    cautious = (wins + WHOLE_WIN) / (WHOLE_WIN * (playouts + 2))
    return Estimate(wins / (WHOLE_WIN * playouts), sqrt(cautious * (1 - cautious) / playouts))
