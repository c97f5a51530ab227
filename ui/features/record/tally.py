"""What a list of results adds up to."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import game
from ui.model.results import Result
from ui.model.seats import Seat, owner


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    assisted: int = 0
    """These count as played, but neither as won nor towards a streak."""
    best: int | None = None
    streak: int = 0
    longest_streak: int = 0


def own_seat(result: Result) -> int | None:
    """None where several people shared the device, so that the result is nobody's own."""
    return owner([*map(Seat, result.seats)])


def is_win(result: Result) -> bool:
    """Whether the one person had the top score, alone or shared."""
    seat = own_seat(result)
    return seat is not None and result.scores[seat] == max(result.scores)


def level(result: Result) -> str | None:
    """The strongest computer at the table."""
    return next((level for level in reversed(game.LEVELS) if level in result.seats), None)


def tally(newest_first: Sequence[Result]) -> Tally:
    played = won = assisted = streak = longest = 0
    scores = []
    for result in reversed(newest_first):
        seat = own_seat(result)
        if seat is None:
            continue
        played += 1
        if result.assisted:
            assisted += 1
            continue
        has_won = is_win(result)
        won += has_won
        streak = streak + 1 if has_won else 0
        longest = max(longest, streak)
        scores.append(result.scores[seat])
    return Tally(played, won, assisted, max(scores, default=None), streak, longest)


def by_level(newest_first: Iterable[Result]) -> dict[str, Tally]:
    groups: dict[str | None, list[Result]] = {name: [] for name in (*game.LEVELS, None)}
    for result in newest_first:
        groups[level(result)].append(result)
    return {name: tally(groups[name]) for name in game.LEVELS}
