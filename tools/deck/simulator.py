"""Scarpe's rules again, compiled, with sets of cards as bits. Tests hold it to the engine."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np

from game.scarpe.cards import CHARACTERS, COLOURS, DECK_SIZE, GARMENTS, Deck, Item
from game.scarpe.rules import CHARACTER_POINTS, SHORT_HAND, TABLE_CARDS, Scarpe
from tools.compiling import inlined, lowest, size

SEATS = Scarpe.player_counts[-1]
TURNS = DECK_SIZE - TABLE_CARDS
OUTFIT_BITS = 8
"""A wardrobe has a byte for each character, with a bit for each item that it wears."""
OUTFIT_ONES = sum(1 << OUTFIT_BITS * character for character in range(CHARACTERS))
WHOLE_OUTFIT = (1 << len(GARMENTS)) - 1
HOUSE_RULES = ("capture_one", "short_hand", "leftovers_last")

Rules = Any
"""A record of type RULES. Compiled code reads a record's fields as attributes."""
RULES = np.dtype(
    [
        ("matches", np.int64, DECK_SIZE),
        ("by_total", np.int64, DECK_SIZE),  # the matches that share no item
        ("wardrobes", np.int64, DECK_SIZE),
        ("players", np.int64),
        *((option, np.bool_) for option in HOUSE_RULES),
    ],
    align=True,
)

Position = Any
"""A record of type POSITION."""
POSITION = np.dtype(
    [
        ("hands", np.int64, SEATS),
        ("wardrobes", np.int64, SEATS),
        ("scores", np.int64, SEATS),
        ("table", np.int64),
        ("unplayed", np.int64),
        ("unclaimed", np.int64),  # the wardrobe of the characters that are still free
        ("turn", np.int64),
        ("seat", np.int64),
        ("last_to_capture", np.int64),
        ("luck", np.uint64),
        ("deal", np.int8, DECK_SIZE),
    ],
    align=True,
)


def default_rules(
    items: Sequence[Sequence[int]],
    totals: Sequence[int],
    outfits: Sequence[Sequence[int]],
    players: int,
) -> Rules:
    """From each card's items and total, and each character's items. Items are numbered."""
    shown = (1 << np.array(items)).sum(axis=1)
    sharing = shown[:, None] & shown != 0
    matching = sharing | np.equal.outer(totals, totals)
    np.fill_diagonal(matching, False)
    worn = np.zeros(len(GARMENTS) * len(COLOURS), np.int64)
    for character, outfit in enumerate(outfits):
        worn[list(outfit)] = 1 << OUTFIT_BITS * character + np.arange(len(outfit))
    rules = np.zeros(1, RULES)[0]
    rules["matches"] = matching @ (1 << np.arange(DECK_SIZE))
    rules["by_total"] = (matching & ~sharing) @ (1 << np.arange(DECK_SIZE))
    rules["wardrobes"] = worn[np.array(items)].sum(axis=1)
    rules["players"] = Scarpe.checked_players(players)
    return rules


def rules_for(deck: Deck, players: int, **options: object) -> Rules:
    def numbered(items: Iterable[Item]) -> list[int]:
        return [GARMENTS.index(g) * len(COLOURS) + COLOURS.index(c) for g, c in items]

    items, outfits = list(map(numbered, deck.items)), list(map(numbered, deck.outfits))
    rules = default_rules(items, deck.totals, outfits, players)
    settled = Scarpe.checked_options(options)
    rules["capture_one"] = settled["capture"] == "one"
    rules["short_hand"] = settled["hand"] == "short"
    rules["leftovers_last"] = settled["leftovers"] == "last"
    return rules


@inlined
def reseed(at: Position, seed: int) -> None:
    """SplitMix64's scrambler, which leaves neighbouring seeds unrelated."""
    luck = np.uint64(seed) + np.uint64(0x9E3779B97F4A7C15)
    luck = (luck ^ luck >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    luck = (luck ^ luck >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    at.luck = luck ^ luck >> np.uint64(31)


@inlined
def below(at: Position, limit: int) -> int:
    """The high bits of Knuth's 64-bit linear congruential generator, scaled to the limit."""
    at.luck = at.luck * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return int(np.int64(at.luck >> np.uint64(32)) * limit >> 32)


@inlined
def shuffle(at: Position) -> None:
    for card in range(DECK_SIZE):
        place = below(at, card + 1)
        at.deal[card] = at.deal[place]
        at.deal[place] = card


@inlined
def set_table(rules: Rules, at: Position) -> None:
    at.table = at.turn = at.seat = 0
    for place in range(TABLE_CARDS):
        at.table |= 1 << at.deal[place]
    dealt = TABLE_CARDS + SHORT_HAND * rules.players if rules.short_hand else DECK_SIZE
    for seat in range(rules.players):
        at.hands[seat] = at.wardrobes[seat] = at.scores[seat] = 0
        for place in range(TABLE_CARDS + seat, dealt, rules.players):
            at.hands[seat] |= 1 << at.deal[place]
    at.unplayed = (1 << DECK_SIZE) - 1 - at.table
    at.unclaimed = WHOLE_OUTFIT * OUTFIT_ONES
    at.last_to_capture = -1


@inlined
def union(sets: Any, cards: int) -> int:
    """Each of these cards' sets, joined."""
    joined = 0
    while cards:
        joined |= sets[lowest(cards)]
        cards &= cards - 1
    return joined


@inlined
def completed(wardrobe: int) -> int:
    """A one in the byte of each whole outfit: adding one to seven ones carries into the eighth."""
    return (wardrobe + OUTFIT_ONES) >> len(GARMENTS) & OUTFIT_ONES


@inlined
def play(rules: Rules, at: Position, card: int, taken: int) -> None:
    seat = at.seat
    at.hands[seat] ^= 1 << card
    at.unplayed ^= 1 << card
    at.table ^= 1 << card
    if taken:
        _collect(rules, at, seat, taken | 1 << card)
        at.last_to_capture = seat
    refill = TABLE_CARDS + SHORT_HAND * rules.players + at.turn
    if rules.short_hand and refill < DECK_SIZE:
        at.hands[seat] |= 1 << at.deal[refill]
    at.turn += 1
    at.seat = seat + 1 if seat + 1 < rules.players else 0
    if at.turn == TURNS and rules.leftovers_last and at.last_to_capture >= 0:
        _collect(rules, at, at.last_to_capture, at.table)


@inlined
def _collect(rules: Rules, at: Position, seat: int, cards: int) -> None:
    at.table ^= cards
    at.wardrobes[seat] |= union(rules.wardrobes, cards)
    claimed = completed(at.wardrobes[seat] & at.unclaimed)
    at.unclaimed ^= claimed * WHOLE_OUTFIT
    at.scores[seat] += size(cards) + CHARACTER_POINTS * size(claimed)
