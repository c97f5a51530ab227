"""One position of a review, judged on what its mover could know."""

from typing import NotRequired, TypedDict

from game.coach.advice import EXPERT, reason_for
from game.coach.calibration import sharpened
from game.coach.games import coach_of
from game.coaching import Forecast, Reason
from game.match import View

SUSPICION = 0.015
"""A move that seems this much worse than another gets a closer look."""


class Mistake(TypedDict):
    better: str
    chance_played: float
    chance_better: float
    reason: NotRequired[Reason]


class Step(TypedDict):
    seat: int | None
    """The mover, unless the match is over."""
    before: list[float]
    """Every seat's chance of winning, as the mover sees it."""
    after: list[float]
    """The same once the move is chosen, before chance has answered it."""
    sharpness: float
    """What those need before they are shown. Luck is summed without it, so as to average zero."""
    public: bool
    """Whether every seat sees the position as the mover does."""
    chancy: bool
    """Whether luck has a say in what comes of the move."""
    is_choice: bool
    mistake: Mistake | None


def step(view: View, move: str | None) -> Step:
    """`view` is the mover's, and `move` is None where the record ends."""
    coach, is_over = coach_of(view), view["to_move"] is None
    forecast = _result(view) if is_over else coach.forecast(view)
    return {
        "seat": view["to_move"],
        "before": forecast.now,
        "after": forecast.after[move] if move else forecast.now,
        "sharpness": 1 if is_over else coach.SHARPNESS,
        "public": forecast.public,
        "chancy": move is not None and coach.depends_on_luck(view, move),
        "is_choice": move is not None and len(view["legal"]) > 1,
        "mistake": _mistake(view, move, forecast) if move else None,
    }


def explained_step(view: View, move: str | None) -> Step:
    """A step fit to show: a mistake has its reason, and following a hint is never one."""
    judged = step(view, move)
    if move and (mistake := judged["mistake"]):
        if move == EXPERT.choose(view):
            judged["mistake"] = None
        else:
            mistake["reason"] = reason_for(view, mistake["better"], [move])
    return judged


def _mistake(view: View, move: str, forecast: Forecast) -> Mistake | None:
    chances = {legal: after[view["seat"]] for legal, after in forecast.after.items()}
    favourite = max(chances, key=chances.__getitem__)
    if chances[favourite] - chances[move] <= SUSPICION:
        return None
    # The best of many rough estimates is flattered by its errors, so the gap is measured afresh.
    coach = coach_of(view)
    played, better, noise = coach.compare(view, move, favourite)
    if better - played <= noise:
        return None
    played, better = (sharpened(raw, view["players"], coach.SHARPNESS) for raw in (played, better))
    return {"better": favourite, "chance_played": played, "chance_better": better}


def _result(view: View) -> Forecast:
    scores = view["scores"]
    shares = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
    return Forecast(shares, {}, public=True)
