"""Who is likely to hold each card, and to end up with it. Chances are out of `SURE`."""

from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from tools.scarpe.train_maxims.memory import (
    PIECES,
    SEATS,
    TURNS,
    WHOLE_OUTFIT,
    DeckFacts,
    Memory,
    lowest,
)

SURE = 256
BALANCINGS = 3
KEPT, WON, PICKED_UP = 150, 24, 70
"""Rough chances that a card ends in a pile: its holder's, another player's, and from the table."""


class Guesses:
    """Listed by slot, the mover's first and then in turn order, and within a slot by card."""

    def __init__(self) -> None:
        self.holds = [0] * (SEATS * DECK_SIZE)
        self.cannot_take = [0] * (SEATS * DECK_SIZE)
        """For the mover's cards and the table's. In slot 0, the chance that no rival can."""
        self.gets_piece = [0] * (SEATS * PIECES)
        self.scales = [0] * SEATS


def guess_hands(facts: DeckFacts, memory: Memory, hand: int, guesses: Guesses) -> None:
    """Scale the odds by turns so that every card is somewhere and every hand has its size."""
    holds, unseen, players = guesses.holds, memory.unplayed ^ hand, facts.players
    for card in range(DECK_SIZE):
        holds[card] = SURE * (hand >> card & 1)
    for slot in range(1, players):
        possible = unseen & ~memory.denied[(memory.turn + slot) % players]
        guesses.scales[slot] = SURE
        for card in range(DECK_SIZE):
            holds[slot * DECK_SIZE + card] = possible >> card & 1
    for _ in range(BALANCINGS):
        _share_out(facts, unseen, guesses)
        for slot in range(1, players):
            expected, size = 1, (TURNS - memory.turn - slot + players - 1) // players
            for card in range(DECK_SIZE):
                expected += holds[slot * DECK_SIZE + card]
            guesses.scales[slot] = 1 + SURE * SURE * size // expected
    cards = hand | memory.table
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        nobody = SURE
        for slot in range(1, players):
            unable = holds_none(guesses, slot, facts.matches[card] & unseen)
            guesses.cannot_take[slot * DECK_SIZE + card] = unable
            nobody = nobody * unable >> 8
        guesses.cannot_take[card] = 0 if facts.matches[card] & unseen and players == 2 else nobody


def _share_out(facts: DeckFacts, cards: int, guesses: Guesses) -> None:
    holds, scales = guesses.holds, guesses.scales
    while cards:
        card, total = lowest(cards), 0
        cards &= cards - 1
        for slot in range(1, facts.players):
            total += holds[slot * DECK_SIZE + card] * scales[slot]
        share = (SURE << 32) // max(total, 1) + 1
        for slot in range(1, facts.players):
            odds = holds[slot * DECK_SIZE + card] * scales[slot]
            holds[slot * DECK_SIZE + card] = max(odds * share >> 32, min(odds, 1))


def holds_none(guesses: Guesses, slot: int, cards: int) -> int:
    chance = SURE
    while cards and chance:
        chance = chance * (SURE - guesses.holds[slot * DECK_SIZE + lowest(cards)]) >> 8
        cards &= cards - 1
    return chance


def guess_pieces(
    facts: DeckFacts, pieces: int, unplayed: int, table: int, guesses: Guesses
) -> None:
    """Each slot's chance of still capturing each of these pieces."""
    while pieces:
        piece = lowest(pieces)
        pieces &= pieces - 1
        for slot in range(facts.players):
            guesses.gets_piece[slot * PIECES + piece] = 0
        cards = facts.shown_on[piece] & (unplayed | table)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            laid = table >> card & 1
            if not facts.matches[card] & (unplayed if laid else unplayed | table):
                continue
            for slot in range(facts.players):
                held = guesses.holds[slot * DECK_SIZE + card]
                chance = PICKED_UP if laid else WON + ((KEPT - WON) * held >> 8)
                so_far = guesses.gets_piece[slot * PIECES + piece]
                guesses.gets_piece[slot * PIECES + piece] += (SURE - so_far) * chance >> 8


def dresses(guesses: Guesses, slot: int, missing: int) -> int:
    """The chance of capturing all of these pieces."""
    chance = SURE
    while missing:
        chance = chance * guesses.gets_piece[slot * PIECES + lowest(missing)] >> 8
        missing &= missing - 1
    return chance


def gain_from(guesses: Guesses, slot: int, missing: int, pieces: int) -> int:
    """How many characters nearer these pieces bring a slot."""
    gain = 0
    for character in range(CHARACTERS):
        lacking = missing & WHOLE_OUTFIT << OUTFIT * character
        if lacking & pieces:
            gain += dresses(guesses, slot, lacking & ~pieces) - dresses(guesses, slot, lacking)
    return gain
