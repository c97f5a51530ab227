"""A match or a series being played: who is to move, undo, and its saved form."""

import json
import time
from typing import Self

import game
from game import series
from game.chance import Chance, fresh_seed
from game.code import from_code, to_code
from game.errors import RecordError
from ui.model import links
from ui.model.setup import Player, Setup
from ui.model.store import Document, field

SAVE_FORMAT = 1


class Session:
    def __init__(self, setup: Setup, link: str = "", matches: list[game.Match] | None = None):
        self.id = new_id()
        self.setup = setup
        self.link = link or links.setup_link(setup)
        """The URL parameters that open it."""
        self.matches = matches or [self._deal(0)]
        self.assisted = False
        """Whether the current match had a hint or an undo."""
        self.opening = 0
        """How many moves came with the deal, and so can't be undone."""
        self.stored_as: str | None = None
        """The text this tab last read or wrote, to notice another tab's writing."""

    @property
    def match(self) -> game.Match:
        return self.matches[-1]

    @property
    def seating(self) -> list[int]:
        """For each seat of the current match, an index into `setup.players`."""
        return series.seating(self.match.players, len(self.matches) - 1)

    @property
    def seats(self) -> list[Player]:
        return [self.setup.players[player] for player in self.seating]

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self.seats) if player.is_person]

    @property
    def has_begun(self) -> bool:
        return len(self.matches) > 1 or len(self.match.history) > self.opening

    @property
    def is_finished(self) -> bool:
        return self.match.is_over and len(self.matches) >= self.setup.series

    def continues(self, earlier: list[game.Match]) -> bool:
        """Whether this session has all the moves of those matches, and perhaps more."""
        return len(self.matches) >= len(earlier) and all(
            own.deal == other.deal and own.moves[: len(other.history)] == other.moves
            for own, other in zip(self.matches, earlier, strict=False)
        )

    def bot_seed(self, seat: int) -> int:
        """Hashed, so that a computer is never handed the seed of the deal."""
        return Chance("seat", self.deal_setup().seed, seat).below(10**9)

    def deal_setup(self) -> Setup:
        """The set-up of the current match on its own."""
        seed = self.setup.seed if self.match.seed is None else self.match.seed
        return self.setup._replace(players=tuple(self.seats), seed=seed, series=1)

    def next_match(self) -> None:
        self.matches.append(self._deal(len(self.matches)))
        self.assisted, self.opening = False, 0

    def undo_point(self) -> int | None:
        """How many moves an undo would leave, or None if there can't be one."""
        people, history = self.people, self.match.history
        for moves in range(len(history) - 1, self.opening - 1, -1):
            if len(people) > 1 and self.match.reveals(history[moves]):
                return None
            if history[moves]["seat"] in people and moves in self.match.decisions:
                return moves
        return None

    def undo(self) -> bool:
        moves = self.undo_point()
        if moves is not None:
            self.matches[-1] = self.match.rewound(moves)
            self.assisted |= len(self.people) < self.match.players
        return moves is not None

    def travelling_link(self) -> str:
        """A link that carries the moves too, since a frame's storage is not the full page's."""
        played = {"played": ",".join(map(to_code, self.matches))} if self.has_begun else {}
        marks = {"assisted": "1"} if self.assisted else {}
        return "&".join(filter(None, [self.link, links.write(played | marks)]))

    def catch_up(self, parameters: links.Parameters) -> None:
        """Take on the moves of a `travelling_link`, unless this session has them already."""
        if "played" not in parameters:
            return
        matches = _checked(self.setup, [*map(from_code, parameters["played"].split(","))])
        if not self.continues(matches):
            self.matches, self.assisted = matches, "assisted" in parameters
            self.id, self.stored_as = new_id(), None

    def to_text(self) -> str:
        return json.dumps(
            {
                "format": SAVE_FORMAT,
                "id": self.id,
                "saved": time.time(),
                "link": self.link,
                "setup": links.setup_link(self.setup),
                "finished": self.is_finished,
                "assisted": self.assisted,
                "opening": self.opening,
                "records": [match.record() for match in self.matches],
            }
        )

    @classmethod
    def from_document(cls, save: Document) -> Self:
        setup = links.read_setup(links.parse(field(save, "setup", str)))
        matches = [game.load(record) for record in field(save, "records", list)]
        session = cls(setup, field(save, "link", str), _checked(setup, matches))
        session.id = field(save, "id", str)
        session.assisted = field(save, "assisted", bool)
        session.opening = max(0, field(save, "opening", int))
        return session

    def _deal(self, index: int) -> game.Match:
        setup = self.setup
        seed = series.match_seed(setup.seed, index)
        return game.new(setup.game, len(setup.players), seed, **setup.options)


def new_id() -> str:
    return f"{fresh_seed():x}-{fresh_seed():x}"


def _checked(setup: Setup, matches: list[game.Match]) -> list[game.Match]:
    shapes = {(match.name, match.players) for match in matches}
    if shapes != {(setup.game, len(setup.players))} or not all(m.is_over for m in matches[:-1]):
        raise RecordError("Its matches don't fit its set-up.")
    return matches
