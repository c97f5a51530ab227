"""The evaluator in floating point, for self-play. The bots' own is its twin in integers."""

from math import exp
from typing import NamedTuple

import numpy as np

from game.coloretto.bots.casual import WORTH_TAKING
from game.coloretto.bots.search import layout
from game.coloretto.bots.search.layout import (
    FIRST_UNITS,
    OUTPUTS,
    POINTS_PER_UNIT,
    PROSPECT_UNITS,
    SEATS,
    SECOND_UNITS,
)
from game.coloretto.bots.search.position import GOLDEN_CARD, JOKER, KINDS, PLUS2, ROOM
from game.coloretto.scoring import FULL_STACK
from tools.coloretto import simulator as sim
from tools.compiling import Floats, Ints, kernel, row_adder

prospect_net = kernel(layout.prospect_net)
round_net = kernel(layout.round_net)
company = kernel(layout.company)
stage = kernel(layout.stage)
clock = kernel(layout.clock)
add_prospect, add_first = row_adder(PROSPECT_UNITS), row_adder(FIRST_UNITS)
add_second, add_third = row_adder(SECOND_UNITS), row_adder(OUTPUTS)
PLUS, MINUS = np.ones(1, np.float32), -np.ones(1, np.float32)
SIGNS = np.repeat(np.array([1, -1], np.float32), PROSPECT_UNITS // 2)

WINS, POINTS, OUTLOOK_SIZE = 0, SEATS, 2 * SEATS
"""An outlook is each seat's chance of winning, then each seat's expected final score."""
WAITING, FREE, PROSPECT_NET, ROUND_NET = range(4)


class Weights(NamedTuple):
    """Indexed by net, input and unit. The last input of `second` and `third` is the bias."""

    prospect: Floats
    first: Floats
    second: Floats
    third: Floats


class Scratch(NamedTuple):
    """Working memory. `survey` fills what only a take can change, and `judge` the rest."""

    scores: sim.Scores
    facts: Ints
    seats: Ints
    stages: Ints
    prospects: Floats
    prospect_sums: Floats
    card_gains: Floats
    known_rows: Ints
    row_gains: Floats
    row_points: Floats
    ordered_rows: Ints
    inputs: Floats
    surveyed: Floats
    first: Floats
    second: Floats
    outputs: Floats


def new_scratch(scores: sim.Scores) -> Scratch:
    def floats(*shape: int) -> Floats:
        return np.zeros(shape, np.float32)

    return Scratch(
        scores=scores,
        facts=np.zeros(4, np.int64),
        seats=np.zeros(SEATS, np.int64),
        stages=np.zeros(SEATS, np.int64),
        prospects=floats(SEATS),
        prospect_sums=floats(SEATS, PROSPECT_UNITS),
        card_gains=floats(SEATS, KINDS),
        known_rows=np.zeros(SEATS, np.int64),
        row_gains=floats(SEATS, SEATS),
        row_points=floats(SEATS, SEATS),
        ordered_rows=np.zeros(SEATS, np.int64),
        inputs=floats(layout.INPUTS),
        surveyed=floats(FIRST_UNITS),
        first=floats(FIRST_UNITS),
        second=floats(SECOND_UNITS),
        outputs=floats(OUTPUTS),
    )


@kernel
def stack_input(held: int, free: int, kind: int) -> int:
    """The prospect net's input for a colour, or for the jokers."""
    if kind == JOKER:
        return layout.JOKER_STACK + 4 * sim.jokers(held) + sim.jokers(free)
    return layout.STACK + 10 * min(sim.count(held, kind), FULL_STACK) + sim.count(free, kind)


@kernel
def survey(weights: Weights, scratch: Scratch, state: Ints) -> None:
    describe_players(weights, scratch, state)
    describe_cards_to_come(weights, scratch, state)
    scratch.surveyed[:] = 0
    add_first(
        scratch.surveyed, weights.first[scratch.facts[ROUND_NET]], scratch.inputs, layout.CLOCK
    )


@kernel
def judge(weights: Weights, scratch: Scratch, state: Ints, outlook: Floats) -> None:
    """The outlook of the surveyed position, or of one that differs in where its cards lie."""
    net, first, second, outputs = (
        scratch.facts[ROUND_NET],
        scratch.first,
        scratch.second,
        scratch.outputs,
    )
    describe_rows(weights, scratch, state)
    now = layout.CLOCK + clock(state[sim.UNTIL_LAST])
    first[:] = second[:] = outputs[:] = 0
    add_first(first, scratch.surveyed, PLUS, 1)
    add_first(first, weights.first[net, now], PLUS, 1)
    row_inputs = layout.ROW_INPUTS * state[sim.OPEN_ROWS]
    add_first(first, weights.first[net, layout.ROW :], scratch.inputs[layout.ROW :], row_inputs)
    _rectify(first)
    add_second(second, weights.second[net], first, FIRST_UNITS)
    add_second(second, weights.second[net, FIRST_UNITS], PLUS, 1)
    _rectify(second)
    add_third(outputs, weights.third[net], second, SECOND_UNITS)
    add_third(outputs, weights.third[net, SECOND_UNITS], PLUS, 1)

    sharpness = exp(min(outputs[layout.SHARPNESS], layout.SHARPEST)) / POINTS_PER_UNIT
    outlook[:] = 0
    players, top, total = state[sim.PLAYERS], -1e9, 0.0
    for slot in range(players):
        seat = scratch.seats[slot]
        points = scratch.prospects[slot] + POINTS_PER_UNIT * outputs[layout.POINTS + slot]
        outlook[POINTS + seat] = points
        outlook[WINS + seat] = sharpness * points + outputs[layout.EDGE + slot]
        top = max(top, outlook[WINS + seat])
    for seat in range(players):
        outlook[WINS + seat] = exp(max(outlook[WINS + seat] - top, -20.0))
        total += outlook[WINS + seat]
    for seat in range(players):
        outlook[WINS + seat] /= total


@kernel
def evaluate(weights: Weights, scratch: Scratch, state: Ints, outlook: Floats) -> None:
    if state[sim.MOVER] != sim.OVER:
        survey(weights, scratch, state)
        judge(weights, scratch, state, outlook)
        return
    outlook[:] = 0
    players, top, winners = state[sim.PLAYERS], -1e9, 0
    for seat in range(players):
        outlook[POINTS + seat] = sim.score(scratch.scores, state, state[sim.HELD + seat])
        top = max(top, outlook[POINTS + seat])
    for seat in range(players):
        winners += outlook[POINTS + seat] == top
    for seat in range(players):
        outlook[WINS + seat] = (outlook[POINTS + seat] == top) / winners


@kernel
def _seat_slots(state: Ints, seats: Ints) -> int:
    """List the seats in the round and then those who are out, and count the former."""
    slot = waiting = 0
    for in_round in (1, 0):
        for step in range(state[sim.PLAYERS]):
            seat = (state[sim.MOVER] + step) % state[sim.PLAYERS]
            if state[sim.WAITING] >> seat & 1 == in_round:
                seats[slot] = seat
                slot += 1
                waiting += in_round
    return waiting


@kernel
def describe_players(weights: Weights, scratch: Scratch, state: Ints) -> None:
    players, facts = state[sim.PLAYERS], scratch.facts
    waiting = _seat_slots(state, scratch.seats)
    in_rows = 0
    for row in range(state[sim.OPEN_ROWS]):
        in_rows += state[sim.ROWS + row] % ROOM
        scratch.known_rows[row] = -1
    facts[WAITING], facts[FREE] = waiting, state[sim.PILE] + in_rows
    facts[PROSPECT_NET] = prospect_net(players, state[sim.HARD])
    facts[ROUND_NET] = round_net(players, waiting, state[sim.OPEN_ROWS])
    scratch.inputs[:] = 0
    scratch.inputs[layout.PLAYERS + players - 2] = 1
    scratch.inputs[layout.HARD] = state[sim.HARD]
    now, hasty_players = layout.STAGE + stage(state[sim.UNTIL_LAST], sim.size(in_rows), waiting), 0
    for seat in range(players):
        hasty_players += sim.is_hasty(state, seat)
    for slot in range(players):
        hasty = scratch.inputs[layout.HASTY + slot] = sim.is_hasty(state, scratch.seats[slot])
        scratch.stages[slot] = now + layout.STAGES * company(players, hasty_players, hasty)
    _describe_collections(weights, scratch, state)


@kernel
def _describe_collections(weights: Weights, scratch: Scratch, state: Ints) -> None:
    net, free = weights.prospect[scratch.facts[PROSPECT_NET]], scratch.facts[FREE]
    players, unit_size = state[sim.PLAYERS], POINTS_PER_UNIT * layout.LEAD_DAMPING
    mean = 0.0
    for slot in range(players):
        held, sums = state[sim.HELD + scratch.seats[slot]], scratch.prospect_sums[slot]
        sums[:] = 0
        add_prospect(sums, net[scratch.stages[slot]], PLUS, 1)
        add_prospect(sums, net[stack_input(held, free, JOKER)], PLUS, 1)
        for colour in range(state[sim.COLOURS]):
            add_prospect(sums, net[stack_input(held, free, colour)], PLUS, 1)
        expected = scratch.prospects[slot] = prospect(weights, scratch, state, slot, 0)
        scratch.inputs[layout.GROWTH + slot] = expected - sim.score(scratch.scores, state, held)
        mean += expected / players
    for slot in range(players):
        scratch.inputs[layout.LEAD + slot] = (scratch.prospects[slot] - mean) / unit_size
        scratch.inputs[layout.GROWTH + slot] /= unit_size


@kernel
def describe_cards_to_come(weights: Weights, scratch: Scratch, state: Ints) -> None:
    inputs, gains, free = scratch.inputs, scratch.card_gains, scratch.facts[FREE]
    cards = sim.size(free)
    for kind in range(JOKER + 1):
        share = (sim.jokers(free) if kind == JOKER else sim.count(free, kind)) / cards
        if not share:
            continue
        card = GOLDEN_CARD if kind == JOKER and not sim.count(free, JOKER) else 1 << 4 * kind
        pair = layout.DISAGREEMENT
        for slot in range(scratch.facts[WAITING]):
            gain = gains[slot, kind] = _gain(weights, scratch, state, slot, card)
            inputs[layout.CARD_MEAN + slot] += share * gain
            inputs[layout.CARD_UPSIDE + slot] += share * max(gain, 0)
            if kind < PLUS2:
                inputs[layout.CARD_BEST + slot] = max(inputs[layout.CARD_BEST + slot], gain)
            for other in range(slot):
                inputs[pair] += share * abs(gain - gains[other, kind])
                pair += 1


@kernel
def describe_rows(weights: Weights, scratch: Scratch, state: Ints) -> None:
    """The rows come in the order they would go in if everyone now took their favourite."""
    rows, waiting, gains = state[sim.OPEN_ROWS], scratch.facts[WAITING], scratch.row_gains
    scratch.inputs[layout.CLOCK :] = 0
    scratch.inputs[layout.CLOCK + clock(state[sim.UNTIL_LAST])] = 1
    for row in range(rows):
        cards = state[sim.ROWS + row] % ROOM
        if scratch.known_rows[row] != cards:
            scratch.known_rows[row] = cards
            for slot in range(waiting):
                gains[row, slot] = _gain(weights, scratch, state, slot, cards) if cards else 0
                seat, points = scratch.seats[slot], 0
                if sim.is_hasty(state, seat):
                    points = sim.gain(scratch.scores, state, seat, cards)
                scratch.row_points[row, slot] = points
    gone = 0
    for turn in range(rows):
        slot, pick, best = min(turn, waiting - 1), 0, (-1e9, 0)
        for row in range(rows):
            liking = (np.float64(gains[row, slot]), state[sim.ROWS + row])
            if not gone >> row & 1 and liking > best:
                pick, best = row, liking
        gone += 1 << pick
        start, row = layout.ROW + layout.ROW_INPUTS * turn, state[sim.ROWS + pick]
        scratch.ordered_rows[turn] = row
        for slot in range(waiting):
            scratch.inputs[start + layout.ROW_GAIN + slot] = gains[pick, slot]
            points = scratch.row_points[pick, slot]
            scratch.inputs[start + layout.ROW_POINTS + slot] = points / POINTS_PER_UNIT
            scratch.inputs[start + layout.ROW_TEMPTS + slot] = points >= WORTH_TAKING
        scratch.inputs[start + layout.ROW_ROOM + row // ROOM] = 1
        scratch.inputs[start + layout.ROW_EMPTY] = row % ROOM == 0
        scratch.inputs[start + layout.ROW_GOLDEN] = row & GOLDEN_CARD != 0


@kernel
def _gain(weights: Weights, scratch: Scratch, state: Ints, slot: int, cards: int) -> float:
    gain: float = prospect(weights, scratch, state, slot, cards) - scratch.prospects[slot]
    return gain / POINTS_PER_UNIT


@kernel
def prospect(weights: Weights, scratch: Scratch, state: Ints, slot: int, cards: int) -> float:
    """The final score to expect from ending this round with these cards added.

    The net's units are left in `scratch.first`.
    """
    held, free = state[sim.HELD + scratch.seats[slot]], scratch.facts[FREE]
    points = np.float32(sim.score(scratch.scores, state, held + cards))
    if state[sim.UNTIL_LAST] < 0:
        return float(points)
    net, sums = weights.prospect[scratch.facts[PROSPECT_NET]], scratch.first[:PROSPECT_UNITS]
    sums[:] = 0
    add_prospect(sums, scratch.prospect_sums[slot], PLUS, 1)
    for kind in range(JOKER + 1):
        if kind != PLUS2 and (sim.jokers(cards) if kind == JOKER else sim.count(cards, kind)):
            add_prospect(sums, net[stack_input(held, free, kind)], MINUS, 1)
            add_prospect(sums, net[stack_input(held + cards, free - cards, kind)], PLUS, 1)
    for unit in range(PROSPECT_UNITS):
        points += SIGNS[unit] * max(sums[unit], np.float32(0))
    return float(points)


@kernel
def _rectify(units: Floats) -> None:
    for unit in range(len(units)):
        units[unit] = max(units[unit], np.float32(0))
