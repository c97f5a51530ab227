"""A result as one player sees it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from game.rivals import RIVALS, rung
from ui.model.profiles import Profile
from ui.model.results import Result

WITH_PEOPLE = "human"


class Played(NamedTuple):
    result: Result
    people: list[int]
    players: dict[int, Profile]
    """The seats that are a profile's."""
    seat: int | None
    """This player's own, if they had one."""

    @classmethod
    def of(cls, result: Result, viewer: Profile, everyone: Sequence[Profile]) -> Self:
        players = result.players(everyone)
        seat = next((seat for seat, profile in players.items() if profile == viewer), None)
        return cls(result, result.people, players, seat)

    @property
    def is_win(self) -> bool:
        """The top score, alone or shared."""
        scores = self.result.scores
        return self.seat is not None and scores[self.seat] == max(scores)

    @property
    def is_shared(self) -> bool:
        """Whether it is in another profile's record too."""
        return len(self.players) > 1

    @property
    def against(self) -> str:
        """`WITH_PEOPLE`, or else the strongest computer at the table, as its animal."""
        result = self.result
        computers = [kind for seat, kind in enumerate(result.seats) if seat not in self.people]
        if len(self.people) > 1 or not computers:
            return WITH_PEOPLE
        return RIVALS[max(map(rung, computers))]

    def name_in(self, seat: int) -> str:
        """A profile's name of today, or the one that was given. It may be empty."""
        given = self.result.names[seat] if self.result.names else ""
        return (seat in self.players and self.players[seat].name) or given
