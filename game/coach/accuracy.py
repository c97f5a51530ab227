"""How accurately a player chose among their moves."""

from collections.abc import Iterable, Mapping

from game.coach.analysis import MoveValue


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
