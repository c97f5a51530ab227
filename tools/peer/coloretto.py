"""Tree search with a branch for every kind of card that a draw may turn up."""

from typing import Any

import numpy as np

from game.chance import Chance
from game.coloretto.bots.search.layout import SEATS
from game.coloretto.bots.search.position import (
    GOLDEN,
    GOLDEN_CARD,
    JOKER,
    KINDS,
    PLUS2,
    ROOM,
    kind_of,
    read,
    read_row,
)
from game.coloretto.view import ColorettoView
from tools.coloretto import simulator as sim
from tools.coloretto.simulator import HELD, MOVER, OPEN_ROWS, OVER, PLAYERS, ROWS, WAITING, Scores
from tools.compiling import Ints, kernel
from tools.peer.tree import Tree, back_up, descend, most_visited, new_tree

CURIOSITY = 0.5
DRAW = SEATS
"""A move is this, or a row's place among the open ones."""
NO_CARD = -1
LONGEST_PATH = 512
NODES_PER_PLAYOUT = 3
LEAST_WORTH, WORTH_RANGE = 2, 5
"""At each turn of a playout, the mover settles for a row worth some number from 2 to 6."""
DECK = 80

_scores = sim.score_table()


def best_move(view: ColorettoView, playouts: int, chance: Chance) -> str:
    legal = view["legal"]
    if view["starting"]:
        taken = {colour for held in view["collections"] for colour in held if held[colour]}
        return chance.choice([m for m in legal if m.split()[1] not in taken] or legal)
    position, tree = read(view), new_tree(NODES_PER_PLAYOUT * playouts)
    start = sim.from_position(position)
    drawn = kind_of(view, view["drawn"]) if view["drawn"] else NO_CARD
    desk = (
        np.zeros(LONGEST_PATH, np.int64),
        np.zeros(SEATS, np.float32),
        np.zeros((2, KINDS, SEATS), np.int64),
        np.zeros(DECK, np.int64),
    )
    _search(_scores, start, start.copy(), drawn, tree, playouts, chance.below(2**31), *desk)
    if (move := most_visited(tree)) == DRAW:
        return "draw"
    row = position.rows[move]
    return next(m for m in legal if m != "draw" and read_row(view, int(m[-1]) - 1) == row)


@kernel
def _search(
    scores: Scores,
    start: Ints,
    state: Ints,
    drawn: int,
    tree: Tree,
    playouts: int,
    seed: int,
    path: Ints,
    rewards: Any,
    worths: Ints,
    pile: Ints,
) -> None:
    np.random.seed(seed)
    for _ in range(playouts):
        sim.copy(start, state)
        node, depth, card = 0, 0, drawn
        while state[MOVER] != OVER and (not depth or tree[node].visits or card != NO_CARD):
            mover, legal = state[MOVER], _legal(state, card)
            node = path[depth] = descend(tree, node, legal, mover, CURIOSITY, 0)
            depth += 1
            move = tree[node].move
            if card != NO_CARD:
                sim.place(state, card, move)
                card = NO_CARD
            elif move == DRAW or state[ROWS + move] & GOLDEN_CARD:
                top = sim.top_card(state)
                node = path[depth] = descend(tree, node, 1 << top, mover, 0.0, 0)
                depth += 1
                if move == DRAW:
                    card = top
                else:
                    sim.take(state, move, top)
            else:
                sim.take(state, move, 0)
        _play_out(scores, state, worths[0], worths[1], pile)
        for seat in range(state[PLAYERS]):
            pile[seat] = sim.score(scores, state, state[HELD + seat])
        back_up(tree, path, depth, pile, state[PLAYERS], rewards)


@kernel
def _legal(state: Ints, card: int) -> int:
    """A bit for each move. Of rows that are alike, only the first counts."""
    legal = 0
    for row in range(state[OPEN_ROWS]):
        cards, twins = state[ROWS + row], 0
        for earlier in range(row):
            twins += state[ROWS + earlier] == cards
        if card == NO_CARD:
            legal |= (cards >= ROOM) << DRAW | (cards % ROOM != 0 and not twins) << row
        else:
            legal |= (cards >= ROOM and not twins) << row
    return legal


@kernel
def _play_out(scores: Scores, state: Ints, likings: Ints, worths: Ints, pile: Ints) -> None:
    """Each seat has a liking for each kind of card, and a row is worth the sum of its likings."""
    if state[MOVER] == OVER:
        return
    cards = 0
    for kind in range(KINDS):
        for _ in range(sim.count(state[sim.PILE], kind)):
            pile[cards] = kind
            cards += 1
    for seat in range(state[PLAYERS]):
        _find_likings(state, seat, likings)
    for row in range(SEATS):
        worths[row] = 0
        for kind in range(KINDS if row < state[OPEN_ROWS] else 0):
            for _ in range(sim.count(state[ROWS + row], kind)):
                _add_card(worths, row, likings, kind)
    luck = np.uint64(np.random.random() * 2.0**53)
    while state[MOVER] != OVER:
        luck = luck * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
        dice, mover = np.int64(luck >> np.uint64(16)), state[MOVER]
        best, most, can_draw = 0, -99, False
        for row in range(state[OPEN_ROWS]):
            can_draw |= state[ROWS + row] >= ROOM
            if state[ROWS + row] & ROOM - 1 and worths[row, mover] > most:
                best, most = row, worths[row, mover]
        draws = can_draw and most < LEAST_WORTH + ((dice & 255) * WORTH_RANGE >> 8)
        kind = 0
        if draws or state[ROWS + best] & GOLDEN_CARD:
            top = (dice >> 28) * cards >> 20
            kind = pile[top]
            cards -= 1
            pile[top] = pile[cards]
        if draws:
            row = _playout_row(state, likings[kind], worths, int(dice >> 8))
            _add_card(worths, row, likings, kind)
            sim.place(state, kind, row)
            continue
        for row in range(best, SEATS):
            for seat in range(SEATS):
                worths[row, seat] = worths[row + 1, seat]
        if state[WAITING] == 1 << mover:
            worths[:SEATS] = 0
        sim.take(state, best, kind)
        _find_likings(state, mover, likings)


@kernel
def _playout_row(state: Ints, liking: Ints, worths: Ints, dice: int) -> int:
    """Where a card adds most to the mover's gain and least to the keenest rival's."""
    mover, best, most = state[MOVER], 0, -9999
    rivals = state[WAITING] ^ 1 << mover
    for row in range(state[OPEN_ROWS]):
        before = after = 0
        for seat in range(SEATS):
            waits = rivals >> seat & 1
            before = max(before, waits * worths[row, seat])
            after = max(after, waits * (worths[row, seat] + liking[seat]))
        own = worths[row, mover]
        merit = 8 * (own + liking[mover] - after) - 4 * (own - before) + (dice >> 3 * row & 7)
        if state[ROWS + row] >= ROOM and merit > most:
            best, most = row, merit
    return best


@kernel
def _add_card(worths: Ints, row: int, likings: Ints, kind: int) -> None:
    for seat in range(SEATS):
        worths[row, seat] += likings[kind, seat]


@kernel
def _find_likings(state: Ints, seat: int, likings: Ints) -> None:
    """One more card of a colour is worth its step up the scale, or costs it in a fourth colour."""
    held, first, second, third = state[HELD + seat], 0, 0, 0
    for colour in range(PLUS2):
        stack = sim.count(held, colour)
        third = max(third, min(second, stack))
        second = max(second, min(first, stack))
        first = max(first, stack)
    for colour in range(PLUS2):
        stack = sim.count(held, colour)
        step = (stack + 1) * (stack < 6) if not state[sim.HARD] else _hard_step(stack)
        likings[colour, seat] = step if stack >= third else -step
    likings[PLUS2, seat] = 2
    likings[JOKER, seat] = likings[GOLDEN, seat] = min(first, 4) + 2


@kernel
def _hard_step(stack: int) -> int:
    return (1, 3, 4, -1, -1, -1, 0)[min(stack, 6)]
