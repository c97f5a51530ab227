"""What every legal move is worth, and how accurately a player chose among them."""

from collections.abc import Iterable, Mapping
from typing import TypedDict

from game.coach.calibration import sharpened
from game.coach.games import coach_of
from game.coaching import Forecast, Value
from game.match import View

TRIFLE = 2
"""A choice with this many points at stake counts half as much as one with a great many."""


class MoveValue(TypedDict):
    """A `Value` as it is shown."""

    chance: float
    lead: float
    worth: float


class Grade(TypedDict):
    """One choice, in points of worth."""

    loss: float
    """From the best move down to the one played."""
    stake: float
    """From the best move down to the worst."""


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


def grade(choices: Mapping[str, MoveValue], move: str) -> Grade:
    worths = [value["worth"] for value in choices.values()]
    return {"loss": max(worths) - choices[move]["worth"], "stake": max(worths) - min(worths)}


def accuracy(grades: Iterable[Grade]) -> float | None:
    """100 for the best move every time, 0 for the worst, and None if nothing was ever at stake."""
    lost = at_stake = 0.0
    for choice in grades:
        lost += choice["loss"] / (choice["stake"] + TRIFLE)
        at_stake += choice["stake"] / (choice["stake"] + TRIFLE)
    return 100 * (1 - lost / at_stake) if at_stake else None
