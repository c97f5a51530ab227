"""What anyone at the table can remember of a match, with sets of cards as bits.

The trainer compiles this module, `guesses` and `features` with Numba. So their functions allocate
nothing, and their classes hold only integers and lists of integers.
"""

from game.scarpe.bots.search.kinds import OUTFIT, kinds_in
from game.scarpe.cards import CHARACTERS, DECK_SIZE, Deck
from game.scarpe.rules import CHARACTER_POINTS, TABLE_CARDS

SEATS = 4
TURNS = DECK_SIZE - TABLE_CARDS
PIECES = OUTFIT * CHARACTERS
WHOLE_OUTFIT = (1 << OUTFIT) - 1

# A tell is how a card that a player may hold compares with the one that they played.
RISKS = 6
LAID_TWIN = 0  # + its risk
LAID_MATCH = 6  # + RISKS * its risk + the laid card's
LAID_OTHER = 42  # + the same
TOOK_WITH_TWIN = 78  # + its risk
IDLE = 84  # + whether it matches the played card
PASSED_OVER = 86  # + 12 * cards taken + 3 * pieces gained + risk, each against the move's
TELLS = 122


class Lore:
    """The facts of a deck. A character's `needs` are the pieces that no other piece implies."""

    def __init__(self, deck: Deck, players: int, tell_weights: list[int]) -> None:
        kinds, cards = kinds_in(deck), range(DECK_SIZE)
        self.players = players
        self.tell_weights = tell_weights
        self.matches = [sum(1 << other for other in deck.matches[card]) for card in cards]
        self.twins = [sum(1 << twin for twin in kinds.cards[kinds.of[card]]) for card in cards]
        self.pieces = [sum(1 << piece for piece in worn) for worn in kinds.pieces_on]
        self.shown_on = [
            sum(1 << card for card in cards if self.pieces[card] >> piece & 1)
            for piece in range(PIECES)
        ]
        self.needs = sum(1 << piece for piece in range(PIECES) if not self._is_implied(piece))

    def _is_implied(self, piece: int) -> bool:
        first, own = piece - piece % OUTFIT, self.shown_on[piece]
        return any(
            not self.shown_on[other] & ~own and (self.shown_on[other] != own or other < piece)
            for other in range(first, first + OUTFIT)
        )


class Memory:
    """`evidence` is by seat and card, and `tells` by turn and card."""

    def __init__(self) -> None:
        self.turn = self.table = self.unplayed = self.unclaimed = 0
        self.scores = [0] * SEATS
        self.worn = [0] * SEATS
        self.denied = [0] * SEATS
        self.evidence = [0] * (SEATS * DECK_SIZE)
        self.tells = [0] * (TURNS * DECK_SIZE)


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


def choices(lore: Lore, memory: Memory, hand: int) -> int:
    """One playable card of each kind."""
    cards, distinct = hand & union(lore.matches, memory.table) or hand, 0
    while cards:
        distinct |= cards & -cards
        cards &= ~lore.twins[lowest(cards)]
    return distinct


def begin(memory: Memory, table: int) -> None:
    """For a new memory."""
    memory.table = table
    memory.unplayed = (1 << DECK_SIZE) - 1 - table
    memory.unclaimed = (1 << PIECES) - 1


def observe(lore: Lore, memory: Memory, card: int) -> None:
    """The seat to move plays this card."""
    seat, taken = memory.turn % lore.players, lore.matches[card] & memory.table
    memory.unplayed ^= 1 << card
    if not taken:
        memory.denied[seat] |= union(lore.matches, memory.table)
    others = memory.unplayed & ~memory.denied[seat] if lore.players > 2 else 0
    while others:
        first = lowest(others)
        tell = (
            _capture_tell(lore, memory, card, first)
            if taken
            else _lay_tell(lore, memory, card, first)
        )
        twins = others & lore.twins[first]
        others ^= twins
        while twins:
            memory.tells[memory.turn * DECK_SIZE + lowest(twins)] = tell
            memory.evidence[seat * DECK_SIZE + lowest(twins)] += lore.tell_weights[tell]
            twins &= twins - 1
    memory.table ^= taken or 1 << card
    if taken:
        memory.worn[seat] |= union(lore.pieces, taken | 1 << card)
        claimed = completed(memory.worn[seat] & memory.unclaimed)
        memory.unclaimed ^= claimed
        memory.scores[seat] += points(taken, claimed)
    memory.turn += 1


def points(taken: int, claimed: int) -> int:
    return taken.bit_count() + (taken > 0) + CHARACTER_POINTS * claimed.bit_count() // OUTFIT


def _lay_tell(lore: Lore, memory: Memory, laid: int, other: int) -> int:
    own = risk(lore.matches[other] & memory.unplayed)
    if lore.twins[laid] >> other & 1:
        return LAID_TWIN + own
    first = LAID_MATCH if lore.matches[laid] >> other & 1 else LAID_OTHER
    return first + RISKS * own + risk(lore.matches[laid] & memory.unplayed)


def _capture_tell(lore: Lore, memory: Memory, played: int, other: int) -> int:
    own = risk(lore.matches[other] & memory.unplayed)
    if lore.twins[played] >> other & 1:
        return TOOK_WITH_TWIN + own
    taken, forgone = lore.matches[played] & memory.table, lore.matches[other] & memory.table
    if not forgone:
        return IDLE + (lore.matches[played] >> other & 1)
    worn, free = memory.worn[memory.turn % lore.players], memory.unclaimed
    got = (worn | union(lore.pieces, taken | 1 << played)) & free
    missed = (worn | union(lore.pieces, forgone | 1 << other)) & free
    dress = _order((missed & lore.needs).bit_count(), (got & lore.needs).bit_count())
    if completed(missed).bit_count() > completed(got).bit_count():
        dress = 3
    haul = _order(forgone.bit_count(), taken.bit_count())
    return (
        PASSED_OVER
        + 12 * haul
        + 3 * dress
        + _order(own, risk(lore.matches[played] & memory.unplayed))
    )


def _order(one: int, other: int) -> int:
    return 1 + (one > other) - (one < other)
