"""One position of a review, judged on what its mover could know."""

from collections.abc import Mapping
from typing import NotRequired, TypedDict

from game.coach.accuracy import MoveValue, grade, shown, values_in
from game.coach.advice import ADVISER, reason_for
from game.coach.games import coach_of
from game.coaching import Forecast, Reason
from game.match import View

SUSPICION = 1.5
"""A move that seems this many points of worth behind another gets a closer look."""
SAME_CHANCE = 0.01
"""A move that wins more often than another by this much is not the worse, whatever it scores."""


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
    values: dict[str, MoveValue]
    """Of every legal move. Those of a mistake and its better move are from the closer look."""
    grade: float | None
    """The move's accuracy, unless it had no alternative that made a difference."""
    mistake: Mistake | None


def step(view: View, move: str | None) -> Step:
    """`view` is the mover's, and `move` is None where the record ends."""
    coach, is_over = coach_of(view), view["to_move"] is None
    forecast = _result(view) if is_over else coach.forecast(view)
    values = values_in(view, forecast) if view["legal"] else {}
    mistake, closer = _mistake(view, move, values) if move else (None, {})
    return {
        "seat": view["to_move"],
        "before": forecast.now,
        "after": forecast.after[move] if move else forecast.now,
        "sharpness": 1 if is_over else coach.SHARPNESS,
        "public": forecast.public,
        "chancy": move is not None and coach.depends_on_luck(view, move),
        "is_choice": move is not None and len(view["legal"]) > 1,
        "values": values | closer,
        "grade": grade(values, move, coach.HALVING_LOSS) if move else None,
        "mistake": mistake,
    }


def explained_step(view: View, move: str | None) -> Step:
    """A step fit to show: a mistake has its reason and habit, and following a hint is never one."""
    judged = step(view, move)
    if move and (mistake := judged["mistake"]):
        coach, better = coach_of(view), mistake["better"]
        stand_ins = coach.stand_ins(view)
        if stand_ins[move] == stand_ins[ADVISER.choose(view)]:
            judged["mistake"] = None
        else:
            mistake["reason"] = reason_for(view, better, [move])
            mistake["habit"] = coach.habit(view, move, better, mistake["reason"])
    return judged


def _mistake(
    view: View, move: str, values: Mapping[str, MoveValue]
) -> tuple[Mistake | None, dict[str, MoveValue]]:
    """The mistake, if it is one, with the values that show it."""
    favourite = max(values, key=lambda legal: values[legal]["worth"])
    if values[favourite]["worth"] - values[move]["worth"] <= SUSPICION:
        return None, {}
    # The best of many rough estimates is flattered by its errors, so the gap is measured afresh.
    coach = coach_of(view)
    stand_ins = coach.stand_ins(view)
    low, high, noise = coach.compare(view, stand_ins[move], favourite)
    if high.worth - low.worth <= noise or low.chance - high.chance > SAME_CHANCE:
        return None, {}
    played, better = shown(view, low), shown(view, high)
    closer = {stand_ins[move]: played, favourite: better}
    mistake: Mistake = {
        "better": favourite,
        "chance_played": played["chance"],
        "chance_better": better["chance"],
        "points": better["lead"] - played["lead"],
        "cost": better["worth"] - played["worth"],
    }
    return mistake, {legal: closer[same] for legal, same in stand_ins.items() if same in closer}


def _result(view: View) -> Forecast:
    scores = view["scores"]
    shares = [(score == max(scores)) / scores.count(max(scores)) for score in scores]
    return Forecast(shares, {}, {}, public=True)
