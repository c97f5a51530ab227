"""The inputs of the critic, a net that sees every hand and says how a match will end.

It only tells the teacher which of its moves turned out well.
"""

from typing import Any

import numpy as np

from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from tools.compiling import Floats, Ints, kernel
from tools.scarpe.train_maxims.guesses import SURE, dresses, guess_pieces
from tools.scarpe.train_maxims.memory import SEATS, TURNS, WHOLE_OUTFIT, lowest, risk, union
from tools.scarpe.train_maxims.tables import Tables

SLOT_INPUTS = 32
INPUTS = SEATS * SLOT_INPUTS


def positions(tables: Tables) -> Floats:
    """A row for each table, with the mover's inputs first."""
    inputs = np.zeros((len(tables.hands), INPUTS), np.float32)
    _describe(tables.facts, tables.memories, tables.hands, tables.guesses, inputs)
    return inputs


@kernel
def _describe(facts: Any, memories: Any, hands: Ints, guesses: Any, inputs: Floats) -> None:
    for index in range(len(memories)):
        memory, row, players = memories[index], inputs[index], facts.players
        wanted, mean = memory.unclaimed & facts.needs, 0.0
        for slot in range(players):
            hand = hands[index, (memory.turn + slot) % players]
            mean += memory.scores[slot] / players
            for card in range(DECK_SIZE):
                guesses.holds[slot * DECK_SIZE + card] = SURE * (hand >> card & 1)
        guess_pieces(facts, wanted, memory.unplayed, memory.table, guesses)
        table = memory.table
        for slot in range(players):
            seat, own = (memory.turn + slot) % players, row[slot * SLOT_INPUTS :]
            own[0] = (memory.scores[seat] - mean) / 8
            own[1] = (TURNS - memory.turn - slot + players - 1) // players / 8
            following = hands[index, (seat + 1) % players]
            table ^= _describe_hand(
                facts, memory, hands[index, seat], following, table, guesses, slot, own
            )


@kernel
def _describe_hand(
    facts: Any,
    memory: Any,
    hand: int,
    following: int,
    table: int,
    guesses: Any,
    slot: int,
    own: Floats,
) -> int:
    """Returns the largest haul from what earlier seats are likely to leave on the table."""
    cards, others, haul, reach = hand, memory.unplayed ^ hand, 0, 0
    worn, best = memory.worn[(memory.turn + slot) % facts.players], 0
    wanted = memory.unclaimed & facts.needs
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        matches = facts.matches[card]
        reach |= matches
        paired = matches & hand > 0
        own[2 + 6 * paired + risk(matches & others)] += 0.5
        own[14 + paired] += 0.5 * (not matches & following)
        taken = matches & table
        if taken:
            pieces = union(facts.pieces, taken | 1 << card)
            worth = 2 * taken.bit_count() + (pieces & wanted & ~worn).bit_count()
            if worth > best:
                best, haul, own[16] = worth, taken, 1
            for character in range(CHARACTERS):
                lacking = wanted & ~worn & WHOLE_OUTFIT << OUTFIT * character
                if lacking & pieces:
                    gain = dresses(guesses, slot, lacking & ~pieces) - dresses(
                        guesses, slot, lacking
                    )
                    own[17] = max(own[17], 2 * gain / SURE)
                    own[18] = max(own[18], 0.0 if lacking & ~pieces else 1.0)
    own[19], own[20] = haul.bit_count() / 2, best / 6
    own[21], own[22] = (reach & memory.table).bit_count() / 2, (reach & others).bit_count() / 16
    own[23] = (memory.table & reach & ~union(facts.matches, others)).bit_count()
    in_hand = union(facts.pieces, hand)
    for character in range(CHARACTERS):
        lacking = wanted & ~worn & WHOLE_OUTFIT << OUTFIT * character
        chance = dresses(guesses, slot, lacking)
        if lacking and chance:
            everyone = SURE // 8
            for other in range(facts.players):
                theirs = wanted & ~memory.worn[(memory.turn + other) % facts.players]
                everyone += dresses(guesses, other, theirs & WHOLE_OUTFIT << OUTFIT * character)
            own[24] += 2 * chance / SURE
            own[25] = max(own[25], 2 * chance / SURE)
            own[26] += 2 * chance / everyone
            own[27] += not lacking & ~in_hand
            own[27 + min(lacking.bit_count(), 4)] += 0.5
    return haul
