"""A result as one player sees it."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from game.rivals import RIVALS, rung
from ui.board.cast import cast_of
from ui.kit.i18n import _
from ui.model.profiles import Profile
from ui.model.results import Result
from ui.model.seats import KINDS, USUAL_RIVAL, Seat, name_key

WITH_PEOPLE = "human"


class Played(NamedTuple):
    result: Result
    table: list[Seat]
    players: dict[int, Profile]
    """The seats that are a profile's."""
    seat: int | None
    """This player's own, if they had one."""

    @classmethod
    def of(cls, result: Result, viewer: Profile, everyone: Sequence[Profile]) -> Self:
        players = result.players(everyone)
        seat = next((seat for seat, profile in players.items() if profile == viewer), None)
        return cls(result, result.table(everyone), players, seat)

    @property
    def is_win(self) -> bool:
        return self.seat is not None and self.result.counts and self.result.is_won_by(self.seat)

    @property
    def is_shared(self) -> bool:
        """Whether it is in another profile's record too."""
        return len(self.players) > 1

    @property
    def against(self) -> str:
        """`WITH_PEOPLE`, or the strongest animal at the table. Empty against one's own bots."""
        if len(self.result.people) > 1:
            return WITH_PEOPLE
        rungs = [
            rung(seat.kind) for seat in self.table if seat.kind in KINDS and not seat.is_person
        ]
        return RIVALS[max(rungs)] if rungs else ""

    @property
    def labels(self) -> list[str]:
        """What to call each seat. One's own is "You" if it has no name, or a namesake."""
        names = [self.name_in(seat) for seat in range(len(self.table))]
        if (own := self.seat) is not None:
            has_namesake = [*map(name_key, names)].count(name_key(names[own])) > 1
            names[own] = names[own] if names[own] and not has_namesake else _("You")
        seats = [
            Seat(kind, name) if kind in KINDS else Seat(USUAL_RIVAL, kind)
            for kind, name in zip(self.result.seats, names, strict=True)
        ]
        return [who.plain_name for who in cast_of(seats)]

    def name_in(self, seat: int) -> str:
        """A profile's name of today, or the one that was given. It may be empty."""
        return (seat in self.players and self.players[seat].name) or self.table[seat].name

    def person_in(self, seat: int) -> str:
        """The same for one person in every match: a profile's id, or else a guest's name."""
        sitter = self.table[seat]
        return sitter.profile or (sitter.name and f"guest:{name_key(sitter.name)}")
