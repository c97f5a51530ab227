"""A match to look at or pass on, with what is known of how it was played."""

from typing import NamedTuple, Self

import game
from game.code import from_code, to_code
from ui.model import links
from ui.model.seats import Seat, one_person
from ui.model.setup import Setup

RIVAL_IF_UNKNOWN = "strong"


class Recording(NamedTuple):
    match: game.Match
    kinds: tuple[str, ...] = ()
    """The kind of each seat, where that is known. The names are the match's."""
    assisted: bool = False
    opening: str = ""
    """The starting moves, if they came with the deal."""
    viewer: int | None = None
    """The one seat whose hand is shown. The deal may then be made up where that seat can't see."""
    own: str = ""
    """See `Setup.own`."""

    @classmethod
    def linked(cls, parameters: links.Parameters) -> Self:
        match, kinds = from_code(parameters["replay"]), tuple[str, ...]()
        if len(parameters.get("seats", "").split(",")) == match.players:
            seats = links.read_seats(type(match), {"seats": parameters["seats"]})
            kinds = tuple(seat.kind for seat in seats)
        viewer = None
        if "viewer" in parameters:
            viewer = links.number_in(parameters, "viewer", 1, match.players, default=1) - 1
        assisted, opening = links.is_on(parameters, "assisted"), parameters.get("opening", "")
        return cls(match, kinds, assisted, opening, viewer, parameters.get("own", ""))

    def link(self) -> str:
        facts = {
            "replay": to_code(self.match),
            "seats": ",".join(self.kinds),
            "assisted": "1" * self.assisted,
            "opening": self.opening,
            "viewer": "" if self.viewer is None else str(self.viewer + 1),
            "own": self.own,
        }
        return links.write({key: value for key, value in facts.items() if value})

    def as_file(self) -> tuple[str, str]:
        """A name for the record, and its text."""
        seed = "" if self.match.seed is None else f"-{self.match.seed}"
        return f"{self.match.name}{seed}.json", self.match.record() + "\n"

    def as_seen_by(self, seat: int) -> Self:
        """The same moves on a deal that holds nothing but what this seat knows."""
        match = game.imagine(self.match.view(seat))
        match.names = self.match.names
        return self._replace(match=match, opening="", viewer=seat)

    def same_deal(self) -> Setup | None:
        """What a link needs to deal this match again, if one can."""
        if not self.match.follows_its_seed:
            return None
        people = (seat for seat, kind in enumerate(self.kinds) if Seat(kind).is_here)
        return self.setup_for(next(people, 0))._replace(opening=self.opening)

    def setup_for(self, seat: int) -> Setup:
        """The same seats if that one was a person's here, or else one person among computers."""
        match = self.match
        seats = tuple(Seat(RIVAL_IF_UNKNOWN if Seat(k).is_remote else k) for k in self.kinds)
        if not seats or not seats[seat].is_here:
            seats = one_person(match.players, RIVAL_IF_UNKNOWN, seat)
        seed = match.seed or 0
        return Setup(match.name, seats, match.options, seed, materials=match.made_of, own=self.own)
