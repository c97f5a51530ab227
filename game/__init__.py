"""The rules of both games, their records and their computer players. See docs/python.md."""

from game import coloretto, scarpe
from game.bots import LEVELS, Bot
from game.chance import fresh_seed
from game.errors import IllegalMove, RecordError
from game.match import Match, View
from game.record import load
from game.registry import GAMES, rules_of

__all__ = [
    "GAMES",
    "LEVELS",
    "Bot",
    "IllegalMove",
    "Match",
    "RecordError",
    "View",
    "bot",
    "coloretto",
    "load",
    "new",
    "scarpe",
]


def new(name: str, players: int = 3, seed: int | None = None, **options: object) -> Match:
    """Deal a match. Without a seed one is picked, and kept in `match.seed`.

    `options` may also name a game's materials, as in `deck="conta"`.
    """
    return rules_of(name).dealt(players, fresh_seed() if seed is None else seed, options)


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player for either game."""
    return Bot(level, seed)
