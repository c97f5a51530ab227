"""A different deal in every lane, each of which fits all that was seen."""

from collections.abc import Mapping

from game.chance import Chance
from game.scarpe.bots.search.knowledge import Place
from game.scarpe.bots.search.lanes import Coins, Lanes

Deals = dict[int, dict[Place, Lanes]]
"""For each card, the places that it may be in and the lanes where it is."""
Doubts = Mapping[int, Mapping[Place, int]]
"""For each card, the places that it may be in, and how many times to halve the odds of each."""

SWEEPS = 24


def imagined_deals(
    doubts: Doubts, room: Mapping[Place, int], coins: Coins, chance: Chance
) -> Deals:
    """Fill the places with the cards, each way of doing so about as often as its odds say.

    Every lane starts with the same deal, and cards then trade places wherever coins say so.
    Trades among three are needed too: late in a match no two cards may be free to swap.
    """
    deals = {card: dict.fromkeys(places, 0) for card, places in doubts.items()}
    for place, cards in _one_deal(doubts, room, chance).items():
        for card in cards:
            deals[card][place] = coins.everywhere
    movable = [card for card, places in doubts.items() if len(places) > 1]
    for sweep in range(SWEEPS):
        order, size = chance.shuffled(movable), 3 if sweep % 3 == 1 else 2
        for start in range(0, len(order) - size + 1, size):
            ring, heads = order[start : start + size], coins.toss()
            _pass_round(deals, ring, _allowed(deals, ring, heads, doubts, coins))
            if size > 2:
                ring, tails = ring[::-1], coins.everywhere ^ heads
                _pass_round(deals, ring, _allowed(deals, ring, tails, doubts, coins))
    return deals


def _one_deal(places: Doubts, room: Mapping[Place, int], chance: Chance) -> dict[Place, list[int]]:
    """A matching of cards to places, by augmenting paths."""
    held: dict[Place, list[int]] = {place: [] for place in room}

    def settle(card: int, tried: set[Place]) -> bool:
        options = chance.shuffled(place for place in places[card] if place not in tried)
        tried.update(options)
        for place in options:
            if len(held[place]) < room[place]:
                held[place].append(card)
                return True
        for place in options:
            for index, other in enumerate(held[place]):
                if settle(other, tried):
                    held[place][index] = card
                    return True
        return False

    for card in chance.shuffled(places):
        if not settle(card, set()):
            raise ValueError("No deal fits this view: its history breaks the rules.")
    return held


def _allowed(deals: Deals, ring: list[int], lanes: Lanes, doubts: Doubts, coins: Coins) -> Lanes:
    """Those lanes where each card may take the place of the one before, and wins its tosses."""
    for index, card in enumerate(ring):
        gates, doubt_of = [lanes], doubts[card]
        lanes = 0
        for place, there in deals[ring[index - 1]].items():
            if there and place in doubt_of:
                while len(gates) <= doubt_of[place]:
                    gates.append(gates[-1] & coins.toss())
                lanes |= there & gates[doubt_of[place]]
    return lanes


def _pass_round(deals: Deals, ring: list[int], lanes: Lanes) -> None:
    leaving = [
        [(p, moved) for p, at in deals[card].items() if (moved := at & lanes)] for card in ring
    ]
    for index, card in enumerate(ring):
        where = deals[card]
        for place, moved in leaving[index] + leaving[index - 1]:
            where[place] ^= moved
