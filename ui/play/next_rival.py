"""Whom a player on their own might meet next, and in whose seat."""

from collections.abc import Sequence

from game.rivals import RIVALS
from ui.model.seats import Seat

LEVEL_RUNGS = {"beginner": "frog", "casual": "tortoise", "strong": "goat", "expert": "owl"}
"""The rival whom each level is most like in strength, over both games."""


def one_step(seats: Sequence[Seat], up: bool) -> str | None:
    """The rival above the strongest at the table, or below the weakest, if the ladder has one."""
    rungs = _rungs(seats).values()
    if len(rungs) != len(seats) - 1 or not any(seat.is_here for seat in seats):
        return None
    rung = max(rungs) + 1 if up else min(rungs) - 1
    return RIVALS[rung] if 0 <= rung < len(RIVALS) else None


def seated(seats: Sequence[Seat], rival: str) -> tuple[Seat, ...]:
    """With this rival in place of the computer who is furthest from it on the ladder."""
    rungs = _rungs(seats)
    leaving = max(rungs, key=lambda index: abs(rungs[index] - RIVALS.index(rival)))
    return (*seats[:leaving], Seat(rival), *seats[leaving + 1 :])


def _rungs(seats: Sequence[Seat]) -> dict[int, int]:
    kinds = enumerate(LEVEL_RUNGS.get(seat.kind, seat.kind) for seat in seats)
    return {index: RIVALS.index(kind) for index, kind in kinds if kind in RIVALS}
