"""What a seat can tell of its moves without playing them out."""

from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.cards import Item
from game.scarpe.rules import cards_in
from game.scarpe.view import ScarpeView


class Position:
    """What each move would take and leave, and who needs what."""

    def __init__(self, view: ScarpeView) -> None:
        knowledge = Knowledge(view)
        self.view, self.deck = view, knowledge.deck
        self.me: int = view["seat"]
        self.unseen = set(knowledge.unseen)
        following = (self.me + 1) % view["players"]
        self.next = following if view["cards_left"][following] else None
        self.next_may_hold = {
            card
            for card in self.unseen
            for seat, turns in knowledge.places[card]
            if seat == following and turns <= knowledge.turns[seat]
        }

    def taken(self, move: str) -> set[int]:
        card, *chosen = cards_in(move)
        return set(chosen or self.deck.matches[card].intersection(self.view["table"]))

    def left(self, move: str) -> set[int]:
        """The table after the move."""
        table, taken = set(self.view["table"]), self.taken(move)
        return table - taken if taken else table | {cards_in(move)[0]}

    def won(self, move: str) -> set[Item]:
        taken = self.taken(move)
        return self.deck.wardrobe([cards_in(move)[0], *taken] if taken else [])

    def matching(self, table: set[int], among: set[int]) -> set[int]:
        return {card for card in among if not self.deck.matches[card].isdisjoint(table)}

    def needs(self, seat: int) -> dict[int, set[Item]]:
        """The items that a seat lacks of each character which it could still complete."""
        view, deck = self.view, self.deck
        owned = deck.wardrobe(view["piles"][seat])
        in_play = deck.wardrobe([*self.unseen, *view["hand"], *view["table"]])
        return {
            character: missing
            for character, outfit in enumerate(deck.outfits)
            if view["characters"][character] is None and (missing := set(outfit) - owned) <= in_play
        }


def stand_ins(view: ScarpeView) -> dict[str, str]:
    """Two cards are equal in play if they match the same of those that are left, and carry the
    same of the items that somebody could still use."""
    position = Position(view)
    deck, left = position.deck, position.unseen.union(view["hand"], view["table"])
    needs = (position.needs(seat).values() for seat in range(view["players"]))
    wanted = {item for outfits in needs for missing in outfits for item in missing}

    def equal(card: int, other: int) -> bool:
        matches_apart = (deck.matches[card] ^ deck.matches[other]) - {card, other}
        items_apart = deck.items[card] ^ deck.items[other]
        return left.isdisjoint(matches_apart) and wanted.isdisjoint(items_apart)

    cards = {move: cards_in(move) for move in view["legal"]}
    return {
        move: next(other for other in cards if all(map(equal, cards[move], cards[other])))
        for move in cards
    }
