"""Matches of the evaluator against itself, written down as lessons for it.

Every turn looks one move ahead, over every card that could be drawn. A position's target is
that look-ahead plus a fading share of the later look-aheads' corrections: TD(lambda) with the
luck of the draw taken out, which needs far fewer matches than learning from results.
"""

from typing import NamedTuple

import numpy as np

from game.coloretto.bots.casual import WORTH_TAKING
from game.coloretto.bots.search.layout import POINT_WORTH, SEATS
from game.coloretto.bots.search.position import GOLDEN_CARD, KINDS, ROOM
from tools.coloretto import evaluator as ev
from tools.coloretto import simulator as sim
from tools.coloretto.evaluator import OUTLOOK_SIZE, POINTS, WINS, Scratch, Weights
from tools.compiling import Floats, Ints, kernel

LONGEST_MATCH = 160
DRAW = SEATS
"""A move is this, or the row to take."""


class Lessons(NamedTuple):
    """The latest positions played, in a ring, each with the outlook it should have been given."""

    states: Ints
    targets: Floats


class Notes(NamedTuple):
    """Working memory for one match."""

    child: Ints
    outlook: Floats
    moves: Floats
    placings: Floats
    best_rows: Ints
    judged: Floats


def new_lessons(size: int) -> Lessons:
    states = np.zeros((size, sim.STATE_SIZE), np.int64)
    return Lessons(states, np.zeros((size, OUTLOOK_SIZE), np.float32))


def new_notes() -> Notes:
    return Notes(
        child=np.zeros(sim.STATE_SIZE, np.int64),
        outlook=np.zeros(OUTLOOK_SIZE, np.float32),
        moves=np.zeros((DRAW + 1, OUTLOOK_SIZE), np.float32),
        placings=np.zeros((KINDS, OUTLOOK_SIZE), np.float32),
        best_rows=np.zeros(KINDS, np.int64),
        judged=np.zeros((LONGEST_MATCH, OUTLOOK_SIZE), np.float32),
    )


@kernel
def seed(number: int) -> None:
    np.random.seed(number)


@kernel
def play(
    weights: Weights,
    scratch: Scratch,
    notes: Notes,
    state: Ints,
    slips: Floats,
    lessons: Lessons,
    written: int,
    horizon: float,
) -> int:
    """Play a match out, each seat moving at random as often as `slips` says. Counts its turns."""
    turns, ring = 0, len(lessons.states)
    while state[sim.MOVER] != sim.OVER:
        ev.evaluate(weights, scratch, state, notes.judged[turns])
        if sim.is_hasty(state, state[sim.MOVER]):
            move = hasty_move(weights, scratch, notes, state)
        else:
            move = look_ahead(weights, scratch, notes, state)
        entry = (written + turns) % ring
        sim.copy(state, lessons.states[entry])
        lessons.targets[entry] = 0
        _add(lessons.targets[entry], notes.moves[move], 1.0)

        card = sim.top_card(state)
        best = (move, notes.best_rows[card] if move == DRAW else move)
        move, row = _any_move(state) if np.random.random() < slips[state[sim.MOVER]] else best
        if move == DRAW:
            sim.place(state, card, row)
        else:
            sim.take(state, row, card)
        turns += 1

    for turn in range(turns - 2, -1, -1):
        target = lessons.targets[(written + turn) % ring]
        _add(target, lessons.targets[(written + turn + 1) % ring], 1 - 1 / horizon)
        _add(target, notes.judged[turn + 1], 1 / horizon - 1)
    return turns


@kernel
def look_ahead(weights: Weights, scratch: Scratch, notes: Notes, state: Ints) -> int:
    """The best move. Its outlook is left in `notes.moves`, and each card's row in `best_rows`."""
    notes.moves[:] = 0
    best, best_worth = DRAW, -1e9
    if _weigh_draw(weights, scratch, notes, state):
        best_worth = _worth(notes.moves[DRAW], state)
    for row in range(state[sim.OPEN_ROWS]):
        if state[sim.ROWS + row] % ROOM:
            _weigh_take(weights, scratch, notes, state, row)
            worth = _worth(notes.moves[row], state)
            if worth > best_worth:
                best, best_worth = row, worth
    return best


@kernel
def hasty_move(weights: Weights, scratch: Scratch, notes: Notes, state: Ints) -> int:
    """Like `look_ahead`, for a player who goes for the points of the moment."""
    notes.moves[:] = 0
    best, most, room = DRAW, -99, False
    for row in range(state[sim.OPEN_ROWS]):
        cards = state[sim.ROWS + row] % ROOM
        room |= state[sim.ROWS + row] >= ROOM
        points = sim.gain(scratch.scores, state, state[sim.MOVER], cards)
        if cards and points > most:
            best, most = row, points
    if most >= WORTH_TAKING or not room:
        _weigh_take(weights, scratch, notes, state, best)
        return best
    surveyed = False
    for kind in range(KINDS):
        if sim.count(state[sim.PILE], kind):
            notes.best_rows[kind] = _hasty_row(scratch.scores, state, kind)
            _weigh_placing(weights, scratch, notes, state, kind, notes.best_rows[kind], surveyed)
            _add(notes.moves[DRAW], notes.outlook, _odds(state, kind))
            surveyed = True
    return DRAW


@kernel
def _hasty_row(scores: sim.Scores, state: Ints, kind: int) -> int:
    mover, best, most = state[sim.MOVER], 0, -999
    for row in range(state[sim.OPEN_ROWS]):
        if state[sim.ROWS + row] >= ROOM:
            cards, theirs = state[sim.ROWS + row] % ROOM + (1 << 4 * kind), -99
            for seat in range(state[sim.PLAYERS]):
                if seat != mover and state[sim.WAITING] >> seat & 1:
                    theirs = max(theirs, sim.gain(scores, state, seat, cards))
            advantage = sim.gain(scores, state, mover, cards) - theirs
            if advantage > most:
                best, most = row, advantage
    return best


@kernel
def _weigh_placing(
    weights: Weights,
    scratch: Scratch,
    notes: Notes,
    state: Ints,
    kind: int,
    row: int,
    surveyed: bool,
) -> None:
    sim.copy(state, notes.child)
    sim.place(notes.child, kind, row)
    if not surveyed:
        ev.survey(weights, scratch, notes.child)
    ev.judge(weights, scratch, notes.child, notes.outlook)


@kernel
def _weigh_draw(weights: Weights, scratch: Scratch, notes: Notes, state: Ints) -> bool:
    """Says whether a draw is legal."""
    surveyed = False
    for row in range(state[sim.OPEN_ROWS]):
        if state[sim.ROWS + row] < ROOM or _repeats_a_row(state, row):
            continue
        first_row = not surveyed
        for kind in range(KINDS):
            if not sim.count(state[sim.PILE], kind):
                continue
            _weigh_placing(weights, scratch, notes, state, kind, row, surveyed)
            surveyed = True
            if first_row or _worth(notes.outlook, state) > _worth(notes.placings[kind], state):
                notes.best_rows[kind] = row
                notes.placings[kind] = 0
                _add(notes.placings[kind], notes.outlook, 1.0)
    for kind in range(KINDS):
        _add(notes.moves[DRAW], notes.placings[kind], _odds(state, kind))
    return surveyed


@kernel
def _weigh_take(weights: Weights, scratch: Scratch, notes: Notes, state: Ints, row: int) -> None:
    golden = state[sim.ROWS + row] & GOLDEN_CARD
    for extra in range(KINDS if golden else 1):
        odds = _odds(state, extra) if golden else 1.0
        if odds > 0:
            sim.copy(state, notes.child)
            sim.take(notes.child, row, extra)
            ev.evaluate(weights, scratch, notes.child, notes.outlook)
            _add(notes.moves[row], notes.outlook, odds)


@kernel
def _repeats_a_row(state: Ints, row: int) -> bool:
    twins = 0
    for earlier in range(row):
        twins += state[sim.ROWS + earlier] == state[sim.ROWS + row]
    return twins > 0


@kernel
def _any_move(state: Ints) -> tuple[int, int]:
    """A random move and its row, likelier to take a row the fuller it is."""
    row = int(np.random.random() * state[sim.OPEN_ROWS])
    cards, room = sim.size(state[sim.ROWS + row]), state[sim.ROWS + row] // ROOM
    return (row if np.random.random() * (cards + 2 * room) < cards else DRAW), row


@kernel
def _odds(state: Ints, kind: int) -> float:
    return sim.count(state[sim.PILE], kind) / max(sim.size(state[sim.PILE]), 1)


@kernel
def _worth(outlook: Floats, state: Ints) -> float:
    mover, players, total = state[sim.MOVER], state[sim.PLAYERS], 0.0
    for seat in range(players):
        total += outlook[POINTS + seat]
    lead = (players * outlook[POINTS + mover] - total) / (players - 1)
    return float(outlook[WINS + mover] + POINT_WORTH * lead)


@kernel
def _add(total: Floats, outlook: Floats, share: float) -> None:
    for index in range(OUTLOOK_SIZE):
        total[index] += share * outlook[index]
