"""Which move to make, and why."""

from collections.abc import Sequence
from operator import attrgetter
from typing import TypedDict

from game.coach.analysis import analysis
from game.coach.games import coach_of
from game.coaching import Reason
from game.errors import IllegalMove
from game.match import View


class Hint(TypedDict):
    move: str
    reason: Reason


def hint(view: View, from_memory: bool = False) -> Hint:
    """With `from_memory`, the reason rests only on cards that lie face up."""
    if not view["legal"]:
        raise IllegalMove("Seat {seat} is not to move.", seat=view["seat"])
    best = [move for move, value in analysis(view)["moves"].items() if value["verdict"] == "best"]
    move = coach_of(view).favourite(view, best) if len(best) > 1 else best[0]
    return {"move": move, "reason": reason_for_best(view, move, from_memory)}


def reason_for_best(view: View, move: str, from_memory: bool = False) -> Reason:
    """What speaks for one of the best moves against those that are worse."""
    moves = analysis(view)["moves"]
    worse = [other for other in view["legal"] if moves[other]["verdict"] != "best"]
    if worse or len(moves) == 1:
        return why_better(view, move, worse, from_memory)
    is_one_move = len(set(coach_of(view).stand_ins(view).values())) == 1
    return {"kind": "all_alike" if is_one_move else "too_close"}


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


def why_better(view: View, move: str, others: Sequence[str], from_memory: bool = False) -> Reason:
    """`reason_for`, unless the analysis has a proof."""
    moves = analysis(view)["moves"]
    is_needed = any(moves[other]["result"] != "win" for other in others)
    if moves[move]["result"] == "win" and is_needed and not from_memory:
        return {"kind": "forces_win"}
    return reason_for(view, move, others, from_memory)


def reasons(view: View) -> dict[str, Reason]:
    """For each legal move, the hint's first: what speaks for it, or for the hint's against it."""
    best, moves = hint(view)["move"], analysis(view)["moves"]
    return {
        move: reason_for_best(view, move)
        if moves[move]["verdict"] == "best"
        else why_better(view, best, [move])
        for move in dict.fromkeys((best, *moves))
    }
