"""Gradient descent on the lessons of self-play, through the round nets into the prospect nets."""

from math import prod
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coloretto.bots.search import layout
from game.coloretto.bots.search.layout import POINTS_PER_UNIT, PROSPECT_UNITS, SEATS
from game.coloretto.bots.search.position import JOKER, ROOM
from tools.adam import Adam
from tools.coloretto import evaluator as ev
from tools.coloretto import simulator as sim
from tools.coloretto.evaluator import PLUS, POINTS, SIGNS, WINS, Scratch, Weights, add_prospect
from tools.coloretto.files import ROUND_SHAPES
from tools.compiling import Floats, Ints, kernel


def _traits() -> Floats:
    """Describes each prospect input by thresholds that it shares with its neighbours.

    Learning weights for these, and adding them up, lets a lesson about three reds with five free
    also teach something about three reds with four.
    """
    inputs, steps = np.arange(layout.PROSPECT_INPUTS)[:, None], np.arange(1, 10)
    is_stack, (held, free) = inputs < layout.JOKER_STACK, divmod(inputs, 10)
    is_jokers = (inputs >= layout.JOKER_STACK) & (inputs < layout.STAGE)
    company, stage = divmod(inputs - layout.STAGE, layout.STAGES)
    stages = (inputs >= layout.STAGE) * (stage >= np.arange(layout.STAGES))
    traits = [
        0.5 * np.eye(layout.PROSPECT_INPUTS),
        is_stack * (held >= steps[:6]),
        is_stack * (free >= steps) * 0.3,
        is_stack * (held + free < steps[2:]) * held / 3,
        is_jokers * ((inputs - layout.JOKER_STACK) // 4 >= steps[:3]),
        stages,
        stages * (company == 1) * 0.5,
        stages * (company == 2) * 0.5,
    ]
    return np.hstack(traits).astype(np.float32)


TRAITS = _traits()
KINSHIP = np.hstack([np.eye(8) / 2, np.repeat(np.eye(2), 4, axis=0)]).astype(np.float32)
"""In the same way, each prospect net adds weights of its own to those of its table."""
SHAPES = ((KINSHIP.shape[1], TRAITS.shape[1], PROSPECT_UNITS), *ROUND_SHAPES)
FIRST_SPREADS = (0.08, 0.12, 0.1, 0.02)
WIN_EMPHASIS = 4
AVERAGING = 0.02
"""The weights that play are a running average of those that learn, which evens out the jitter."""


class Batch(NamedTuple):
    """Lessons as a round net meets them. What concerns players is listed by slot."""

    nets: Ints
    rows: Ints
    inputs: Floats
    prospects: Floats
    targets: Floats


class Learner:
    """Holds the weights and improves them with Adam. Self-play uses `playing`."""

    def __init__(self, rng: np.random.Generator, start: Weights | None = None) -> None:
        parts: list[NDArray[Any]] = [
            rng.normal(0, s, prod(shape)) for s, shape in zip(FIRST_SPREADS, SHAPES, strict=True)
        ]
        if start:
            shared = np.tensordot(
                np.linalg.pinv(KINSHIP), np.linalg.pinv(TRAITS) @ start.prospect, 1
            )
            parts = [part.ravel() for part in (shared, *start[1:])]
        self._latest = np.concatenate(parts).astype(np.float32)
        self._average = self._latest.copy()
        self.adam = Adam(self._latest, 0.998, 0.01)
        flat = self._latest, self._average, self.adam.gradient, self.adam.variance
        self._learning, self._playing, self._gradient, self._variance = map(_layers, flat)
        self.playing = _spelt_out(self._playing)

    def study(self, scratch: Scratch, states: Ints, targets: Floats, rate: float) -> None:
        self._find_gradient(scratch, states, targets)
        self.adam.step(rate)
        self._average += AVERAGING * (self._latest - self._average)
        self.playing = _spelt_out(self._playing)

    def _find_gradient(self, scratch: Scratch, states: Ints, targets: Floats) -> None:
        weights = _spelt_out(self._learning)
        batch = _batch(weights, scratch, states, targets)
        groups = [np.flatnonzero(batch.nets == net) for net in range(layout.ROUND_NETS)]
        outputs, units = np.empty((len(states), layout.OUTPUTS), np.float32), []
        for own, first, second, third in zip(groups, *weights[1:], strict=True):
            inputs = batch.inputs[own]
            low = np.maximum(inputs @ first, 0)
            high = np.maximum(low @ second[:-1] + second[-1], 0)
            outputs[own] = high @ third[:-1] + third[-1]
            units.append((inputs, low, high))

        errors = _output_errors(outputs, states[:, sim.PLAYERS], batch)
        input_errors = np.empty_like(batch.inputs)
        for net, (own, (inputs, low, high)) in enumerate(zip(groups, units, strict=True)):
            first, second, third = (layer[net] for layer in weights[1:])
            error = errors[own]
            high_error = (error @ third[:-1].T) * (high > 0)
            low_error = (high_error @ second[:-1].T) * (low > 0)
            input_errors[own] = low_error @ first.T
            self._gradient.first[net] = inputs.T @ low_error
            self._gradient.second[net, :-1] = low.T @ high_error
            self._gradient.second[net, -1] = high_error.sum(axis=0)
            self._gradient.third[net, :-1] = high.T @ error
            self._gradient.third[net, -1] = error.sum(axis=0)

        blame = np.zeros_like(weights.prospect)
        _blame_prospects(weights, scratch, states, batch.rows, errors, input_errors, blame)
        self._gradient.prospect[:] = np.tensordot(KINSHIP.T, TRAITS.T @ blame, 1)

    def learned(self) -> Weights:
        """The weights that play. Those that never learned are zeros, which compress away."""
        rounds = zip(self.playing[1:], self._variance[1:], strict=True)
        return Weights(self.playing.prospect, *(own * (spread > 1e-16) for own, spread in rounds))


def _batch(weights: Weights, scratch: Scratch, states: Ints, targets: Floats) -> Batch:
    batch = Batch(
        nets=np.zeros(len(states), np.int64),
        rows=np.zeros((len(states), SEATS), np.int64),
        inputs=np.zeros((len(states), layout.INPUTS), np.float32),
        prospects=np.zeros((len(states), SEATS), np.float32),
        targets=np.zeros_like(targets),
    )
    _describe(weights, scratch, states, targets, batch)
    return batch


def _spelt_out(weights: Weights) -> Weights:
    return weights._replace(prospect=TRAITS @ np.tensordot(KINSHIP, weights.prospect, 1))


def _layers(flat: Floats) -> Weights:
    parts = np.split(flat, np.cumsum([prod(shape) for shape in SHAPES[:-1]]))
    return Weights(*(part.reshape(shape) for part, shape in zip(parts, SHAPES, strict=True)))


@kernel
def _describe(
    weights: Weights, scratch: Scratch, states: Ints, targets: Floats, batch: Batch
) -> None:
    for lesson in range(len(states)):
        state, inputs = states[lesson], batch.inputs[lesson]
        ev.describe_players(weights, scratch, state)
        ev.describe_cards_to_come(weights, scratch, state)
        ev.describe_rows(weights, scratch, state)
        batch.nets[lesson] = scratch.facts[ev.ROUND_NET]
        for index in range(len(inputs)):
            inputs[index] = scratch.inputs[index]
        for turn in range(state[sim.OPEN_ROWS]):
            batch.rows[lesson, turn] = scratch.ordered_rows[turn] % ROOM
        for slot in range(state[sim.PLAYERS]):
            batch.prospects[lesson, slot] = scratch.prospects[slot]
            batch.targets[lesson, WINS + slot] = targets[lesson, WINS + scratch.seats[slot]]
            batch.targets[lesson, POINTS + slot] = targets[lesson, POINTS + scratch.seats[slot]]


def _output_errors(outputs: Floats, players: Ints, batch: Batch) -> Floats:
    """The gradient of the leads' squared error plus the chances' cross-entropy."""
    outputs, targets = outputs.T.copy(), batch.targets.T.copy()  # by slot, which sums faster
    seated = np.arange(SEATS)[:, None] < players

    def centred(values: NDArray[Any]) -> NDArray[Any]:
        mean = (values * seated).sum(axis=0) / players.astype(np.float32)
        leads: NDArray[Any] = (values - mean) * seated
        return leads

    leads = centred(batch.prospects.T / POINTS_PER_UNIT + outputs[layout.POINTS :][:SEATS])
    miss = leads - centred(targets[POINTS:][:SEATS] / POINTS_PER_UNIT)
    sharpness = np.exp(np.minimum(outputs[layout.SHARPNESS], layout.SHARPEST))
    logits = np.where(seated, sharpness * leads + outputs[layout.EDGE :][:SEATS], -1e4)
    odds = np.exp(np.maximum(logits - logits.max(axis=0), -20)) * seated
    surprise = WIN_EMPHASIS * centred(odds / odds.sum(axis=0) - targets[WINS:][:SEATS])
    blunt = sharpness * (surprise * leads).sum(axis=0)
    blunt[(outputs[layout.SHARPNESS] > layout.SHARPEST) & (blunt < 0)] = 0
    errors: Floats = np.vstack([miss + sharpness * surprise, surprise, blunt]).T.clip(-4, 4)
    return np.ascontiguousarray(errors)


@kernel
def _blame_prospects(
    weights: Weights,
    scratch: Scratch,
    states: Ints,
    rows: Ints,
    errors: Floats,
    input_errors: Floats,
    gradient: Floats,
) -> None:
    """Pass the errors back along every input but the cards to come, which are many and slight."""
    for lesson in range(len(states)):
        state, blame = states[lesson], input_errors[lesson]
        if state[sim.UNTIL_LAST] < 0:
            continue
        ev.describe_players(weights, scratch, state)
        players, mean_lead = state[sim.PLAYERS], 0.0
        for slot in range(players):
            mean_lead += blame[layout.LEAD + slot] / players
        for slot in range(players):
            damped = blame[layout.LEAD + slot] - mean_lead + blame[layout.GROWTH + slot]
            error = errors[lesson, layout.POINTS + slot] + damped / layout.LEAD_DAMPING
            for turn in range(state[sim.OPEN_ROWS] if slot < scratch.facts[ev.WAITING] else 0):
                if rows[lesson, turn]:
                    share = blame[layout.ROW + layout.ROW_INPUTS * turn + layout.ROW_GAIN + slot]
                    _blame(weights, scratch, state, slot, rows[lesson, turn], share, gradient)
                    error -= share
            _blame(weights, scratch, state, slot, 0, error, gradient)


@kernel
def _blame(
    weights: Weights,
    scratch: Scratch,
    state: Ints,
    slot: int,
    cards: int,
    error: float,
    gradient: Floats,
) -> None:
    ev.prospect(weights, scratch, state, slot, cards)
    units, share = scratch.first[:PROSPECT_UNITS], np.float32(error / POINTS_PER_UNIT)
    for unit in range(len(units)):
        units[unit] = share * SIGNS[unit] if units[unit] > 0 else np.float32(0)
    held, free = state[sim.HELD + scratch.seats[slot]] + cards, scratch.facts[ev.FREE] - cards
    net = gradient[scratch.facts[ev.PROSPECT_NET]]
    add_prospect(net[scratch.stages[slot]], units, PLUS, 1)
    add_prospect(net[ev.stack_input(held, free, JOKER)], units, PLUS, 1)
    for colour in range(state[sim.COLOURS]):
        add_prospect(net[ev.stack_input(held, free, colour)], units, PLUS, 1)
