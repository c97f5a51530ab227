"""How strong each computer player is, on Elo's scale. docs/figures.md has the method."""

import json
import pkgutil
from functools import cache

from game.match import not_one_of


def rating(game_name: str, name: str) -> float:
    """With two players, a lead of 100 wins 64% of matches, and a lead of 400 wins 91%."""
    games = _ratings()
    if game_name not in games:
        raise not_one_of("game", game_name, tuple(games))
    if name not in games[game_name]:
        raise not_one_of("level", name, tuple(games[game_name]))
    return games[game_name][name]


@cache
def _ratings() -> dict[str, dict[str, float]]:
    ratings: dict[str, dict[str, float]] = json.loads(
        pkgutil.get_data("game", "ratings.json") or b""
    )
    return ratings
