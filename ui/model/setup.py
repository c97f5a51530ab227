"""What is to be played, and by whom."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

import game
from game import series
from game.chance import fresh_seed
from game.code import moves_code
from game.match import Match, Options
from game.registry import game_of
from ui.model.seats import HUMAN, Seat

USUAL_PLAYERS = 3
USUAL_RIVALS = game.RIVALS[2:]
"""Who is seated until the player chooses. A link without `seats` has `casual`, as released."""
LONGEST_SERIES = 100


class Challenge(NamedTuple):
    """What somebody else scored from the same seat on the same deal."""

    score: int
    name: str = ""


class Setup(NamedTuple):
    game: str
    seats: tuple[Seat, ...]
    """As they are in the first match."""
    options: Options
    seed: int
    series: int = 1
    materials: Mapping[str, str] = MappingProxyType({})
    """Such as the deck. See `Match.materials`."""
    opening: str = ""
    """The code of any moves that come with the first deal, and so can't be undone."""
    challenge: Challenge | None = None
    own: str = ""
    """Which of the player's own decks the cards are a version of: see `ui.model.decks`."""

    @property
    def is_between_devices(self) -> bool:
        return any(seat.is_remote for seat in self.seats)

    def redealt(self) -> "Setup":
        return self._replace(seed=fresh_seed(), opening="", challenge=None)

    def deal(self, index: int = 0) -> Match:
        """A match of the series, before any move."""
        seed = series.match_seed(self.seed, index)
        return game.new(self.game, len(self.seats), seed, **self.options, **self.materials)


def usual_players(name: str) -> int:
    return game_of(name).nearest_count(USUAL_PLAYERS)


def usual_setup(name: str, materials: Mapping[str, str] = MappingProxyType({})) -> Setup:
    rules = game.GAMES[name]
    return Setup(
        name,
        (Seat(HUMAN), *map(Seat, USUAL_RIVALS[: usual_players(name) - 1])),
        rules.checked_options({}),
        fresh_seed(),
        materials=rules.checked_materials(materials),
    )


def opening_of(match: Match) -> str:
    """All of its moves so far, as a set-up's `opening`."""
    return moves_code(match) if match.history else ""


def set_up_moves(match: Match) -> Match:
    """The match as it stood once everyone had chosen what to start with."""
    start = match.rewound(0)
    for move in match.moves:
        if not start.is_setting_up:
            break
        start.play(move)
    return start
