"""The trained nets, in integer arithmetic so that every device gets the same answer.

All the weights that leave one input are packed side by side into one big integer. Adding such
integers adds whole vectors, so plain Python gets through a layer in a few microseconds.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import compress
from operator import mul
from pkgutil import get_data
from struct import Struct, unpack_from

from game.coloretto.bots.search import layout

ONE = 256
"""An input or a unit of this size stands for 1.0."""
POINT = ONE // layout.POINTS_PER_UNIT
OUTPUT_ONE = ONE * layout.ROUND_SCALE

Reader = Callable[[int, int], Sequence[int]]
"""Gives so many weights from a place on, in the order of weights.bin."""

_SHIFT = layout.ROUND_SCALE.bit_length() - 1
_PROSPECT_SIZE = layout.PROSPECT_INPUTS * layout.PROSPECT_UNITS
_LAYER_SHAPES = (
    (layout.INPUTS, layout.FIRST_UNITS),
    (layout.FIRST_UNITS + 1, layout.SECOND_UNITS),
    (layout.SECOND_UNITS + 1, layout.OUTPUTS),
)
_ROUND_SIZE = sum(inputs * units for inputs, units in _LAYER_SHAPES)


class ProspectNet:
    """Add up the `weights` of the inputs that apply, and `growth` reads the answer off the sum."""

    LANE = 20
    FULL = (1 << LANE) - 1

    def __init__(self, read: Reader, net: int) -> None:
        units, start = layout.PROSPECT_UNITS, net * _PROSPECT_SIZE
        self.weights = _read_layer(read, start, layout.PROSPECT_INPUTS, units, self.LANE)
        self._signs = _packed([1 << self.LANE - 1] * units, self.LANE)
        self._subtracting = _packed([0] * (units // 2) + [self.FULL] * (units // 2), self.LANE)

    def growth(self, total: int) -> int:
        """How much a collection's score should still rise, in `POINT`s."""
        total += self._signs
        positive = total & self._signs
        units = total & (positive - (positive >> self.LANE - 1))
        # Modulo a full lane, a number is the sum of its lanes and a flipped lane is negative.
        half = self.FULL // 2
        growth = ((units ^ self._subtracting) + half) % self.FULL - half
        return growth * POINT // layout.PROSPECT_SCALE


class _Layer:
    LANE = 32

    def __init__(self, read: Reader, start: int, inputs: int, units: int) -> None:
        self.weights = _read_layer(read, start, inputs, units, self.LANE)
        self._lanes = Struct(f"<{units}i")
        self._signs = _packed([1 << self.LANE - 1] * units, self.LANE)
        # Lifting every lane by half its range keeps it from borrowing from its neighbour.
        self._lift = self._signs + _packed([layout.ROUND_SCALE // 2] * units, self.LANE)

    def weigh(self, below: Sequence[int]) -> int:
        """The last weights are the bias. Most inputs are zero, and are skipped."""
        terms = map(mul, filter(None, below), compress(self.weights, below))
        total: int = sum(terms, self.weights[-1] * ONE)
        return total

    def rectified(self, total: int) -> tuple[int, ...]:
        total += self._lift
        positive = total & self._signs
        units = (total & (positive - (positive >> self.LANE - 1 - _SHIFT))) >> _SHIFT
        return self._lanes.unpack(units.to_bytes(self._lanes.size, "little"))

    def signed(self, total: int) -> tuple[int, ...]:
        units = (total + self._signs) ^ self._signs
        return self._lanes.unpack(units.to_bytes(self._lanes.size, "little"))


class RoundNet:
    """Add up the `weights`, each times its input, and `outputs` does the rest."""

    def __init__(self, read: Reader, net: int) -> None:
        start = layout.PROSPECT_NETS * _PROSPECT_SIZE + net * _ROUND_SIZE
        self._layers = []
        for inputs, units in _LAYER_SHAPES:
            self._layers.append(_Layer(read, start, inputs, units))
            start += inputs * units
        self.weights = self._layers[0].weights

    def weigh(self, first_input: int, values: Sequence[int]) -> int:
        """The share of the sum that comes from consecutive inputs."""
        total: int = sum(map(mul, values, self.weights[first_input : first_input + len(values)]))
        return total

    def outputs(self, total: int) -> tuple[int, ...]:
        first, second, third = self._layers
        return third.signed(third.weigh(second.rectified(second.weigh(first.rectified(total)))))


class Nets:
    """One set of trained nets. Each is unpacked when it is first needed."""

    def __init__(self, read: Reader) -> None:
        self.prospect = cache(partial(ProspectNet, read))
        self.round = cache(partial(RoundNet, read))


def reader_of(package: str, name: str) -> Reader:
    @cache
    def content() -> bytes:
        data = get_data(package, name)
        assert data is not None
        return data

    return lambda start, count: unpack_from(f"<{count}h", content(), 2 * start)


read_expert = reader_of("game.coloretto.bots.search", "weights.bin")
EXPERT = Nets(read_expert)


def _read_layer(read: Reader, start: int, inputs: int, units: int, lane: int) -> list[int]:
    return [_packed(read(at, units), lane) for at in range(start, start + inputs * units, units)]


def _packed(values: Iterable[int], lane: int) -> int:
    return sum(value << lane * place for place, value in enumerate(values) if value)
