"""`Lanes`: a bit for each walk of a block, all treated at once. It has `&`, `|`, `^` and `~`."""

import operator
from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.extending import models, register_model

from konigsberg.engine.kernel.machine import WORD, Places, compiled, instruction, int64, intrinsic
from konigsberg.engine.kernel.shape import BLOCK_WALKS, BLOCKS

WORDS = BLOCK_WALKS // 64
LAYOUT = ir.VectorType(WORD, WORDS)
_HALVES, _LARGEST = 16, (1 << 31) - 1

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
instruction(Lanes, Lanes, operators=[operator.invert])(ir.IRBuilder.not_)


@instruction(Lanes)
def no_bits(builder: Any) -> Any:
    return ir.Constant(LAYOUT, None)


@instruction(types.boolean, Lanes)
def any_bit(builder: Any, lanes: Any) -> Any:
    return builder.icmp_unsigned("!=", intrinsic(builder, "vector.reduce.or", lanes), WORD(0))


@instruction(int64, Lanes)
def count_bits(builder: Any, lanes: Any) -> Any:
    return intrinsic(builder, "vector.reduce.add", intrinsic(builder, "ctpop", lanes))


@instruction(int64, Rows)
def count_few_rows(builder: Any, rows: Any) -> Any:
    """The bits in a row for each block, with the costly sum across a row taken only once."""
    loaded = (builder.load(builder.gep(rows, [WORD(block)])) for block in range(BLOCKS))
    total = reduce(builder.add, [intrinsic(builder, "ctpop", row) for row in loaded])
    return intrinsic(builder, "vector.reduce.add", total)


@instruction(int64, Lanes)
def words_in_use(builder: Any, lanes: Any) -> Any:
    """A bit for each word that is not 0."""
    flags = builder.icmp_unsigned("!=", lanes, LAYOUT(None))
    return builder.zext(builder.bitcast(flags, ir.IntType(WORDS)), WORD)


@instruction(Lanes, int64, int64)
def only_word(builder: Any, index: Any, word: Any) -> Any:
    return builder.insert_element(ir.Constant(LAYOUT, None), word, index)


@instruction(int64, Lanes, int64)
def word_of(builder: Any, lanes: Any, index: Any) -> Any:
    return builder.extract_element(lanes, index)


@instruction(Rows, int64)
def rows_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, LAYOUT.as_pointer())


@instruction(Lanes, Rows, types.int16)
def row_at(builder: Any, rows: Any, place: Any) -> Any:
    """A place counts words, which an address can be scaled by at no cost."""
    word = builder.gep(builder.bitcast(rows, WORD.as_pointer()), [builder.zext(place, WORD)])
    return builder.load(builder.bitcast(word, rows.type))


def _filled(builder: Any, vector: Any, element: Any) -> Any:
    first = builder.insert_element(vector(None), element, WORD(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), vector.count)(None))


@instruction(Lanes, types.int16)
def spread_word(builder: Any, word: Any) -> Any:
    return _filled(builder, LAYOUT, builder.sext(word, WORD))


@instruction(types.void, Places)
def reload(builder: Any, places: Any) -> None:
    """Keep these in memory. Hoisted out of a loop they would only be spilled again."""
    kind = ir.FunctionType(ir.VoidType(), [places.type])
    builder.asm(kind, "", "r,~{memory}", [places], True)


@instruction(int64, int64, int64)
def _least_of_some(builder: Any, address: Any, count: Any) -> Any:
    vector = ir.VectorType(ir.IntType(32), _HALVES)
    halves = builder.load(builder.inttoptr(address, vector.as_pointer()), align=4)
    limit = _filled(builder, vector, builder.trunc(count, vector.element))
    counted = builder.icmp_signed("<", vector(list(range(_HALVES))), limit)
    halves = builder.select(counted, halves, vector([_LARGEST] * _HALVES))
    return builder.sext(intrinsic(builder, "vector.reduce.smin", halves), WORD)


@compiled(int64, int64, int64, inline=True)
def least_half(address: int, count: int) -> int:
    """The least of so many 32-bit numbers. It may read a little past them."""
    least, done = _least_of_some(address, count), _HALVES
    while done < count:
        least = min(least, _least_of_some(address + 4 * done, count - done))
        done += _HALVES
    return int(least)
