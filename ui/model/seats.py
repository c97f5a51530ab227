"""Who sits in a seat, and so where its moves come from."""

from collections.abc import Sequence
from typing import NamedTuple
from unicodedata import normalize

from game.bots import PLAYERS

HUMAN = "human"
REMOTE = "remote"
KINDS = (HUMAN, REMOTE, *PLAYERS)
USUAL_RIVAL = "casual"
LONGEST_NAME = 20
"""That can be typed."""


class Seat(NamedTuple):
    kind: str
    """`human` for a person at this device, `remote` for one at another, or a computer's name."""
    name: str = ""
    """A label. That of a seat with a profile follows the profile's name."""
    profile: str = ""
    """The id of the profile that plays it. A guest has none, nor has a seat on another device."""

    @property
    def is_person(self) -> bool:
        return self.kind in (HUMAN, REMOTE)

    @property
    def is_here(self) -> bool:
        """Whether it is a person at this device."""
        return self.kind == HUMAN

    @property
    def is_remote(self) -> bool:
        return self.kind == REMOTE


def name_key(name: str) -> str:
    """Equal for names that a person would take for the same."""
    return " ".join(normalize("NFKC", name).casefold().split())


def one_person(players: int, rival: str = USUAL_RIVAL, seat: int = 0) -> tuple[Seat, ...]:
    return tuple(Seat(HUMAN if other == seat else rival) for other in range(players))


def as_linked(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Without their profiles, which no link carries."""
    return tuple(Seat(seat.kind, seat.name) for seat in seats)


def owner(seats: Sequence[Seat]) -> int | None:
    """Whose result it is on this device: nobody's, if several people shared it."""
    here = [index for index, seat in enumerate(seats) if seat.is_here]
    return here[0] if len(here) == 1 else None
