"""The games there are. Each is the `GAME` of its folder's `entry` module."""

from importlib import import_module
from typing import Any

from game.definition import Game
from game.match import Match, not_one_of

NAMES = ("coloretto", "scarpe")

ENTRIES: dict[str, Game[Any]] = {name: import_module(f"game.{name}.entry").GAME for name in NAMES}
GAMES: dict[str, type[Match]] = {name: entry.rules for name, entry in ENTRIES.items()}
WITH_RIVALS = tuple(name for name in NAMES if ENTRIES[name].has_rivals)
WITH_RATINGS = tuple(name for name in NAMES if ENTRIES[name].is_rated)
WITH_DAILY_DEAL = tuple(name for name in NAMES if ENTRIES[name].has_daily_deal)
WITH_PUZZLES = tuple(name for name in NAMES if ENTRIES[name].puzzles)


def game_of(name: object, among: tuple[str, ...] = NAMES) -> Game[Any]:
    if not isinstance(name, str) or name not in among:
        raise not_one_of("game", name, among)
    return ENTRIES[name]


def rules_of(name: object, among: tuple[str, ...] = NAMES) -> type[Match]:
    return game_of(name, among).rules
