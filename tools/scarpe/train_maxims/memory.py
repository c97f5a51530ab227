"""What anyone at the table can remember of a match, with sets of cards as bits.

`tables` hands this module, `guesses` and `features` to Numba. So their functions allocate
nothing, and their classes hold only integers and lists of integers.
"""

from game.scarpe.bots.master.signs import deciding_pieces
from game.scarpe.bots.search.kinds import OUTFIT, kinds_in
from game.scarpe.cards import CHARACTERS, DECK_SIZE, Deck
from game.scarpe.rules import CHARACTER_POINTS, TABLE_CARDS

SEATS = 4
TURNS = DECK_SIZE - TABLE_CARDS
PIECES = OUTFIT * CHARACTERS
WHOLE_OUTFIT = (1 << OUTFIT) - 1
RISKS = 6


class DeckFacts:
    """The facts of a deck."""

    def __init__(self, deck: Deck, players: int) -> None:
        kinds, cards = kinds_in(deck), range(DECK_SIZE)
        self.players = players
        self.matches = [sum(1 << other for other in deck.matches[card]) for card in cards]
        self.twins = [sum(1 << twin for twin in kinds.cards[kinds.of[card]]) for card in cards]
        self.pieces = [sum(1 << piece for piece in worn) for worn in kinds.pieces_on]
        self.shown_on = [
            sum(1 << card for card in cards if self.pieces[card] >> piece & 1)
            for piece in range(PIECES)
        ]
        self.needs = sum(1 << piece for piece in deciding_pieces(kinds))


class Memory:
    """`worn` are the pieces in each seat's pile, and `denied` the cards that it can't hold."""

    def __init__(self) -> None:
        self.turn = self.table = self.unplayed = self.unclaimed = 0
        self.scores = [0] * SEATS
        self.worn = [0] * SEATS
        self.denied = [0] * SEATS


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def union(sets: list[int], cards: int) -> int:
    """Each of these cards' sets, joined."""
    joined = 0
    while cards:
        joined |= sets[lowest(cards)]
        cards &= cards - 1
    return joined


def completed(worn: int) -> int:
    """The pieces of the outfits that are whole."""
    whole = 0
    for character in range(CHARACTERS):
        outfit = WHOLE_OUTFIT << OUTFIT * character
        whole |= outfit * (worn & outfit == outfit)
    return whole


def risk(matches: int) -> int:
    """One of `RISKS` grades, for a card that these cards match."""
    count = matches.bit_count()
    return min(count, 3) + (count > 5) + (count > 10)


def choices(facts: DeckFacts, memory: Memory, hand: int) -> int:
    """One playable card of each kind."""
    cards, distinct = hand & union(facts.matches, memory.table) or hand, 0
    while cards:
        distinct |= cards & -cards
        cards &= ~facts.twins[lowest(cards)]
    return distinct


def begin(memory: Memory, table: int) -> None:
    """For a new memory."""
    memory.table = table
    memory.unplayed = (1 << DECK_SIZE) - 1 - table
    memory.unclaimed = (1 << PIECES) - 1


def observe(facts: DeckFacts, memory: Memory, card: int) -> None:
    """The seat to move plays this card."""
    seat, taken = memory.turn % facts.players, facts.matches[card] & memory.table
    memory.unplayed ^= 1 << card
    if not taken:
        memory.denied[seat] |= union(facts.matches, memory.table)
    memory.table ^= taken or 1 << card
    if taken:
        memory.worn[seat] |= union(facts.pieces, taken | 1 << card)
        claimed = completed(memory.worn[seat] & memory.unclaimed)
        memory.unclaimed ^= claimed
        memory.scores[seat] += points(taken, claimed)
    memory.turn += 1


def points(taken: int, claimed: int) -> int:
    return taken.bit_count() + (taken > 0) + CHARACTER_POINTS * claimed.bit_count() // OUTFIT
