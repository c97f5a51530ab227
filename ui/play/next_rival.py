"""Whom a player on their own might meet next, and in whose seat."""

from collections.abc import Sequence

from game.rivals import RIVALS, rung
from ui.model.seats import Seat


def one_step(seats: Sequence[Seat], up: bool) -> str | None:
    """The rival above the strongest at the table, or below the weakest, if the ladder has one."""
    rungs = _rungs(seats).values()
    if len(rungs) != len(seats) - 1 or not any(seat.is_here for seat in seats):
        return None
    step = max(rungs) + 1 if up else min(rungs) - 1
    return RIVALS[step] if 0 <= step < len(RIVALS) else None


def seated(seats: Sequence[Seat], rival: str) -> tuple[Seat, ...]:
    """With this rival in place of the computer who is furthest from it on the ladder."""
    rungs = _rungs(seats)
    leaving = max(rungs, key=lambda index: abs(rungs[index] - rung(rival)))
    return (*seats[:leaving], Seat(rival), *seats[leaving + 1 :])


def _rungs(seats: Sequence[Seat]) -> dict[int, int]:
    return {index: rung(seat.kind) for index, seat in enumerate(seats) if not seat.is_person}
