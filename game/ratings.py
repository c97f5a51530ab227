"""How strong each computer player is, on Elo's scale. docs/figures.md has the method."""

import json
import pkgutil
from functools import cache

from game.match import not_one_of
from game.registry import WITH_RATINGS, rules_of


def rating(game_name: str, name: str) -> float:
    """With two players, a lead of 100 wins 64% of matches, and a lead of 400 wins 91%."""
    ratings = _ratings(rules_of(game_name, WITH_RATINGS).name)
    if name not in ratings:
        raise not_one_of("level", name, tuple(ratings))
    return ratings[name]


@cache
def _ratings(game_name: str) -> dict[str, float]:
    return dict(json.loads(pkgutil.get_data(f"game.{game_name}", "ratings.json") or b""))
