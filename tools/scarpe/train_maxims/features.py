"""What the teacher is told about a move. Nothing here names a card, so it suits any deck."""

from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from tools.scarpe.train_maxims.guesses import (
    SURE,
    Guesses,
    dresses,
    gain_from,
    guess_pieces,
    holds_none,
)
from tools.scarpe.train_maxims.memory import (
    RISKS,
    TURNS,
    WHOLE_OUTFIT,
    DeckFacts,
    Memory,
    completed,
    lowest,
    points,
    risk,
    union,
)

# Where each group of inputs starts. An input of SURE stands for 1.0.
MOVE, CARD, HAND, TABLE, CHASE, SLOT, SLOT_INPUTS = 0, 12, 36, 58, 64, 68, 11
INPUTS = SLOT + 4 * SLOT_INPUTS
LEAD, BEST_OUTFIT, OUTFITS, OPEN_OUTFITS, CARD_GAIN, TAKES, TAKES_GAIN, CLAIMS = range(8)
UNABLE, MUST_LAY, MUST_LAY_LATER = range(8, 11)


def describe(
    facts: DeckFacts, memory: Memory, hand: int, card: int, guesses: Guesses, inputs: list[int]
) -> None:
    """Fill in the inputs, which start as zeros. The hands must have been guessed."""
    seat, taken = memory.turn % facts.players, facts.matches[card] & memory.table
    kept, table = hand ^ 1 << card, memory.table ^ (taken or 1 << card)
    unseen = memory.unplayed ^ hand
    worn = memory.worn[seat] | (union(facts.pieces, taken | 1 << card) if taken else 0)
    claimed = completed(worn & memory.unclaimed)
    wanted, score = (
        memory.unclaimed & ~claimed & facts.needs,
        memory.scores[seat] + points(taken, claimed),
    )
    guess_pieces(facts, wanted, kept | unseen, table, guesses)

    inputs[MOVE] = SURE
    inputs[MOVE + 1] = SURE * (taken > 0)
    inputs[MOVE + 2] = SURE * taken.bit_count() // 2
    inputs[MOVE + 3] = SURE * claimed.bit_count() // OUTFIT
    inputs[MOVE + 4] = SURE * (TURNS - memory.turn) // 24
    inputs[MOVE + 5] = SURE * (kept.bit_count() < 3)
    inputs[MOVE + 6] = SURE * seat // 3
    inputs[MOVE + 7] = SURE * (worn & wanted & ~memory.worn[seat]).bit_count() // 3
    _describe_haul(facts, taken, kept, unseen, guesses, inputs)
    _describe_card(facts, card, kept, unseen, table, guesses, inputs)
    _describe_hand(facts, kept, unseen, table, wanted & ~worn, guesses, inputs)
    _describe_table(facts, memory, kept, unseen, table, wanted, wanted & ~worn, guesses, inputs)
    _describe_chase(facts, memory, card, kept, wanted, wanted & ~worn, guesses, inputs)
    inputs[SLOT + LEAD] = 4 * SURE
    for slot in range(1, facts.players):
        lead = SURE * (score - memory.scores[(seat + slot) % facts.players]) // 12
        inputs[SLOT + slot * SLOT_INPUTS + LEAD] = lead
        inputs[SLOT + LEAD] = min(inputs[SLOT + LEAD], lead)


def _describe_haul(
    facts: DeckFacts, taken: int, kept: int, unseen: int, guesses: Guesses, inputs: list[int]
) -> None:
    """What was taken might have waited."""
    while taken:
        card = lowest(taken)
        taken &= taken - 1
        mine = facts.matches[card] & kept
        inputs[MOVE + 8] += guesses.cannot_take[card]
        inputs[MOVE + 9] += SURE * (mine > 0)
        inputs[MOVE + 10] += guesses.cannot_take[DECK_SIZE + card]
        inputs[MOVE + 11] += SURE * (facts.matches[card] & unseen).bit_count() // 8


def _describe_card(
    facts: DeckFacts,
    card: int,
    kept: int,
    unseen: int,
    table: int,
    guesses: Guesses,
    inputs: list[int],
) -> None:
    matches, twins = facts.matches[card], facts.twins[card]
    inputs[CARD + risk(matches & unseen)] = SURE
    inputs[CARD + 6 + min((matches & kept).bit_count(), 3)] = SURE
    inputs[CARD + 10 + min((twins & unseen).bit_count(), 3)] = SURE
    inputs[CARD + 14] = SURE * (twins & kept > 0)
    inputs[CARD + 15] = SURE * ((twins & kept).bit_count() > 1)
    inputs[CARD + 16] = SURE * ((matches & (kept | unseen)).bit_count() & 1)
    inputs[CARD + 17] = SURE * matches.bit_count() // 16
    inputs[CARD + 18] = SURE * twins.bit_count() // 4
    inputs[CARD + 19] = SURE * (matches & unseen).bit_count() // 8
    inputs[CARD + 20] = SURE * (matches & kept).bit_count() // 4
    others = matches & (kept | unseen)
    while others:
        other = lowest(others)
        others &= others - 1
        if not facts.matches[other] & (kept | unseen | table):
            inputs[CARD + 21 + (kept >> other & 1)] += SURE
        if unseen >> other & 1 and not facts.matches[other] & kept:
            inputs[CARD + 23] += SURE // 4
    for slot in range(facts.players):
        inputs[SLOT + slot * SLOT_INPUTS + UNABLE] = guesses.cannot_take[slot * DECK_SIZE + card]


def _describe_hand(
    facts: DeckFacts,
    kept: int,
    unseen: int,
    table: int,
    missing: int,
    guesses: Guesses,
    inputs: list[int],
) -> None:
    """The cards that are left: how well they will lay, and how much they will be able to take."""
    cards, once, twice = kept, 0, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        matches, safe = facts.matches[card], guesses.cannot_take[card]
        paired = matches & kept > 0
        once, twice = once | matches, twice | once & matches
        inputs[HAND + RISKS * paired + risk(matches & unseen)] += SURE // 2
        inputs[HAND + 12 + paired] += safe // 2
        inputs[HAND + 14] = max(inputs[HAND + 14], safe * paired)
        inputs[HAND + 15] = max(inputs[HAND + 15], guesses.cannot_take[DECK_SIZE + card])
        inputs[HAND + 16] += SURE // 2 * (facts.twins[card] & kept != 1 << card)
        if facts.pieces[card] & missing and matches & (kept | unseen | table):
            inputs[HAND + 17] += gain_from(guesses, 0, missing, facts.pieces[card])
    inputs[HAND + 18] = SURE * (once & unseen).bit_count() // max(unseen.bit_count(), 1)
    inputs[HAND + 19] = SURE * (twice & unseen).bit_count() // max(unseen.bit_count(), 1)
    cards = once & unseen
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        inputs[HAND + 20] += SURE // 2 >> risk(facts.matches[card] & unseen)
        inputs[HAND + 21] += guesses.holds[(facts.players - 1) * DECK_SIZE + card] // 4


def _describe_table(
    facts: DeckFacts,
    memory: Memory,
    kept: int,
    unseen: int,
    table: int,
    wanted: int,
    missing: int,
    guesses: Guesses,
    inputs: list[int],
) -> None:
    """Each card goes to the first player who can take it."""
    cards, takers = table, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        matches, there = facts.matches[card], SURE
        if not matches & (kept | unseen):
            continue
        takers |= matches
        inputs[TABLE] += SURE // 2
        inputs[TABLE + 1] += SURE // 2 * (matches & kept > 0)
        inputs[TABLE + 2] += SURE * (not matches & unseen)
        for step in range(1, facts.players + 1):
            slot = step % facts.players
            able = (
                SURE - guesses.cannot_take[slot * DECK_SIZE + card]
                if slot
                else SURE * (matches & kept > 0)
            )
            takes, at = there * able >> 8, SLOT + slot * SLOT_INPUTS
            there -= takes
            if not takes:
                continue
            lacking = (
                wanted & ~memory.worn[(memory.turn + slot) % facts.players] if slot else missing
            )
            inputs[at + TAKES] += takes
            inputs[at + TAKES_GAIN] += (
                takes * gain_from(guesses, slot, lacking, facts.pieces[card]) >> 7
            )
            claimers = _claimers(facts, card, matches & (unseen if slot else kept), lacking)
            inputs[at + CLAIMS] += (there + takes) * (
                SURE - holds_none(guesses, slot, claimers)
            ) >> 8
        inputs[TABLE + 3] += there
    inputs[TABLE + 4] = SURE * (not takers)
    inputs[TABLE + 5] = SURE * (takers & unseen).bit_count() // 12
    inputs[SLOT + MUST_LAY] = SURE * (not takers & kept)
    inputs[SLOT + MUST_LAY_LATER] = SURE * (takers & kept).bit_count() // 4
    for slot in range(1, facts.players):
        at = SLOT + slot * SLOT_INPUTS
        inputs[at + MUST_LAY] = holds_none(guesses, slot, takers & unseen)
        cards = takers & unseen
        while cards:
            inputs[at + MUST_LAY_LATER] += guesses.holds[slot * DECK_SIZE + lowest(cards)] // 4
            cards &= cards - 1


def _claimers(facts: DeckFacts, card: int, takers: int, missing: int) -> int:
    """Those of the takers that complete a character together with the card."""
    claimers = 0
    for character in range(CHARACTERS):
        lacking, cards = missing & WHOLE_OUTFIT << OUTFIT * character, takers
        if lacking:
            lacking &= ~facts.pieces[card]
            while lacking and cards:
                cards &= facts.shown_on[lowest(lacking)]
                lacking &= lacking - 1
            claimers |= cards
    return claimers


def _describe_chase(
    facts: DeckFacts,
    memory: Memory,
    card: int,
    kept: int,
    wanted: int,
    missing: int,
    guesses: Guesses,
    inputs: list[int],
) -> None:
    """The race for each character that is still free."""
    in_hand = union(facts.pieces, kept)
    for character in range(CHARACTERS):
        outfit, own, theirs = wanted & WHOLE_OUTFIT << OUTFIT * character, 0, 0
        for slot in range(facts.players if outfit else 0):
            lacking = (
                outfit & ~memory.worn[(memory.turn + slot) % facts.players]
                if slot
                else outfit & missing
            )
            chance, at = dresses(guesses, slot, lacking), SLOT + slot * SLOT_INPUTS
            inputs[at + BEST_OUTFIT] = max(inputs[at + BEST_OUTFIT], 2 * chance)
            inputs[at + OUTFITS] += 2 * chance
            inputs[at + OPEN_OUTFITS] += SURE // 2 * (chance > 0)
            inputs[at + CARD_GAIN] += 2 * (
                dresses(guesses, slot, lacking & ~facts.pieces[card]) - chance
            )
            own, theirs = (own, theirs + chance) if slot else (chance, 0)
        if own:
            inputs[CHASE] += SURE * own // (own + theirs + SURE // 8)
            inputs[CHASE + 1] += SURE * (not outfit & missing & ~in_hand)
            inputs[CHASE + 2] += SURE * ((outfit & missing).bit_count() == 1)
            inputs[CHASE + 3] += SURE // 2 * ((outfit & missing).bit_count() == 2)
