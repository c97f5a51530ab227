"""Whose eyes a table is seen through, where several people may share the device."""

from typing import NamedTuple

from ui.model.session import Session


class Viewpoint(NamedTuple):
    seat: int | None
    """Whose hand and prospects are shown, if anyone's."""
    others: tuple[int, ...] = ()
    """Whose hands lie open beside it."""
    is_covered: bool = False
    """Whether the person to move has yet to uncover their hand."""


def viewpoint(session: Session, has_hands: bool, faceup: bool, uncovered: bool) -> Viewpoint:
    here, mover = session.here, session.match.to_move
    if len(here) < 2:
        return Viewpoint(session.owner)
    if not has_hands:
        return Viewpoint(mover if mover in here else None)
    if faceup:
        movers = (mover, *(event["seat"] for event in reversed(session.match.history)))
        seat = next((seat for seat in movers if seat in here), here[0])
        return Viewpoint(seat, tuple(other for other in here if other != seat))
    if mover in here and uncovered:
        return Viewpoint(mover)
    return Viewpoint(None, is_covered=mover in here)
