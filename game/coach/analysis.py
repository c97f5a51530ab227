"""The one analysis of a position, which every part of the coach reads."""

import json
from functools import lru_cache
from typing import Literal, TypedDict

from game.chance import Chance
from game.coach.calibration import sharpened
from game.coach.games import coach_of
from game.coaching import POINTS_PER_WIN, SURE, Estimate, Judgement, Result, worth_of
from game.match import View

PERCENT_STEPS = (1, 2, 5, 10)


class MoveValue(TypedDict):
    chance: float
    lead: float
    worth: float
    result: Result | None
    """Where it is proved."""
    percent: int
    """The chance, with no more digits than the noise allows."""
    behind: int
    """The points that it gives up, where its result or percentage is the best move's."""
    verdict: Literal["best", "worse", "mistake"]


class Analysis(TypedDict):
    moves: dict[str, MoveValue]
    """The best first. Those that can't be told from the first have its very value."""
    chances: dict[str, list[float]]
    """Every seat's chance after each move."""
    public: bool


def analysis(view: View, seed: int = 0) -> Analysis:
    """For the view's seat, if it is to move. `seed` picks other random numbers."""
    if not view["legal"]:
        return {"moves": {}, "chances": {}, "public": True}
    found: Analysis = json.loads(_remembered(json.dumps(view, sort_keys=True), seed))
    return found


def values(view: View) -> dict[str, MoveValue]:
    """Every legal move of the view's seat, in the order of the rules."""
    moves = analysis(view)["moves"]
    return {move: moves[move] for move in view["legal"]}


@lru_cache(maxsize=512)
def _remembered(text: str, seed: int) -> str:
    """As text, so that no caller can change another's answer."""
    view: View = json.loads(text)
    coach = coach_of(view)
    judged = coach.judge(view, Chance("analysis", seed, *(e["move"] for e in view["history"])))
    shown = _in_order(view, judged)
    same = coach.stand_ins(view)
    moves = {move: shown[one] for one in shown for move in view["legal"] if same[move] == one}
    chances = {m: _for_all(view, judged.moves[same[m]], value) for m, value in moves.items()}
    return json.dumps({"moves": moves, "chances": chances, "public": judged.public})


def _in_order(view: View, judged: Judgement) -> dict[str, MoveValue]:
    """No figure of a move is above that of a better one, so that they all tell one story."""
    step = next(s for s in PERCENT_STEPS if s >= min(100 * judged.noise / POINTS_PER_WIN, 10))
    shown: dict[str, MoveValue] = {}
    chance, worth = 1.0, float("inf")
    for move, estimate in judged.moves.items():
        own = _calibrated(view, estimate, view["seat"])
        chance = own if estimate.result else min(chance, own)
        worth = min(worth, worth_of(own, estimate.lead))
        percent = step * round(100 * chance / step)
        value: MoveValue = {
            "chance": chance,
            "lead": worth - POINTS_PER_WIN * chance,
            "worth": worth,
            "result": estimate.result,
            "percent": percent if estimate.result else min(max(percent, 1), 99),
            "behind": 0,
            "verdict": "best",
        }
        if earlier := [*shown.values()]:
            value = _beside(earlier[0], value, judged)
            if figure(value) == figure(earlier[-1]):
                value = earlier[-1]
        shown[move] = value
    return shown


def figure(value: MoveValue) -> tuple[int, int, str]:
    """What is printed of it. Moves that print alike have one value."""
    return value["percent"], -value["behind"], value["result"] or ""


def _beside(best: MoveValue, value: MoveValue, judged: Judgement) -> MoveValue:
    loss, is_same_result = best["worth"] - value["worth"], value["result"] == best["result"]
    if is_same_result and loss <= judged.noise:
        return best
    is_proved_worse = not is_same_result and value["result"] and best["result"]
    value["verdict"] = "mistake" if loss > judged.mistake or is_proved_worse else "worse"
    if is_same_result and value["percent"] == best["percent"]:
        value["behind"] = max(1, round(loss))
    return value


def _calibrated(view: View, estimate: Estimate, seat: int) -> float:
    if estimate.result and seat == view["seat"]:
        return SURE[estimate.result]
    return sharpened(estimate.chances[seat], view["players"], coach_of(view).SHARPNESS)


def _for_all(view: View, estimate: Estimate, own: MoveValue) -> list[float]:
    """The rivals share what the printed figure leaves."""
    me, seats = view["seat"], range(view["players"])
    shares = [0 if seat == me else _calibrated(view, estimate, seat) + 1e-9 for seat in seats]
    rest = (100 - own["percent"]) / 100
    return [own["percent"] / 100 if s == me else rest * (shares[s] / sum(shares)) for s in seats]
