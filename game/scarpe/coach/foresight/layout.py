"""The net's inputs, in the order of its file. tools/scarpe/train_foresight shares them."""

from itertools import product

from game.scarpe.bots.search.kinds import OUTFIT, Kinds
from game.scarpe.cards import CHARACTERS

MOST_CARDS = 34
"""It has learned positions with up to so many still to play."""
UNITS = 1024
"""Even ones add to the answer, and odd ones take from it."""
POINT = 32
"""A weight is a signed byte, and this many make a point."""

CARD_SETS, PIECE_SETS = range(8), range(8, 14)
"""Sets that `Net` picks out of a position. Each card or piece in one is an input."""
KIND, RACE, CLOCK = 14, 15, 16
"""How a kind's cards lie, how many pieces of an outfit each player lacks, and the cards left."""
COPIES, FAR, TEMPI = 8, 3, 4
"""No kind has so many cards; lacking more than so many pieces is all one; who could capture."""

Input = tuple[int, int, int]
"""A group, the thing that it is about, and that thing's state."""


def kind_state(mine: int, theirs: int, on_table: int) -> int:
    return (mine * COPIES + theirs) * COPIES + on_table


def race_state(mine: int, theirs: int) -> int:
    return min(mine, FAR) * (FAR + 1) + min(theirs, FAR)


def inputs(kinds: Kinds) -> list[Input]:
    """Inputs about the same thing stay together, which lets the file be compressed."""
    every_kind = range(len(kinds.cards))
    places = product(range(COPIES), repeat=3)
    return [
        *((group, kind, 0) for group in CARD_SETS for kind in every_kind),
        *((group, piece, 0) for group in PIECE_SETS for piece in range(OUTFIT * CHARACTERS)),
        *(
            (KIND, kind, kind_state(*counts))
            for counts in places
            for kind in every_kind
            if 0 < sum(counts) <= len(kinds.cards[kind])
        ),
        *((RACE, c, state) for state in range((FAR + 1) ** 2) for c in range(CHARACTERS)),
        *((CLOCK, 0, cards) for cards in range(MOST_CARDS + 1)),
        *((CLOCK, 1, tempo) for tempo in range(TEMPI)),
    ]
