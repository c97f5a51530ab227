"""Between the trainer's weights and the files that ship."""

from math import prod
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.coloretto.bots import master, search
from game.coloretto.bots.search import layout
from tools.coloretto.evaluator import Weights

EXPERT = Path(search.__file__).with_name("weights.bin")
MASTER = Path(master.__file__).with_name("changes.bin")
PROSPECT_SHAPE = (layout.PROSPECT_NETS, layout.PROSPECT_INPUTS, layout.PROSPECT_UNITS)
ROUND_SHAPES = (
    (layout.ROUND_NETS, layout.INPUTS, layout.FIRST_UNITS),
    (layout.ROUND_NETS, layout.FIRST_UNITS + 1, layout.SECOND_UNITS),
    (layout.ROUND_NETS, layout.SECOND_UNITS + 1, layout.OUTPUTS),
)


def shipped(as_master: bool = False) -> Weights:
    numbers = np.fromfile(EXPERT, "<i2").astype(np.float32)
    if as_master:
        numbers += layout.CHANGE_STEP * np.fromfile(MASTER, "<i2")
    prospect, rounds = np.split(numbers, [prod(PROSPECT_SHAPE)])
    prospect /= layout.PROSPECT_SCALE
    rounds /= layout.ROUND_SCALE
    ends = np.cumsum([prod(shape[1:]) for shape in ROUND_SHAPES[:-1]])
    layers = np.split(rounds.reshape(layout.ROUND_NETS, -1), ends, axis=1)
    return Weights(
        prospect.reshape(PROSPECT_SHAPE),
        *(layer.reshape(shape).copy() for layer, shape in zip(layers, ROUND_SHAPES, strict=True)),
    )


def expert_file(weights: Weights) -> bytes:
    return bytes(np.rint(_scaled(weights)).astype("<i2"))


def master_file(weights: Weights) -> bytes:
    """Weights that the master never uses are left as they were, and so compress away."""
    changes = Weights(
        *((new - old) * (new != 0) for new, old in zip(weights, shipped(), strict=True))
    )
    changes.prospect[:, layout.STAGE + layout.STAGES :] = 0
    return np.rint(_scaled(changes) / layout.CHANGE_STEP).astype("<i2").tobytes()


def _scaled(weights: Weights) -> NDArray[np.floating]:
    rounds = np.hstack([layer.reshape(layout.ROUND_NETS, -1) for layer in weights[1:]])
    return np.append(weights.prospect * layout.PROSPECT_SCALE, rounds * layout.ROUND_SCALE)
