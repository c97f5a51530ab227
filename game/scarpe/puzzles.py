"""A two-player ending of Scarpe under the default options, solved move by move.

The rival holds exactly the cards that can't be seen, so nothing is hidden.
"""

from typing import NamedTuple

from game.exact import TooLong, Worth
from game.scarpe.cards import Item, deck_named
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView, unseen_in

Cards = frozenset[int]
Needs = tuple[frozenset[Item], ...]
"""What a player lacks of each character: nothing, if they can't claim it any more."""


class Position(NamedTuple):
    """As the mover sees it."""

    hand: Cards
    other_hand: Cards
    table: Cards
    needs: Needs
    other_needs: Needs


def solve(view: ScarpeView, solver: int, margin: int, most: float) -> dict[str, Worth]:
    """What each legal move is worth to the solver, who needs to end `margin` ahead."""
    me, ending = view["seat"], Ending(view, most)
    start = Position(
        frozenset(view["hand"]),
        unseen(view),
        frozenset(view["table"]),
        needs(view, me),
        needs(view, 1 - me),
    )
    lead, sign = view["scores"][me] - view["scores"][1 - me], 1 if me == solver else -1
    return {
        move: Worth.final(sign * (lead + ending.after(start, cards_in(move)[0])), margin)
        for move in view["legal"]
    }


def unseen(view: ScarpeView) -> Cards:
    """The cards that the rivals hold between them."""
    return frozenset(unseen_in(view))


def needs(view: ScarpeView, seat: int) -> Needs:
    deck = deck_named(view["deck"])
    owned = deck.wardrobe(view["piles"][seat])
    in_play = deck.wardrobe([*view["hand"], *view["table"], *unseen(view)])
    lacking = [frozenset(outfit) - owned for outfit in deck.outfits]
    return tuple(
        items if owner is None and items <= in_play else frozenset()
        for items, owner in zip(lacking, view["characters"], strict=True)
    )


class Ending:
    def __init__(self, view: ScarpeView, most: float) -> None:
        self._deck, self._most = deck_named(view["deck"]), most
        self._known: dict[Position, int] = {}

    def after(self, position: Position, card: int) -> int:
        """How many more points the mover will gain than the other player, by playing this card."""
        hand, other_hand, table, mine, theirs = position
        taken, gain = table & self._deck.matches[card], 0
        if taken:
            won = self._deck.wardrobe([card, *taken])
            claimed = [bool(items) and items <= won for items in mine]
            gain = 1 + len(taken) + CHARACTER_POINTS * sum(claimed)
            mine = tuple(items - won for items in mine)
            theirs = tuple(
                frozenset() if gone else items for items, gone in zip(theirs, claimed, strict=True)
            )
        table = table - taken if taken else table | {card}
        return gain - self._best(Position(other_hand, hand - {card}, table, theirs, mine))

    def _best(self, position: Position) -> int:
        hand, table = position.hand, position.table
        if not hand:
            return 0
        if position not in self._known:
            if len(self._known) > self._most:
                raise TooLong
            captures = [card for card in hand if not table.isdisjoint(self._deck.matches[card])]
            self._known[position] = max(self.after(position, card) for card in captures or hand)
        return self._known[position]
