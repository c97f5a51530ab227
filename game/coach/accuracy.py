"""What every legal move is worth, and how accurately a player chose among them."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from game.coach.calibration import sharpened
from game.coach.games import coach_of
from game.coaching import Forecast, Value
from game.match import View


class MoveValue(TypedDict):
    """A `Value` as it is shown."""

    chance: float
    lead: float
    worth: float


def values(view: View) -> dict[str, MoveValue]:
    """Every legal move of the view's seat, at a glance."""
    return values_in(view, coach_of(view).forecast(view)) if view["legal"] else {}


def values_in(view: View, forecast: Forecast) -> dict[str, MoveValue]:
    """Moves that come to the same thing get the same value, whatever the sampling said."""
    return {
        move: shown(view, Value(forecast.after[same][view["seat"]], forecast.leads[same]))
        for move, same in coach_of(view).stand_ins(view).items()
    }


def shown(view: View, raw: Value) -> MoveValue:
    value = Value(sharpened(raw.chance, view["players"], coach_of(view).SHARPNESS), raw.lead)
    return {"chance": value.chance, "lead": value.lead, "worth": value.worth}


def grade(choices: Mapping[str, MoveValue], move: str, halving_loss: float) -> float | None:
    """100 for the best move, halved for each `halving_loss` behind. None if all are alike."""
    worths = [value["worth"] for value in choices.values()]
    if max(worths) == min(worths):
        return None
    halvings = (max(worths) - choices[move]["worth"]) / halving_loss
    return 100 * float(0.5**halvings)


def accuracy(grades: Iterable[float | None]) -> float | None:
    counted = [grade for grade in grades if grade is not None]
    return sum(counted) / len(counted) if counted else None
