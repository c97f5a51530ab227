"""Positions from a net's own matches, each with what a short search makes of it. Compiled."""

from typing import Any

import numpy as np

from game.scarpe.bots.search.kinds import OUTFIT
from game.scarpe.cards import CHARACTERS, DECK_SIZE
from game.scarpe.coach.foresight import layout
from game.scarpe.coach.foresight.layout import (
    CLOCK,
    KIND,
    MOST_CARDS,
    POINT,
    RACE,
    UNITS,
    kind_state,
    race_state,
)
from game.scarpe.rules import TABLE_CARDS
from tools.coach.solver import (
    LATER_TWINS,
    MATCHED,
    PIECES,
    Position,
    claims,
    gain_bound,
    step,
    union,
)
from tools.compiling import compiled, inline_plain_python, inlined, kernel, lowest, row_summer, size

inline_plain_python(layout)

MOST_INPUTS = 192
"""In one position, after a first number that says where they end."""
FEWEST_CARDS, SOLVED_CARDS, DEPTH, BRANCHES = 8, 13, 3, 4
HAND = (DECK_SIZE - TABLE_CARDS) // 2
FIRST_PIECE_SET = layout.PIECE_SETS[0]
BEYOND = 99.0
_sum_rows = row_summer(UNITS)


@kernel
def read(deck: Any, position: Position, inputs: Any) -> None:
    """Lists the inputs that apply, as `Net.value` finds them."""
    unions, row_of, kind_of, cards_of = deck
    hand, other, table, mine, theirs = position
    by_me, by_them = union(unions, MATCHED, hand), union(unions, MATCHED, other)
    by_table = union(unions, MATCHED, table)
    table &= by_me | by_them
    live = table | (hand | other) & (by_me | by_them | by_table)
    gone = ~union(unions, PIECES, live)
    mine, theirs = mine & claims(mine, mine & gone), theirs & claims(theirs, theirs & gone)
    my_reach = union(unions, PIECES, hand | table & by_me)
    their_reach = union(unions, PIECES, other | table & by_them)
    inputs[1] = row_of[CLOCK, 0, size(hand | other)]
    inputs[2] = row_of[CLOCK, 1, (hand & by_table > 0) + 2 * (other & by_table > 0)]
    count = 3
    sets = (
        hand & by_table, other & by_table, hand & ~by_them, other & ~by_me,
        table & ~by_them, table & ~by_me, hand & ~live, other & ~live,
        mine, theirs, mine & ~my_reach, theirs & ~their_reach,
        mine & ~their_reach, theirs & ~my_reach,
    )  # fmt: skip
    for group, bits in enumerate(sets):
        while bits:
            thing = kind_of[lowest(bits)] if group < FIRST_PIECE_SET else lowest(bits)
            inputs[count], bits = row_of[group, thing, 0], bits & bits - 1
            count += 1
    for kind, cards in enumerate(cards_of):
        state = kind_state(size(hand & cards), size(other & cards), size(table & cards))
        if state:
            inputs[count] = row_of[KIND, kind, state]
            count += 1
    for character in range(CHARACTERS):
        outfit = (1 << OUTFIT) - 1 << OUTFIT * character
        state = race_state(size(mine & outfit), size(theirs & outfit))
        inputs[count + character] = row_of[RACE, character, state]
    inputs[0] = count + CHARACTERS


@kernel
def answer(weights: Any, inputs: Any, units: Any) -> float:
    """Leaves each unit's sum in `units`."""
    _sum_rows(units, weights, inputs[1 : inputs[0]])
    total = 0
    for unit in range(UNITS):
        total += max(units[unit], 0) * (1 - 2 * (unit & 1))
    return total / POINT


@inlined
def _moves(unions: Any, position: Position) -> int:
    cards = position[0] & ~union(unions, LATER_TWINS, position[0])
    return cards & union(unions, MATCHED, position[2]) or cards


@kernel
def _search(deck: Any, net: Any, position: Position, depth: int, low: float, high: float) -> float:
    """Alpha-beta over the few moves that look best. Leaves the best card in `glances`."""
    weights, inputs, units, glances = net
    if not position[0]:
        return 0.0
    ply = size(position[0] | position[1])
    rest = cards = _moves(deck[0], position)
    is_forced = size(cards) == 1
    while rest:
        gain, after = step(deck[0], position, rest & -rest)
        read(deck, after, inputs)
        glances[ply, lowest(rest)] = gain - answer(weights, inputs, units)
        rest &= rest - 1
    best = -BEYOND
    for _ in range(min(size(cards), BRANCHES)):
        card, rest = lowest(cards), cards
        while rest:
            card = lowest(rest) if glances[ply, lowest(rest)] > glances[ply, card] else card
            rest &= rest - 1
        cards ^= 1 << card
        value = glances[ply, card]
        if depth > 1 or is_forced:
            gain, after = step(deck[0], position, 1 << card)
            left, floor = depth - (not is_forced), max(low, best)
            value = gain - _search(deck, net, after, left, gain - high, gain - floor)
        if value > best:
            best, glances[ply, DECK_SIZE] = value, card
        if best >= high:
            break
    return best


@compiled
def _solved(memory: Any, position: Position) -> float:
    (unions, known, notes), (hand, other, table, mine, theirs) = memory, position
    low, high, guess = -BEYOND, BEYOND, 0
    while low < high:
        target = guess + (guess == low)
        guess = gain_bound(unions, known, notes, hand, other, table, mine, theirs, target)
        low, high = (guess, high) if guess >= target else (low, guess)
    return guess


@compiled
def play(deck: Any, memory: Any, weights: Any, inputs: Any, values: Any, rng: Any) -> None:
    """Fills `inputs` and `values`. A search meets bad moves too, so each match has its whims."""
    glances = np.zeros((DECK_SIZE, DECK_SIZE + 1))
    net = weights, np.zeros(MOST_INPUTS, np.int16), np.zeros(UNITS, np.int16), glances
    position, whims, pieces = (0, 0, 0, 0, 0), 0.0, (1 << OUTFIT * CHARACTERS) - 1
    lesson = 0
    while lesson < len(values):
        if size(position[0] | position[1]) < FEWEST_CARDS:
            cards, whims = 1 << rng.permutation(DECK_SIZE), rng.random()
            hand, other = cards[:HAND].sum(), cards[HAND : 2 * HAND].sum()
            position = hand, other, cards[2 * HAND :].sum(), pieces, pieces
        left = size(position[0] | position[1])
        if left <= MOST_CARDS:
            depth = DEPTH if left > SOLVED_CARDS else 1
            value = _search(deck, net, position, depth, -BEYOND, BEYOND)
            read(deck, position, inputs[lesson])
            values[lesson] = value if left > SOLVED_CARDS else _solved(memory, position)
            lesson += 1
        card = int(glances[left, DECK_SIZE])
        if rng.random() < whims or left > MOST_CARDS:
            moves = _moves(deck[0], position)
            for _ in range(rng.integers(0, size(moves))):
                moves &= moves - 1
            card = lowest(moves)
        position = step(deck[0], position, 1 << card)[1]
