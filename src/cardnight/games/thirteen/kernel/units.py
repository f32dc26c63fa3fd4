"""The sums of the policy's hidden units, kept in one vector register.

Numba does not vectorise loops so short. Whole numbers give the same result on every machine.
"""

from collections.abc import Callable
from typing import Any, NewType, TypeAlias

import numpy as np
from llvmlite import ir
from numba import types
from numba.core.cgutils import get_or_insert_function
from numba.extending import intrinsic, models, register_model
from numpy.typing import NDArray

UNITS = 32
Weights: TypeAlias = NDArray[np.int16]
Sums = NewType("Sums", object)

_SHORTS, _WORDS = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (16, 32))
SIGNS = (1, -1) * (UNITS // 2)  # what each unit's sum counts for, when it is above 0


class _SumsType(types.Type):  # type: ignore[misc]
    pass


_SUMS = _SumsType("Sums")
register_model(_SumsType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))


def _no_sums(typing: Any) -> Any:
    return _SUMS(), lambda *_: _SHORTS(None)


def _add_row(typing: Any, sums: Any, weights: Any, start: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
        data = context.make_array(weights)(context, builder, given[1]).data
        row = builder.bitcast(builder.gep(data, [given[2]]), _SHORTS.as_pointer())
        return builder.add(given[0], builder.load(row, align=2))

    return _SUMS(_SUMS, weights, types.int64), emit


def _output(typing: Any, sums: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, given: Any) -> Any:
        zeros, adding = _SHORTS(None), ir.FunctionType(_WORDS.element, [_WORDS])
        active = builder.select(builder.icmp_signed(">", given[0], zeros), given[0], zeros)
        signed = builder.sext(builder.mul(active, _SHORTS(list(SIGNS))), _WORDS)
        total = get_or_insert_function(
            builder.module, adding, f"llvm.vector.reduce.add.v{UNITS}i32"
        )
        return builder.sext(builder.call(total, [signed]), ir.IntType(64))

    return types.int64(_SUMS), emit


no_sums: Callable[[], Sums] = intrinsic(_no_sums)
add_row: Callable[[Sums, Weights, int], Sums] = intrinsic(_add_row)  # the weights from an index
output: Callable[[Sums], int] = intrinsic(_output)
