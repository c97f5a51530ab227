"""One position of a review, judged on what its mover could know."""

from typing import NotRequired, TypedDict

from game.coach.accuracy import grade
from game.coach.advice import why_better
from game.coach.analysis import MoveValue, analysis
from game.coach.games import coach_of
from game.coaching import Reason
from game.match import View


class Mistake(TypedDict):
    better: str
    chance_played: float
    chance_better: float
    points: float
    """The expected points that it gave up."""
    cost: float
    """The worth that it gave up: those points and the chance together."""
    reason: NotRequired[Reason]
    habit: NotRequired[str]
    """What kind of mistake it is, by a name that the game gives."""


class Step(TypedDict):
    seat: int | None
    """The mover, unless the match is over."""
    before: list[float]
    """Every seat's chance of winning, as the mover sees it, if the best move is made."""
    after: list[float]
    """The same once the move is chosen, before chance has answered it."""
    sharpness: float
    """Always 1: the chances are ready to show."""
    rough: list[list[float]]
    """A glance at the same two. Luck is summed from these, since they favour no move."""
    public: bool
    """Whether every seat sees the position as the mover does."""
    chancy: bool
    """Whether luck has a say in what comes of the move."""
    is_choice: bool
    values: dict[str, MoveValue]
    """Of every legal move, the best first."""
    grade: float | None
    """The move's accuracy, unless it had no alternative that made a difference."""
    mistake: Mistake | None


def step(view: View, move: str | None) -> Step:
    """`view` is the mover's, and `move` is None where the record ends."""
    coach, found = coach_of(view), analysis(view)
    values, best = found["moves"], next(iter(found["moves"]), None)
    rough = (_result(view),) * 2 if view["to_move"] is None else coach.glance(view, move)
    before = found["chances"][best] if best else rough[0]
    return {
        "seat": view["to_move"],
        "before": before,
        "after": found["chances"][move] if move else before,
        "sharpness": 1,
        "rough": list(rough),
        "public": found["public"],
        "chancy": move is not None and coach.depends_on_luck(view, move),
        "is_choice": move is not None and len(values) > 1,
        "values": values,
        "grade": grade(values, move, coach.HALVING_LOSS) if move else None,
        "mistake": _mistake(values, move, best) if move and best else None,
    }


def explained_step(view: View, move: str | None) -> Step:
    """A step whose mistake has its reason and its habit."""
    judged = step(view, move)
    if move and (mistake := judged["mistake"]):
        mistake["reason"] = why_better(view, mistake["better"], [move])
        mistake["habit"] = coach_of(view).habit(view, move, mistake["better"], mistake["reason"])
    return judged


def _mistake(values: dict[str, MoveValue], move: str, best: str) -> Mistake | None:
    played, better = values[move], values[best]
    if played["verdict"] != "mistake":
        return None
    return {
        "better": best,
        "chance_played": played["percent"] / 100,
        "chance_better": better["percent"] / 100,
        "points": better["lead"] - played["lead"],
        "cost": better["worth"] - played["worth"],
    }


def _result(view: View) -> list[float]:
    scores = view["scores"]
    return [(score == max(scores)) / scores.count(max(scores)) for score in scores]
