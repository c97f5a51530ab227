"""Views as arrays, and moves as numbers."""

from collections.abc import Callable, Sequence
from functools import cache
from operator import index
from typing import Any, NamedTuple, Protocol, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from game.errors import IllegalMove, quoted
from game.match import Options, View, not_one_of
from settecolori.rl import coloretto, scarpe

Observation = dict[str, NDArray[Any]]


class Encoding(Protocol):
    def moves(self, options: Options) -> tuple[str, ...]: ...
    def features(self, view: Any) -> NDArray[np.float32]: ...


ENCODINGS: dict[str, Encoding] = {"coloretto": coloretto, "scarpe": scarpe}


def moves(name: str, **options: str | bool) -> tuple[str, ...]:
    """Every move that there could be. A move's place here is its action's number."""
    if name not in ENCODINGS:
        raise not_one_of("game", name, tuple(ENCODINGS))
    return ENCODINGS[name].moves(options)


def observe(view: View) -> Observation:
    """What an agent is shown. It reads no history, so a view without one will do."""
    numbers = _numbers(view["game"], *view["options"].items())
    mask = bytearray(len(numbers))
    for move in view["legal"]:
        mask[numbers[move]] = 1
    features = ENCODINGS[view["game"]].features(view)
    return {"observation": features, "action_mask": np.frombuffer(mask, np.int8)}


def move_of(action: Any, every_move: Sequence[str]) -> str:
    if not hasattr(action, "__index__") or not 0 <= index(action) < len(every_move):
        raise IllegalMove(
            "An action is a whole number from 0 to {last}, not {value}.",
            last=len(every_move) - 1,
            value=quoted(action),
        )
    return every_move[index(action)]


class PolicyBot(NamedTuple):
    """A bot for the arena, from a function of an observation and its mask that gives an action."""

    policy: Callable[[NDArray[np.float32], NDArray[np.int8]], SupportsIndex]

    def choose(self, view: View) -> str:
        seen = observe(view)
        action = self.policy(seen["observation"], seen["action_mask"])
        return move_of(action, moves(view["game"], **view["options"]))


@cache
def _numbers(name: str, *options: tuple[str, str | bool]) -> dict[str, int]:
    return {move: number for number, move in enumerate(moves(name, **dict(options)))}
