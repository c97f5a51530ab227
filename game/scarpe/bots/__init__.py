"""Scarpe's computer players."""

from game.chance import Chance
from game.match import View
from game.scarpe.cards import deck_named
from game.scarpe.rules import cards_in


def choose(level: str, view: View, chance: Chance) -> str:
    matches = deck_named(view["deck"]).matches
    legal: list[str] = chance.shuffled(view["legal"])
    return max(legal, key=lambda move: len(matches[cards_in(move)[0]].intersection(view["table"])))
