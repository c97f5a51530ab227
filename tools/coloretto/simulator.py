"""The rules for self-play: a position is one array, with heaps packed as in the bots' search."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.coloretto.bots.search.position import (
    GOLDEN,
    GOLDEN_CARD,
    JOKER,
    KINDS,
    PLUS2,
    ROOM,
    Position,
)
from game.coloretto.scoring import FULL_STACK, PLUS2_POINTS, TABLES, best_jokers
from tools.compiling import Ints, kernel

HELD, ROWS = 0, 5
PILE, UNTIL_LAST, MOVER, WAITING, OPEN_ROWS, PLAYERS, HARD, COLOURS, SPARE_ROW, HASTY = range(
    10, 20
)
STATE_SIZE = 20
OVER = -1
"""The mover once the match has ended. `WAITING` and `HASTY` have a bit for each seat."""

Scores = NDArray[np.int8]


def from_position(position: Position) -> Ints:
    setup, held, waiting, rows, pile, until_last = position
    state = np.zeros(STATE_SIZE, np.int64)
    state[HELD : HELD + len(held)] = held
    state[ROWS : ROWS + len(rows)] = rows
    state[PILE], state[UNTIL_LAST], state[OPEN_ROWS] = pile, until_last, len(rows)
    state[MOVER] = waiting[0] if waiting else OVER
    state[WAITING] = sum(1 << seat for seat in waiting)
    state[HASTY] = sum(1 << seat for seat in setup.hasty)
    state[PLAYERS], state[SPARE_ROW] = len(held), len(setup.empty_rows) > len(held)
    state[HARD], state[COLOURS] = setup.table == "hard", setup.colours
    return state


def score_table() -> Scores:
    """The engine's scores, by table, missing colours, shape of the collection and jokers."""
    scores = np.zeros((len(TABLES), 3, 8**FULL_STACK, 4), np.int8)
    for hard, table in enumerate(TABLES):
        for missing in range(3):
            for stacks in combinations_with_replacement(range(FULL_STACK + 1), 7 - missing):
                shape = sum(8**cards // 8 for cards in stacks)
                scores[hard, missing, shape] = [best_jokers(stacks, n, table)[0] for n in range(4)]
    return scores


@kernel
def count(heap: int, kind: int) -> int:
    return heap >> 4 * kind & 15


@kernel
def jokers(heap: int) -> int:
    return count(heap, JOKER) + count(heap, GOLDEN)


@kernel
def size(heap: int) -> int:
    total = 0
    for kind in range(KINDS):
        total += count(heap, kind)
    return total


@kernel
def score(scores: Scores, state: Ints, heap: int) -> int:
    shape = 0
    for colour in range(PLUS2):
        shape += 1 << 3 * min(count(heap, colour), FULL_STACK) >> 3
    stacks = int(scores[state[HARD], 7 - state[COLOURS], shape, jokers(heap)])
    return stacks + PLUS2_POINTS * count(heap, PLUS2)


@kernel
def gain(scores: Scores, state: Ints, seat: int, cards: int) -> int:
    held = state[HELD + seat]
    return score(scores, state, held + cards) - score(scores, state, held)


@kernel
def is_hasty(state: Ints, seat: int) -> int:
    return int(state[HASTY] >> seat & 1)


@kernel
def copy(source: Ints, target: Ints) -> None:
    for index in range(STATE_SIZE):
        target[index] = source[index]


@kernel
def top_card(state: Ints) -> int:
    """A kind of card, picked as the shuffle would. Five full rows may leave none to pick."""
    place = int(np.random.random() * size(state[PILE]))
    kind = 0
    while kind < GOLDEN and place >= count(state[PILE], kind):
        place -= count(state[PILE], kind)
        kind += 1
    return kind


@kernel
def place(state: Ints, kind: int, row: int) -> None:
    state[ROWS + row] += _turn_up(state, kind) - ROOM
    _pass_turn(state)


@kernel
def take(state: Ints, row: int, extra: int) -> None:
    """`extra` is the pile's top card, which matters only if the row holds the golden joker."""
    mover = state[MOVER]
    state[HELD + mover] += state[ROWS + row] % ROOM
    if state[ROWS + row] & GOLDEN_CARD:
        state[HELD + mover] += _turn_up(state, extra)
    state[WAITING] -= 1 << mover
    if state[WAITING]:
        state[OPEN_ROWS] -= 1
        for later in range(row, state[OPEN_ROWS]):
            state[ROWS + later] = state[ROWS + later + 1]
        _pass_turn(state)
    elif state[UNTIL_LAST] < 0:
        state[MOVER] = OVER
    else:
        state[WAITING] = (1 << state[PLAYERS]) - 1
        state[OPEN_ROWS] = state[PLAYERS] + state[SPARE_ROW]
        for fresh in range(state[OPEN_ROWS]):
            state[ROWS + fresh] = ROOM * (fresh + 1 if state[SPARE_ROW] else 3)


@kernel
def _turn_up(state: Ints, kind: int) -> int:
    state[PILE] -= 1 << 4 * kind
    state[UNTIL_LAST] = max(state[UNTIL_LAST] - 1, -1)
    return 1 << 4 * kind


@kernel
def _pass_turn(state: Ints) -> None:
    seat = state[MOVER] + 1
    while not state[WAITING] >> seat & 1:
        seat = seat + 1 if seat < state[PLAYERS] else 0
    state[MOVER] = seat
