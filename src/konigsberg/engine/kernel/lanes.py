"""`Lanes`: 256 bits that the processor treats at once. It has `&`, `|`, `^`, `~` and `+`."""

import operator
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import models, register_model

from konigsberg.engine.kernel.interface import BLOCK_WALKS
from konigsberg.engine.kernel.machine import WORD, instruction, int64

WORDS = BLOCK_WALKS // 64
LAYOUT = ir.VectorType(WORD, WORDS)

Bits = Any


class _LanesType(types.Type):  # type: ignore[misc]
    pass


@register_model(_LanesType)  # type: ignore[untyped-decorator]
def _model(manager: Any, kind: Any) -> Any:
    return models.PrimitiveModel(manager, kind, LAYOUT)


Lanes = _LanesType("Lanes")
Rows = types.CPointer(Lanes)


instruction(Lanes, Lanes, Lanes, operators=[operator.and_, operator.iand])(ir.IRBuilder.and_)
instruction(Lanes, Lanes, Lanes, operators=[operator.or_, operator.ior])(ir.IRBuilder.or_)
instruction(Lanes, Lanes, Lanes, operators=[operator.xor, operator.ixor])(ir.IRBuilder.xor)
instruction(Lanes, Lanes, Lanes, operators=[operator.add, operator.iadd])(ir.IRBuilder.add)
instruction(Lanes, Lanes, operators=[operator.invert])(ir.IRBuilder.not_)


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


@instruction(Lanes, int64, int64)
def only_word(builder: Any, index: Any, word: Any) -> Any:
    return builder.insert_element(ir.Constant(LAYOUT, None), word, index)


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
