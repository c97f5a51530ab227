"""Which move to make, and why."""

from collections.abc import Sequence
from typing import TypedDict

from game.bots import Bot
from game.coach.games import coach_of
from game.coaching import Reason
from game.match import View

EXPERT = Bot("expert")


class Hint(TypedDict):
    move: str
    reason: Reason


def hint(view: View) -> Hint:
    move = EXPERT.choose(view)
    others = [other for other in view["legal"] if other != move]
    return {"move": move, "reason": reason_for(view, move, others)}


def reason_for(view: View, move: str, others: Sequence[str]) -> Reason:
    """The weightiest true thing that sets `move` apart from `others`."""
    if not others:
        return {"kind": "only_move"}
    return max(coach_of(view).points(view, move, others), key=lambda point: point.weight).reason
