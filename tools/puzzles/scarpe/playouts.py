"""Scarpe's second opinion: playouts that share no code with the levels.

They deal the unseen cards at random, ignoring who laid what before, so an answer that they
support asks for no memory of the match.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from game.scarpe.cards import DECK_SIZE, deck_named
from game.scarpe.puzzles import unseen
from game.scarpe.rules import CHARACTER_POINTS, cards_in
from game.scarpe.view import ScarpeView
from tools.compiling import compiled, lowest, size

Ints = NDArray[np.int64]
HAND, CARDS_LEFT, SCORE, ITEMS = range(4)
"""What is kept of each seat. Cards and items are sets of bits."""


def wins(view: ScarpeView, move: str, count: int, seed: int) -> NDArray[np.float64]:
    """The mover's share of the win in each of `count` playouts that begin with this move."""
    deck, me = deck_named(view["deck"]), view["seat"]
    every_item = sorted(deck.wardrobe(range(DECK_SIZE)))
    items = np.array([_bits(map(every_item.index, on_card)) for on_card in deck.items])
    outfits = np.array([_bits(map(every_item.index, outfit)) for outfit in deck.outfits])
    outfits[[owner is not None for owner in view["characters"]]] = 0
    seats = np.zeros((view["players"], 4), np.int64)
    seats[me, HAND] = _bits(view["hand"])
    seats[:, CARDS_LEFT], seats[:, SCORE] = view["cards_left"], view["scores"]
    seats[:, ITEMS] = [np.bitwise_or.reduce(items[pile], initial=0) for pile in view["piles"]]
    matches = np.array([_bits(cards) for cards in deck.matches])
    hidden, table = np.array(sorted(unseen(view))), _bits(view["table"])
    first = cards_in(move)[0]
    return _play_out(matches, items, outfits, seats, hidden, table, me, first, count, seed)


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)


@compiled
def _play_out(
    matches: Ints,
    items: Ints,
    outfits: Ints,
    start: Ints,
    hidden: Ints,
    first_table: int,
    me: int,
    first: int,
    count: int,
    seed: int,
) -> NDArray[np.float64]:
    np.random.seed(seed)
    shares = np.zeros(count)
    for playout in range(count):
        seats, free, table, seat, card = start.copy(), outfits.copy(), first_table, me, first
        held = _deal(seats, hidden, me)
        while card >= 0:
            seats[seat, HAND] ^= 1 << card
            held ^= 1 << card
            taken = table & matches[card]
            if taken:
                seats[seat, SCORE] += 1 + size(taken)
                seats[seat, ITEMS] |= _worn(items, taken | 1 << card)
                for character in range(len(free)):
                    if free[character] and not free[character] & ~seats[seat, ITEMS]:
                        seats[seat, SCORE] += CHARACTER_POINTS
                        free[character] = 0
            table ^= taken if taken else 1 << card
            seat = (seat + 1) % len(seats)
            card = _choose(matches, items, free, seats[seat, HAND], seats[seat, ITEMS], table, held)
        winners = 0
        for other in range(len(seats)):
            if seats[other, SCORE] > seats[me, SCORE]:
                break
            winners += seats[other, SCORE] == seats[me, SCORE]
        else:
            shares[playout] = 1 / winners
    return shares


@compiled
def _deal(seats: Ints, hidden: Ints, me: int) -> int:
    """Fill the rivals' hands, and return all the cards that are held."""
    held, dealt = int(seats[me, HAND]), 0
    for seat in range(len(seats)):
        for _ in range(0 if seat == me else seats[seat, CARDS_LEFT]):
            pick = dealt + int(np.random.random() * (len(hidden) - dealt))
            hidden[dealt], hidden[pick] = hidden[pick], hidden[dealt]
            seats[seat, HAND] |= 1 << hidden[dealt]
            held |= 1 << hidden[dealt]
            dealt += 1
    return held


@compiled
def _choose(
    matches: Ints, items: Ints, outfits: Ints, hand: int, owned: int, table: int, held: int
) -> int:
    """The richest capture, or else the card with fewest takers. -1 from an empty hand."""
    best, most, rest = -1, -999.0, hand
    while rest:
        card = lowest(rest)
        rest ^= 1 << card
        merit = 2 * np.random.random() - size(matches[card] & held & ~hand)
        taken = table & matches[card]
        if taken:
            wardrobe = owned | _worn(items, taken | 1 << card)
            merit = 100 + 2 * size(taken) + np.random.random()
            for outfit in outfits:
                lacking = size(outfit & ~wardrobe)
                merit += 2 * CHARACTER_POINTS if outfit and not lacking else -lacking
        elif matches[card] & hand:
            merit += 1
        if merit > most:
            best, most = card, merit
    return best


@compiled
def _worn(items: Ints, cards: int) -> int:
    worn = 0
    while cards:
        worn |= items[lowest(cards)]
        cards &= cards - 1
    return worn
