"""Which move to make, and why."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TypedDict

from game.bots import Bot
from game.coach.games import coach_of
from game.coaching import Reason
from game.match import View
from game.rivals import MASTER

ADVISER = Bot(MASTER)


class Hint(TypedDict):
    move: str
    reason: Reason


def hint(view: View, from_memory: bool = False) -> Hint:
    """With `from_memory`, the reason rests only on cards that lie face up."""
    move = ADVISER.choose(view)
    others = [other for other in view["legal"] if other != move]
    return {"move": move, "reason": reason_for(view, move, others, from_memory)}


def reason_for(view: View, move: str, others: Sequence[str], from_memory: bool = False) -> Reason:
    """The weightiest true thing that speaks for `move` against `others`."""
    if not others:
        return {"kind": "only_move"}
    coach = coach_of(view)
    stand_ins = coach.stand_ins(view)
    different = [other for other in others if stand_ins[other] != stand_ins[move]]
    if not different:
        return {"kind": "all_alike"}
    case = [
        argument
        for argument in coach.arguments(view, move, different)
        if not (from_memory and coach.needs_memory(argument.reason))
    ]
    return max(case, key=attrgetter("weight")).reason if case else {"kind": "looks_ahead"}
