"""The rules of both games, their records and their computer players. See docs/python.md."""

from importlib import import_module
from typing import TYPE_CHECKING

from game import coloretto, scarpe
from game.bots import LEVELS, Bot
from game.chance import Chance, fresh_seed
from game.errors import IllegalMove, RecordError, SetupError
from game.match import Match, View, checked_seed
from game.record import load
from game.registry import GAMES, game_of, rules_of
from game.rivals import RIVALS

if TYPE_CHECKING:
    from game import puzzles
    from game.coloretto.arranging import arrange
else:

    def __getattr__(name):
        """These load on first use, since the page downloads them only if asked."""
        if name == "puzzles":
            return import_module("game.puzzles")
        if name == "arrange":
            return import_module("game.coloretto.arranging").arrange
        raise AttributeError(f"module 'game' has no attribute {name!r}")


__all__ = [
    "GAMES",
    "LEVELS",
    "RIVALS",
    "Bot",
    "IllegalMove",
    "Match",
    "RecordError",
    "View",
    "arrange",
    "bot",
    "coloretto",
    "imagine",
    "load",
    "new",
    "puzzles",
    "scarpe",
]


def new(name: str, players: int = 3, seed: int | None = None, **options: object) -> Match:
    """Deal a match. Without a seed one is picked, and kept in `match.seed`.

    `options` may also name a game's materials, as in `deck="conta"`.
    """
    return rules_of(name).dealt(players, fresh_seed() if seed is None else seed, options)


def imagine(view: View, seed: int = 0) -> Match:
    """A match that this view's seat can't tell from the real one. The seed picks what is hidden."""
    chance = Chance("imagine", checked_seed(seed))
    impossible = SetupError("No match could have given this view.")
    try:
        entry = game_of(view["game"])
        deal = entry.imagined_deal(view, chance)
        match = entry.rules(view["players"], dict(view["options"]), deal, None)
        for event in view["history"]:
            match.play(event["move"])
        fits = match.view(view["seat"]) == view
    except (LookupError, TypeError, ValueError) as error:
        raise impossible from error
    if not fits:
        raise impossible
    return match


def bot(level: str, seed: int = 0) -> Bot:
    """A computer player for either game."""
    return Bot(level, seed)
