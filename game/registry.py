"""The games there are."""

from game.coloretto import Coloretto
from game.match import Match, not_one_of
from game.scarpe import Scarpe

GAMES: dict[str, type[Match]] = {rules.name: rules for rules in (Coloretto, Scarpe)}


def rules_of(name: object) -> type[Match]:
    if not isinstance(name, str) or name not in GAMES:
        raise not_one_of("game", name, tuple(GAMES))
    return GAMES[name]
