"""Who wins a two-player match of Scarpe with perfect play: compiled, to reach 34 cards.

It plays the default options, and shares no search with the coach that it judges.
"""

from typing import Any

import numpy as np

from game.scarpe.bots.search.duel import Duel
from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.bots.search.knowledge import Knowledge
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.rules import CHARACTER_POINTS
from game.scarpe.view import ScarpeView
from tools.compiling import Ints, compiled, inlined, lowest, size

SLOTS = 1 << 16
"""For each number of cards left, so that small endings never push large ones out."""
MIX = 0x2545F4914F6CDD1D
BYTES = 7
MATCHED, PIECES, LATER_TWINS = range(3)
KEY, LOW, HIGH, BEST = range(4)

Position = tuple[int, int, int, int, int]
"""A duel's, less the heir to the leftovers."""


class Solver:
    """What it has proved is kept from one move to the next."""

    def __init__(self, view: ScarpeView) -> None:
        self._duel = Duel(Knowledge(view))
        known = np.zeros((DECK_SIZE * SLOTS, 4), np.int64)
        self.memory = _unions(self._duel), known, np.zeros((DECK_SIZE + 4, DECK_SIZE), np.int64)

    def secures(self, move: str, margin: int) -> bool:
        """Whether the move ends at least `margin` ahead against any defence."""
        step = self._duel.step(move)
        target = self._duel.lead + step.gain - margin + 1
        return gain_bound(*self.memory, *step.after[:5], target) < target


def _unions(duel: Duel) -> Ints:
    everything = (1 << DECK_SIZE) - 1
    return np.array(
        [
            [[of[byte << 8 * at & everything] for byte in range(256)] for at in range(BYTES)]
            for of in (duel.matched, duel.pieces, duel.later_twins)
        ]
    )


@inlined
def union(unions: Any, what: int, cards: int) -> int:
    found = 0
    for at in range(BYTES):
        found |= unions[what, at, cards >> 8 * at & 255]
    return found


@inlined
def claims(missing: int, left: int) -> int:
    """The outfits that lacked something, and lack nothing now."""
    claimed = 0
    for character in range(CHARACTERS):
        outfit = (1 << OUTFIT) - 1 << OUTFIT * character
        claimed |= outfit if missing & outfit and not left & outfit else 0
    return claimed


@inlined
def step(unions: Any, position: Position, played: int) -> tuple[int, Position]:
    """The points that a card gains, and the position that the other player then faces."""
    hand, other, table, mine, theirs = position
    taken = union(unions, MATCHED, played) & table
    left = mine & ~union(unions, PIECES, taken | played) if taken else mine
    claimed = claims(mine, left)
    gain = size(taken) + (taken > 0) + CHARACTER_POINTS * size(claimed) // OUTFIT
    return gain, (other, hand ^ played, table ^ (taken or played), theirs & ~claimed, left)


@inlined
def _mixed(key: int, bits: int) -> int:
    key = (key ^ bits) * MIX
    return key ^ key >> 29


@inlined
def _note(notes: Any, row: int, card: int, failed: int) -> None:
    """A card that worked here is tried sooner elsewhere, and those that failed before it later."""
    notes[row, card] += (1024 - notes[row, card]) // 8
    while failed:
        notes[row, lowest(failed)] -= (1024 + notes[row, lowest(failed)]) // 8
        failed &= failed - 1


@compiled
def gain_bound(
    unions: Any, known: Any, notes: Any, hand: int, other: int, table: int, mine: int,
    theirs: int, target: int,
) -> int:  # fmt: skip
    """A bound on how much more the mover will score, which lies on the true side of `target`."""
    if not hand:
        return 0
    table &= union(unions, MATCHED, hand | other)
    live = table | (hand | other) & union(unions, MATCHED, hand | other | table)
    gone = ~union(unions, PIECES, live)
    my_hopes, their_hopes = claims(mine, mine & gone), claims(theirs, theirs & gone)
    mine, theirs = mine & my_hopes, theirs & their_hopes
    low = -size(live) - CHARACTER_POINTS * size(their_hopes) // OUTFIT
    high = size(live) + CHARACTER_POINTS * size(my_hopes) // OUTFIT
    key = _mixed(_mixed(_mixed(_mixed(1, hand), other), table), mine << 32 | theirs)
    turns, favourite = size(hand | other), -1
    slot = turns * SLOTS + (key & SLOTS - 1 >> max(12 - turns, 0))
    if low < target <= high and known[slot, KEY] == key:
        low, high, favourite = known[slot, LOW], known[slot, HIGH], known[slot, BEST]
    if not low < target <= high:
        return low if target <= low else high

    cards = hand & ~union(unions, LATER_TWINS, hand)
    captures, dead = cards & union(unions, MATCHED, table), cards & ~live
    cards = rest = captures or cards ^ dead & dead - 1
    # Which move is tried first makes no difference but to the time.
    merit, success = turns + 4, 2 * (captures > 0) + turns % 2
    while rest:
        card = lowest(rest)
        rest &= rest - 1
        matched = union(unions, MATCHED, 1 << card)
        taken = matched & table
        takers = union(unions, MATCHED, table ^ (taken or 1 << card))
        worth = 1000 * (card == favourite) + notes[success, card] // 32
        if other & takers:
            worth -= 16 + size(other & takers)
        elif (hand ^ 1 << card) & takers:
            worth += 8
        if taken:
            won = mine & union(unions, PIECES, taken | 1 << card)
            worth += 2 * (size(taken) - size(matched & hand))
            worth += size(won) + 4 * size(claims(mine, mine ^ won))
        notes[merit, card] = worth
    best, tried = low, cards
    while cards and best < target:
        card, rest = lowest(cards), cards
        while rest:
            card = lowest(rest) if notes[merit, lowest(rest)] > notes[merit, card] else card
            rest &= rest - 1
        played = 1 << card
        cards ^= played
        gain, after = step(unions, (hand, other, table, mine, theirs), played)
        result = gain - gain_bound(unions, known, notes, *after, gain - target + 1)
        if result > best:
            best, favourite = result, card
        if result >= target:
            _note(notes, success, card, tried ^ cards ^ played)
    known[slot, KEY], known[slot, BEST] = key, favourite
    known[slot, LOW], known[slot, HIGH] = (best, high) if best >= target else (low, best)
    return best
