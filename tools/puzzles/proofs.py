"""When a move counts as clearly the best."""

from math import hypot, sqrt
from typing import Any

from game import View
from game.exact import TooLong
from game.puzzles.endings import solve
from tools.puzzles.mined_game import Estimate, MinedGame

MOST_POSITIONS = 1500
"""The page solves an ending again to defend it, and must not keep a phone waiting."""
NEXT_BEST_ENDING = 0.75
"""In an ending, no other move may win or tie more often than this."""
GLANCE_GAP, SEARCH_GAP, PLAYOUT_GAP, MASTER_GAP = 0.08, 0.10, 0.08, 0.03
"""How far the answer's chance of winning must be above every other move's."""
SEARCH_NOISES, PLAYOUT_NOISES = 3, 5
"""And how many times the noise of that gap."""
PLAYOUTS = 2500

Chances = dict[str, float]
"""Of winning, after each legal move."""


def solved(mined: MinedGame[Any], view: View) -> Chances | None:
    """Exact chances, if one choice wins outright whatever happens and the rest fall well short."""
    try:
        worths = solve(view, view["seat"], most=MOST_POSITIONS)
    except TooLong:
        return None
    best = [move for move, worth in worths.items() if worth.is_sure]
    if best not in mined.choices(view):
        return None
    with_ties = solve(view, view["seat"], margin=0)
    if any(w.chance > NEXT_BEST_ENDING for move, w in with_ties.items() if move not in best):
        return None
    return {move: worth.chance for move, worth in worths.items()}


def glanced(mined: MinedGame[Any], view: View) -> Chances | None:
    """Rough chances, if one choice seems far enough ahead to be worth judging."""
    choices = mined.choices(view)
    chances = mined.glance(view, [alike[0] for alike in choices])
    second, first = sorted(chances)[-2:]
    return _by_move(choices, chances) if first - second >= GLANCE_GAP else None


def judged(mined: MinedGame[Any], view: View, best: list[str], seed: int = 1) -> Chances | None:
    """The first method's chances, if both put this choice far ahead, and the master agrees."""
    choices = mined.choices(view)
    moves, answer = [alike[0] for alike in choices], choices.index(best)
    runs = [mined.wins(view, move, PLAYOUTS, seed + n) for n, move in enumerate(moves)]
    played = [Estimate(float(run.mean()), float(run.std()) / sqrt(PLAYOUTS)) for run in runs]
    if not stands_out(answer, played, PLAYOUT_GAP, PLAYOUT_NOISES):
        return None
    searched = mined.search(view, moves)
    if not stands_out(answer, searched, SEARCH_GAP, SEARCH_NOISES):
        return None
    if not master_agrees(mined, view, best):
        return None
    return _by_move(choices, [estimate.chance for estimate in searched])


def master_agrees(mined: MinedGame[Any], view: View, best: list[str]) -> bool:
    choices = mined.choices(view)
    chances = mined.masters_look(view, [alike[0] for alike in choices])
    return chances.pop(choices.index(best)) - max(chances) >= MASTER_GAP


def stands_out(answer: int, estimates: list[Estimate], gap: float, noises: float) -> bool:
    best = estimates[answer]
    return all(
        best.chance - other.chance >= max(gap, noises * hypot(best.noise, other.noise))
        for index, other in enumerate(estimates)
        if index != answer
    )


def _by_move(choices: list[list[str]], chances: list[float]) -> Chances:
    return {move: chance for alike, chance in zip(choices, chances, strict=True) for move in alike}
