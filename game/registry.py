"""The games there are."""

from typing import Any

from game.coloretto.entry import GAME as COLORETTO
from game.definition import Game
from game.match import Match, not_one_of
from game.scarpe.entry import GAME as SCARPE

_ENTRIES: tuple[Game[Any], ...] = (COLORETTO, SCARPE)
_BY_NAME = {entry.rules.name: entry for entry in _ENTRIES}
GAMES: dict[str, type[Match]] = {name: entry.rules for name, entry in _BY_NAME.items()}


def game_of(name: object) -> Game[Any]:
    if not isinstance(name, str) or name not in _BY_NAME:
        raise not_one_of("game", name, tuple(_BY_NAME))
    return _BY_NAME[name]


def rules_of(name: object) -> type[Match]:
    return game_of(name).rules
