"""The two levels that judge each card at a glance, without looking ahead."""

from game.chance import Chance
from game.scarpe.cards import deck_named
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView, unseen_in

CARD, SWEEP, PIECE, CHARACTER = 10, 50, 4, 70
"""What `casual` thinks a captured card, a bare table, a missing item and a claim are worth."""

BAIT = 3
"""With several rivals, how many unseen takers it risks to lay a card that it could take back."""

GLANCE = 3
"""How many of its possible moves `beginner` notices."""


class Glance:
    """What is plain to see about each legal move."""

    def __init__(self, view: ScarpeView) -> None:
        self.deck = deck_named(view["deck"])
        self.table = set(view["table"])
        self.hand = set(view["hand"])
        self.bait = BAIT if view["players"] > 2 else 0
        self.unseen = unseen_in(view)
        owned = self.deck.wardrobe(view["piles"][view["seat"]])
        owners = zip(self.deck.outfits, view["characters"], strict=True)
        self.missing = [set(outfit) - owned for outfit, owner in owners if owner is None]

    def taken(self, move: str) -> set[int]:
        card, *chosen = cards_in(move)
        return set(chosen) or self.table & self.deck.matches[card]

    def shared_items(self, move: str) -> int:
        """How much the played card looks like what it takes."""
        return len(self.deck.items[cards_in(move)[0]] & self.deck.wardrobe(self.taken(move)))

    def worth(self, move: str) -> int:
        card, taken = cards_in(move)[0], self.taken(move)
        if not taken:
            takers = self.deck.matches[card]
            return self.bait * bool(takers & self.hand) - len(takers & self.unseen)
        items = self.deck.wardrobe([card, *taken])
        worth = CARD * len(taken) + SWEEP * (taken == self.table)
        for missing in self.missing:
            worth += PIECE * len(missing & items) + CHARACTER * (missing <= items)
        return worth


def casual(view: ScarpeView, chance: Chance) -> str:
    """Takes the most, dresses its characters, and lays what few unseen cards match."""
    legal = chance.shuffled(view["legal"])
    return max(legal, key=Glance(view).worth)


def beginner(view: ScarpeView, chance: Chance) -> str:
    """Plays as children do: it notices a few of its cards, and doesn't count what has gone.

    Of those it takes the most, and sees alike pictures sooner than equal totals. It never looks
    at the characters. When it must lay, it parts with the card that has the lowest total.
    """
    glance = Glance(view)
    noticed = chance.shuffled(view["legal"])[:GLANCE]
    if not glance.taken(noticed[0]):
        return min(noticed, key=lambda move: glance.deck.totals[cards_in(move)[0]])
    return max(noticed, key=lambda move: (len(glance.taken(move)), glance.shared_items(move)))
