"""A second try at a position where a mistake was made."""

from typing import Literal, TypedDict

from game.coach.advice import why_better
from game.coach.analysis import MoveValue, analysis, figure
from game.coach.games import coach_of
from game.coaching import Reason
from game.match import View


class Verdict(TypedDict):
    answer: Literal["best", "better", "no_better"]
    """As good as the best, better than the mistake, or no better."""
    value: MoveValue
    reason: Reason | None
    """If the move is as good as the best, why it beats the mistake."""
    habit: str | None
    """If not, what is wrong with it. That explains it without giving the answer away."""


def retry(view: View, move: str, mistake: str) -> Verdict:
    moves = analysis(view)["moves"]
    value, best = moves[move], next(iter(moves))
    if value["verdict"] == "best":
        reason = why_better(view, move, [mistake])
        return {"answer": "best", "value": value, "reason": reason, "habit": None}
    is_better = figure(value) > figure(moves[mistake])
    return {
        "answer": "better" if is_better else "no_better",
        "value": value,
        "reason": None,
        "habit": coach_of(view).habit(view, move, best, why_better(view, best, [move])),
    }
