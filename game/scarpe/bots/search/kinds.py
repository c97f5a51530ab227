"""Cards that match the same cards and dress the characters alike are of one *kind*.

No rule tells them apart, so a search needs to try only one of them.
"""

from collections.abc import Iterable
from functools import lru_cache

from game.scarpe.cards import DECKS_REMEMBERED, GARMENTS, Deck
from game.scarpe.rules import cards_in

OUTFIT = len(GARMENTS)


class Kinds:
    """A *piece* is an item of an outfit, numbered by character and then by garment."""

    def __init__(self, deck: Deck) -> None:
        items = [item for outfit in deck.outfits for item in outfit]
        self.pieces_on = [[n for n, item in enumerate(items) if item in on] for on in deck.items]
        alike: dict[object, list[int]] = {}
        for card, matched in enumerate(deck.matches):
            alike.setdefault((matched | {card}, *self.pieces_on[card]), []).append(card)
        self.cards = list(alike.values())
        self.of = {card: kind for kind, cards in enumerate(self.cards) for card in cards}
        # A kind counts as matching itself, even where it has a single card.
        self.matches = [
            sorted({self.of[other] for other in deck.matches[card] | {card}})
            for card, *_ in self.cards
        ]

    def distinct(self, moves: Iterable[str]) -> list[str]:
        """One of each set of moves that come to the same thing."""
        return list({tuple(self.of[c] for c in cards_in(move)): move for move in moves}.values())


@lru_cache(DECKS_REMEMBERED)
def kinds_in(deck: Deck) -> Kinds:
    return Kinds(deck)
