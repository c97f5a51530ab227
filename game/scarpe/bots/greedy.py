"""Captures the most, towards a character, or lays the card that the fewest unseen cards match.

Published figures are measured against it, so its play must never change.
"""

from random import Random

from game.chance import Chance
from game.scarpe.cards import deck_named
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView, unseen_in


def choose(view: ScarpeView, chance: Chance | Random) -> str:
    deck, table = deck_named(view["deck"]), set(view["table"])
    unseen = unseen_in(view)
    owners = zip(deck.outfits, view["characters"], strict=True)
    free = [set(outfit) for outfit, owner in owners if owner is None]
    owned = deck.wardrobe(view["piles"][view["seat"]])

    def value(move: str) -> float:
        card, *chosen = cards_in(move)
        taken = set(chosen) or deck.matches[card] & table
        if not taken:
            return chance.random() / 2 - len(deck.matches[card] & unseen)
        wardrobe = owned | deck.wardrobe([card, *taken])
        progress = sum(10 if o <= wardrobe else 0.4 * len(o & wardrobe) for o in free)
        return len(taken) + progress + 5 * (taken == table) + chance.random() / 10

    return max(view["legal"], key=value)
