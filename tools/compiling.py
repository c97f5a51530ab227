"""Numba's compiler with the types kept, and the instructions that it lacks.

Nothing is cached on disk, since Numba's cache overlooks edits to callees in other files.
"""

from collections.abc import Callable
from inspect import getmembers, isfunction
from types import ModuleType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba import extending
from numba.core import cgutils
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., object])
_extending: Any = extending


def compiled(function: Function, **settings: Any) -> Function:
    return cast(Function, numba.njit(function, error_model="numpy", **settings))


def kernel(function: Function) -> Function:
    """For a function that allocates nothing, which spares it all reference counting."""
    return compiled(function, fastmath=True, _nrt=False)


def inlined(function: Function) -> Function:
    """For a small function in the innermost loop, where a call costs as much as the work."""
    return compiled(function, forceinline=True)


def inline_plain_python(*modules: ModuleType) -> None:
    """Let compiled code call these modules' functions, which tests can still run uncompiled."""
    for module in modules:
        for _, function in getmembers(module, isfunction):
            if function.__module__ == module.__name__:
                settings = {"_nrt": False, "error_model": "numpy", "forceinline": True}
                _extending.register_jitable(**settings)(function)


def records(model: object, copies: int) -> Any:
    """An array of records, which compiled code uses as it would copies of this object."""
    fields = vars(model)
    array = np.zeros(copies, [(name, np.int64, np.shape(value)) for name, value in fields.items()])
    for name, value in fields.items():
        array[name] = value
    return array


def _instruction(emit: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_typing: Any, _bits: Any) -> Any:
        def generate(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0])

        return numba.int64(numba.int64), generate

    return cast(Callable[[int], int], _extending.intrinsic(typed))


size = _instruction(lambda builder, bits: builder.ctpop(bits))
"""How many bits are set."""
lowest = _instruction(lambda builder, bits: builder.cttz(bits, cgutils.false_bit))
"""The index of the lowest set bit."""
_leading_zeros = _instruction(lambda builder, bits: builder.ctlz(bits, cgutils.false_bit))
_method = _extending.overload_method
_method(numba.types.Integer, "bit_count")(lambda bits: lambda bits: size(bits))
_method(numba.types.Integer, "bit_length")(lambda bits: lambda bits: 64 - _leading_zeros(bits))


def row_adder(units: int) -> Callable[[Floats, Floats, Floats, int], None]:
    """Makes `add(sums, layer, factors, count)`, which adds `factors[:count] @ layer[:count]`.

    Numba turns a loop this short into scalar code. Handing LLVM whole vectors instead keeps the
    sums in registers.
    """
    vector = ir.VectorType(ir.FloatType(), units)
    lane = ir.IntType(32)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        sums, layer, factors = (
            context.make_array(kind)(context, builder, array).data
            for kind, array in zip(signature.args[:3], args, strict=False)
        )
        target = builder.bitcast(sums, vector.as_pointer())
        total = cgutils.alloca_once_value(builder, builder.load(target, align=4))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, args[3]) as loop:
            factor = builder.load(builder.gep(factors, [loop.index]))
            first = builder.insert_element(vector(None), factor, lane(0))
            spread = builder.shuffle_vector(first, first, ir.VectorType(lane, units)(None))
            start = builder.gep(layer, [builder.mul(loop.index, loop.index.type(units))])
            row = builder.load(builder.bitcast(start, vector.as_pointer()), align=4)
            term = builder.fmul(spread, row, flags=["fast"])
            builder.store(builder.fadd(builder.load(total), term, flags=["fast"]), total)
        builder.store(builder.load(total), target, align=4)

    def add(_: Any, sums: Any, layer: Any, factors: Any, count: Any) -> Any:
        return numba.void(sums, layer, factors, numba.int64), emit

    return cast(Callable[[Floats, Floats, Floats, int], None], _extending.intrinsic(add))


def row_summer(units: int) -> Callable[[Any, Any, Any], None]:
    """Makes `total(sums, layer, rows)`, which sums those rows of bytes in 16 bits, in registers."""
    narrow, wide = (ir.VectorType(ir.IntType(bits), units) for bits in (8, 16))

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        sums, layer, rows = (
            context.make_array(kind)(context, builder, array)
            for kind, array in zip(signature.args, args, strict=True)
        )
        total = cgutils.alloca_once_value(builder, wide(None))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, rows.nitems) as loop:
            place = builder.load(builder.gep(rows.data, [loop.index]))
            start = builder.gep(builder.bitcast(layer.data, narrow.as_pointer()), [place])
            row = builder.sext(builder.load(start, align=1), wide)
            builder.store(builder.add(builder.load(total), row), total)
        builder.store(builder.load(total), builder.bitcast(sums.data, wide.as_pointer()), align=2)

    def add(_: Any, sums: Any, layer: Any, rows: Any) -> Any:
        return numba.void(sums, layer, rows), emit

    return cast(Callable[[Any, Any, Any], None], _extending.intrinsic(add))
