"""Numba with its types kept, and the bit tricks that it lacks."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])
_numba: Any = numba


def compiled(function: Function) -> Function:
    """Not cached on disk: Numba's cache overlooks edits to callees in other files."""
    return cast(Function, _numba.njit(error_model="numpy")(function))


def inlined(function: Function) -> Function:
    """For small functions in the innermost loop, where a call costs as much as the work."""
    return cast(Function, _numba.njit(forceinline=True, error_model="numpy")(function))


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_typing: Any, _bits: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], cast(Any, intrinsic)(typed))


size = _instruction(lambda builder, bits: builder.ctpop(bits))
"""How many bits are set."""
lowest = _instruction(lambda builder, bits: builder.cttz(bits, _numba.core.cgutils.false_bit))
"""The index of the lowest set bit."""
