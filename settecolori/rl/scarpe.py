"""Scarpe's actions and observations. Released numbers keep their meaning."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.match import Options
from game.scarpe.cards import CHARACTERS, DECK_SIZE, DECKS_REMEMBERED, deck_named
from game.scarpe.view import ScarpeView

PLAYS = tuple(f"play {card}" for card in range(DECK_SIZE))
PLAYS_AND_CHOICES = (*PLAYS, *(f"{play} take {c}" for play in PLAYS for c in range(DECK_SIZE)))
MOST_POINTS, MOST_CARDS = 100, 28


def moves(options: Options) -> tuple[str, ...]:
    return PLAYS_AND_CHOICES if options.get("capture") == "one" else PLAYS


def features(view: ScarpeView) -> NDArray[np.float32]:
    me, table = view["seat"], view["table"]
    seats = [*range(me, view["players"]), *range(me)]
    cards = bytearray()
    for place in (view["hand"], table, *[view["piles"][seat] for seat in seats]):
        is_there = bytearray(DECK_SIZE)
        for card in place:
            is_there[card] = 1
        cards += is_there
    matches = _matches(view["deck"])
    cards += sum([matches[card] for card in table]).to_bytes(DECK_SIZE, "little")
    for seat in seats:
        cards.extend([owner == seat for owner in view["characters"]])
        cards.extend((view["scores"][seat], view["cards_left"][seat], seat == view["to_move"]))
    return np.frombuffer(cards, np.uint8).astype(np.float32) / _scale(len(seats))


@cache
def _scale(players: int) -> NDArray[np.float32]:
    cards = [1] * DECK_SIZE * (2 + players) + [MOST_CARDS] * DECK_SIZE
    return np.array(cards + [*[1] * CHARACTERS, MOST_POINTS, MOST_CARDS, 1] * players, np.float32)


@lru_cache(maxsize=DECKS_REMEMBERED)
def _matches(deck: str) -> list[int]:
    """For each card, a byte for every card that it matches, so that one sum counts them all."""
    return [sum(1 << 8 * other for other in found) for found in deck_named(deck).matches]
