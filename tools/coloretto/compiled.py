"""Numba's compiler, with the settings and types that the trainer uses throughout."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Floats = NDArray[np.float32]
Function = TypeVar("Function", bound=Callable[..., object])


def compiled(function: Function) -> Function:
    """Compile a function that allocates nothing, which spares it all reference counting."""
    settings: dict[str, Any] = {"fastmath": True, "error_model": "numpy", "_nrt": False}
    return cast(Function, numba.njit(function, **settings))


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

    return cast(Callable[[Floats, Floats, Floats, int], None], intrinsic(add))
