"""Coloretto's second opinion: whole matches played out by a rule of thumb, with no nets."""

import numpy as np
from numpy.typing import NDArray

from game.coloretto.bots.search.position import KINDS, ROOM, kind_of, read, read_row
from game.coloretto.view import ColorettoView
from tools.coloretto import simulator as rules
from tools.coloretto.simulator import HELD, MOVER, OPEN_ROWS, OVER, PLAYERS, ROWS, WAITING, Scores
from tools.compiling import Ints, kernel

TAKE, DRAW, PLACE = range(3)
LEAST_WORTH, WORTH_RANGE = 2, 5
"""At each turn the mover settles for a row worth some number from 2 to 6."""

_scores = rules.score_table()


def wins(view: ColorettoView, move: str, count: int, seed: int) -> NDArray[np.float64]:
    """The mover's share of the win in each of `count` playouts that begin with this move."""
    position, (verb, _, number) = read(view), move.partition(" ")
    row = position.rows.index(read_row(view, int(number) - 1)) if number else 0
    kind = kind_of(view, view["drawn"]) if view["drawn"] else KINDS
    start, shares = rules.from_position(position), np.zeros(count)
    first = {"take": TAKE, "draw": DRAW, "place": PLACE}[verb]
    _play_out(_scores, start, start.copy(), first, row, kind, seed, shares)
    return shares


@kernel
def _play_out(
    scores: Scores,
    start: Ints,
    state: Ints,
    first: int,
    row: int,
    kind: int,
    seed: int,
    shares: NDArray[np.float64],
) -> None:
    np.random.seed(seed)
    for playout in range(len(shares)):
        rules.copy(start, state)
        if first == TAKE:
            rules.take(state, row, rules.top_card(state))
        elif first == PLACE:
            rules.place(state, kind, row)
        else:
            _draw(scores, state)
        while state[MOVER] != OVER:
            _turn(scores, state)
        mine, winners = rules.score(scores, state, state[HELD + start[MOVER]]), 0
        for seat in range(state[PLAYERS]):
            theirs = rules.score(scores, state, state[HELD + seat])
            if theirs > mine:
                break
            winners += theirs == mine
        else:
            shares[playout] = 1 / winners


@kernel
def _turn(scores: Scores, state: Ints) -> None:
    best, most, can_draw = -1, -99, False
    for row in range(state[OPEN_ROWS]):
        can_draw |= state[ROWS + row] >= ROOM
        cards = state[ROWS + row] % ROOM
        if cards:
            worth = rules.gain(scores, state, state[MOVER], cards)
            if worth > most:
                best, most = row, worth
    if can_draw and most < LEAST_WORTH + int(np.random.random() * WORTH_RANGE):
        _draw(scores, state)
    else:
        rules.take(state, best, rules.top_card(state))


@kernel
def _draw(scores: Scores, state: Ints) -> None:
    """The card goes where it adds most to the mover's gain and least to the keenest rival's."""
    kind, mover, best, most = rules.top_card(state), state[MOVER], -1, -99.0
    for row in range(state[OPEN_ROWS]):
        if state[ROWS + row] >= ROOM:
            cards = state[ROWS + row] % ROOM
            merit = _edge(scores, state, mover, cards + (1 << 4 * kind)) + np.random.random()
            merit -= _edge(scores, state, mover, cards) / 2
            if merit > most:
                best, most = row, merit
    rules.place(state, kind, best)


@kernel
def _edge(scores: Scores, state: Ints, mover: int, cards: int) -> int:
    theirs = 0
    for seat in range(state[PLAYERS]):
        if seat != mover and state[WAITING] >> seat & 1:
            theirs = max(theirs, rules.gain(scores, state, seat, cards))
    return rules.gain(scores, state, mover, cards) - theirs
