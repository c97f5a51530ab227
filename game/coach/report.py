"""What a review's steps add up to for each player."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from game.coach.accuracy import accuracy
from game.coach.steps import Step


class Account(TypedDict):
    """One seat's match. An equal share, plus `luck`, plus `play`, is its last chance."""

    chances: list[tuple[int, float]]
    """After so many moves, its chance of winning as it could judge that itself."""
    luck: float
    play: float
    choices: list[int]
    """After how many moves it had each of its choices to make."""
    losses: list[tuple[int, float]]
    """Its mistakes: after how many moves it made each, and the chance that it gave up."""
    accuracy: float | None
    """From 0 to 100, unless it had no choice that mattered."""


def report(steps: Sequence[Step]) -> list[Account]:
    """`steps` has one for each move of a record, and one for its end."""
    return [_account(steps, seat) for seat in range(len(steps[0]["before"]))]


def _account(steps: Sequence[Step], seat: int) -> Account:
    share = 1 / len(steps[0]["before"])
    dealt = steps[0]["rough"][0][seat] - share
    luck = dealt + sum(
        following["rough"][0][seat] - step["rough"][1][seat]
        for step, following in pairwise(steps)
        if step["chancy"]
    )
    own = [(position, step) for position, step in enumerate(steps) if step["seat"] == seat]
    chances = _chances(steps, seat)
    return {
        "chances": chances,
        "luck": luck,
        "play": chances[-1][1] - share - luck,
        "choices": [position for position, step in own if step["is_choice"]],
        "losses": [
            (position, max(mistake["chance_better"] - mistake["chance_played"], 0))
            for position, step in own
            if (mistake := step["mistake"])
        ],
        "accuracy": accuracy(step["grade"] for _, step in own),
    }


def _chances(steps: Sequence[Step], seat: int) -> list[tuple[int, float]]:
    """Unless all judge alike, a seat's chance is known just before and after its own moves."""
    known, is_public = {0: 1 / len(steps[0]["before"])}, all(step["public"] for step in steps)
    for position, step in enumerate(steps):
        if is_public or step["seat"] in (seat, None):
            known[position] = step["before"][seat]
        if step["seat"] == seat and position + 1 < len(steps):
            known[position + 1] = step["after"][seat]
    return list(known.items())
