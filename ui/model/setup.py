"""What is to be played, and by whom."""

from typing import NamedTuple

import game
from game.chance import fresh_seed
from game.match import Options

HUMAN = "human"
SEAT_KINDS = (HUMAN, *game.LEVELS)
USUAL_RIVAL = "casual"
USUAL_PLAYERS = 3
LONGEST_SERIES = 100


class Player(NamedTuple):
    kind: str
    """`human`, or a computer's level."""
    name: str = ""

    @property
    def is_person(self) -> bool:
        return self.kind == HUMAN


class Setup(NamedTuple):
    game: str
    players: tuple[Player, ...]
    options: Options
    seed: int
    series: int = 1

    def redealt(self) -> "Setup":
        return self._replace(seed=fresh_seed())


def usual_setup(name: str) -> Setup:
    return Setup(
        name, one_person(USUAL_PLAYERS), game.GAMES[name].checked_options({}), fresh_seed()
    )


def one_person(players: int, rival: str = USUAL_RIVAL, seat: int = 0) -> tuple[Player, ...]:
    return tuple(Player(HUMAN if other == seat else rival) for other in range(players))
