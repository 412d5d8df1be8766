"""`Lanes`: 256 bits that the processor treats at once. It has `&`, `|`, `^`, `~` and `+`."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, overload, register_model

from konigsberg.engine.kernel.machine import WORD, instruction, int64

WORDS = 4
WIDTH = 64 * WORDS
LAYOUT = ir.VectorType(WORD, WORDS)

Bits = Any


class _LanesType(types.Type):  # type: ignore[misc]
    pass


register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, LAYOUT))
Lanes = _LanesType("Lanes")
Rows = types.CPointer(Lanes)


def _define(symbol: Any, name: str) -> None:
    apply = instruction(Lanes, Lanes, Lanes)(lambda builder, a, b: getattr(builder, name)(a, b))
    overload(symbol, inline="always")(
        lambda a, b: (lambda a, b: apply(a, b)) if a == b == Lanes else None
    )


for _name in ("and_", "or_", "xor", "add"):
    _define(getattr(operator, _name), _name)
    _define(getattr(operator, "i" + _name.rstrip("_")), _name)

_invert = instruction(Lanes, Lanes)(lambda builder, a: builder.not_(a))
overload(operator.invert, inline="always")(lambda a: (lambda a: _invert(a)) if a == Lanes else None)


def _call(builder: Any, name: str, result: Any, lanes: Any) -> Any:
    kind = ir.FunctionType(result, [LAYOUT])
    function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{WORDS}i64")
    return builder.call(function, [lanes])


@instruction(Lanes)
def no_bits(builder: Any) -> Any:
    return ir.Constant(LAYOUT, None)


@instruction(types.boolean, Lanes)
def any_bit(builder: Any, lanes: Any) -> Any:
    return builder.icmp_unsigned("!=", _call(builder, "vector.reduce.or", WORD, lanes), WORD(0))


@instruction(int64, Lanes)
def count_bits(builder: Any, lanes: Any) -> Any:
    return _call(builder, "vector.reduce.add", WORD, _call(builder, "ctpop", LAYOUT, lanes))


@instruction(int64, Lanes)
def least_word(builder: Any, lanes: Any) -> Any:
    return _call(builder, "vector.reduce.smin", WORD, lanes)


@instruction(int64, Lanes, int64)
def word_of(builder: Any, lanes: Any, index: Any) -> Any:
    return builder.extract_element(lanes, index)


@instruction(Rows, int64)
def rows_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, LAYOUT.as_pointer())


@instruction(Rows, Rows, int64)
def rows_from(builder: Any, rows: Any, index: Any) -> Any:
    return builder.gep(rows, [index])


@instruction(types.void, Rows)
def reload(builder: Any, rows: Any) -> None:
    """Keep these rows in memory. Hoisted out of a loop they would only be spilled again."""
    builder.asm(ir.FunctionType(ir.VoidType(), [rows.type]), "", "r,~{memory}", [rows], True)
