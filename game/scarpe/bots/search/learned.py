"""The whole numbers that tools/scarpe/ learns from play."""

import json
import pkgutil
from functools import cache
from typing import Any

from game.scarpe.view import ScarpeView

Weights = dict[str, dict[str, int]]
"""What each trait of a card is worth, under "capture" and under "lay"."""

PLAIN: Weights = {
    "capture": {"takes_several": 2, "sweeps": 12, "pieces": 1, "claims": 16},
    "lay": {"unseen_matches": -2},
}
"""Not learned: the obvious way to play, much like `casual`."""


def habit_weights(view: ScarpeView) -> Weights:
    weights: Weights = _read("habits")[str(view["options"]["capture"])][str(view["players"])]
    return weights


def tell_weights() -> dict[str, int]:
    return _read("tells")


@cache
def _read(name: str) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(pkgutil.get_data(__package__, f"{name}.json") or b"")
    return data
