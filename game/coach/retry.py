"""A second try at a position where a mistake was made."""

from typing import TypedDict

from game.coach.accuracy import MoveValue
from game.coach.advice import reason_for
from game.coach.steps import explained_step
from game.coaching import Reason
from game.match import View


class Verdict(TypedDict):
    value: MoveValue
    reason: Reason | None
    """If the move is good enough, why it beats the mistake."""
    habit: str | None
    """If not, what kind of mistake it is. That explains it without giving the answer away."""


def retry(view: View, move: str, mistake: str) -> Verdict:
    """A move is good enough if a review would not call it a mistake."""
    judged = explained_step(view, move)
    value = judged["values"][move]
    if again := judged["mistake"]:
        return {"value": value, "reason": None, "habit": again["habit"]}
    return {"value": value, "reason": reason_for(view, move, [mistake]), "habit": None}
