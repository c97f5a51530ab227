"""Lets Numba compile plain Python about sets of bits, which tests can then run uncompiled."""

from inspect import getmembers, isfunction
from typing import Any

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload_method, register_jitable

from tools.deck.native import size
from tools.scarpe.train_maxims import features, guesses, memory

_untyped: Any = overload_method, register_jitable, intrinsic
_method, _jitable, _intrinsic = _untyped


def _leading_zeros(_typing: Any, _bits: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        return builder.ctlz(arguments[0], cgutils.false_bit)

    return numba.int64(numba.int64), generate


_zeros = _intrinsic(_leading_zeros)
_method(numba.types.Integer, "bit_count")(lambda bits: lambda bits: size(bits))
_method(numba.types.Integer, "bit_length")(lambda bits: lambda bits: 64 - _zeros(bits))
for _module in (memory, guesses, features):
    for _, _function in getmembers(_module, isfunction):
        if _function.__module__ == _module.__name__:
            _jitable(_nrt=False, error_model="numpy", forceinline=True)(_function)


def records(model: object, copies: int) -> Any:
    """An array of records, each with the attributes of this object."""
    fields = vars(model)
    array = np.zeros(copies, [(name, np.int64, np.shape(value)) for name, value in fields.items()])
    for name, value in fields.items():
        array[name] = value
    return array
