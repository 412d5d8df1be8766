"""What Numba lacks for this work: bit counting, raw memory and constants."""

from collections.abc import Callable, Iterable, Sequence
from ctypes import Structure
from typing import Any, TypeVar, cast

import numpy as np
from llvmlite import ir
from numba import from_dtype, njit, types
from numba.core import cgutils
from numba.core.typing.templates import infer_global, make_concrete_template
from numba.extending import lower_builtin

Function = TypeVar("Function", bound=Callable[..., Any])
Pointer = Any
Record = Any

WORD, _PAIR = ir.IntType(64), ir.IntType(128)
int64 = types.int64
Words = types.CPointer(int64)
Places = types.CPointer(types.int16)
ODD_MULTIPLIER = 0x1E3779B97F4A7C15
_BARE = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cpython_wrapper": True,
    "no_cfunc_wrapper": True,
}


def compiled(result: Any, *arguments: Any, inline: bool = False) -> Callable[[Function], Function]:
    """Compile for these types alone, with no reference counting and no way to raise."""
    decorate = njit(result(*arguments), forceinline=inline, **_BARE)
    return cast(Callable[[Function], Function], decorate)


def instruction(
    result: Any, *arguments: Any, operators: Sequence[Any] = ()
) -> Callable[[Callable[..., Any]], Any]:
    """Make a kernel function of `emit(builder, *operands)`, which writes LLVM instructions.

    With `operators`, it is what those mean for these types.
    """

    def decorate(emit: Callable[..., Any]) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, operands: Any) -> Any:
            value = emit(builder, *operands)
            return context.get_dummy_value() if result is types.void else value

        for key in operators or [emit]:
            typing = make_concrete_template(emit.__name__, key, [result(*arguments)])
            infer_global(key, types.Function(typing))
            lower_builtin(key, *arguments)(generate)
        return emit

    return decorate


def intrinsic(builder: Any, name: str, *vectors: Any) -> Any:
    """Call one of LLVM's own functions. A reduction gives an element, and any other a vector."""
    vector = vectors[0].type
    kind = ir.FunctionType(vector.element if "reduce" in name else vector, [vector] * len(vectors))
    full_name = f"llvm.{name}.v{vector.count}{vector.element}"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, full_name), vectors)


def vector_at(builder: Any, address: Any, vector: Any) -> Any:
    return builder.load(builder.inttoptr(address, vector.as_pointer()))


@instruction(int64, int64)
def popcount(builder: Any, word: Any) -> Any:
    return builder.ctpop(word)


@instruction(int64, int64)
def lowest_bit(builder: Any, word: Any) -> Any:
    return builder.cttz(word, cgutils.true_bit)


@instruction(int64, int64)
def bit_length(builder: Any, word: Any) -> Any:
    return builder.sub(WORD(64), builder.ctlz(word, cgutils.false_bit))


@instruction(int64, int64, int64)
def wrapping_product(builder: Any, left: Any, right: Any) -> Any:
    return builder.mul(left, right)


@instruction(int64, int64)
def scrambled(builder: Any, word: Any) -> Any:
    """A word whose upper bits are as good as random."""
    return builder.mul(builder.xor(word, builder.lshr(word, WORD(29))), WORD(ODD_MULTIPLIER))


@instruction(int64, int64, int64)
def top_bits(builder: Any, word: Any, count: Any) -> Any:
    return builder.lshr(word, builder.sub(WORD(64), count))


@instruction(Words, int64)
def words_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, WORD.as_pointer())


@instruction(int64, int64)
def shared_load(builder: Any, address: Any) -> Any:
    """Read a word that another thread may be writing: it arrives whole, old or new."""
    return builder.load_atomic(builder.inttoptr(address, WORD.as_pointer()), "monotonic", 8)


@instruction(types.void, int64, int64)
def shared_store(builder: Any, address: Any, word: Any) -> None:
    builder.store_atomic(word, builder.inttoptr(address, WORD.as_pointer()), "monotonic", 8)


@instruction(int64, int64, int64)
def paired_load(builder: Any, address: Any, partner: Any) -> Any:
    """Read two words as one: the first if the second is this partner, and otherwise 0."""
    pair = builder.load_atomic(builder.inttoptr(address, _PAIR.as_pointer()), "monotonic", 16)
    second = builder.trunc(builder.lshr(pair, _PAIR(64)), WORD)
    same = builder.icmp_unsigned("==", second, partner)
    return builder.select(same, builder.trunc(pair, WORD), WORD(0))


@instruction(types.void, int64, int64, int64)
def paired_store(builder: Any, address: Any, word: Any, partner: Any) -> None:
    second = builder.shl(builder.zext(partner, _PAIR), _PAIR(64))
    pair = builder.or_(builder.zext(word, _PAIR), second)
    builder.store_atomic(pair, builder.inttoptr(address, _PAIR.as_pointer()), "monotonic", 16)


@instruction(types.CPointer(types.int32), int64)
def halves_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, ir.IntType(32).as_pointer())


@instruction(types.CPointer(types.uint8), int64)
def bytes_at(builder: Any, address: Any) -> Any:
    return builder.inttoptr(address, cgutils.voidptr_t)


@instruction(types.void, int64)
def prefetch(builder: Any, address: Any) -> None:
    byte_pointer, flag = cgutils.voidptr_t, ir.IntType(32)
    kind = ir.FunctionType(ir.VoidType(), [byte_pointer, flag, flag, flag])
    function = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
    builder.call(function, [builder.inttoptr(address, byte_pointer), flag(0), flag(3), flag(1)])


def record_type(structure: type[Structure]) -> Any:
    return from_dtype(np.dtype(structure))


def indexer(record: Any, stride: int = 0) -> Any:
    """A kernel function `(address, index)` for an array of these records."""
    pointer = ir.ArrayType(ir.IntType(8), record.size).as_pointer()

    @instruction(record, int64, int64)
    def record_at(builder: Any, address: Any, index: Any) -> Any:
        offset = builder.mul(index, WORD(stride or record.size))
        return builder.inttoptr(builder.add(address, offset), pointer)

    return record_at


def _constant(name: str, numbers: Any, element: Any, layout: Any) -> Any:
    data = cgutils.make_bytearray(numbers.tobytes())

    @instruction(types.CPointer(element))
    def table(builder: Any) -> Any:
        variable = builder.module.globals.get(name)
        if variable is None:
            variable = cgutils.global_constant(builder, name, data, linkage="linkonce_odr")
            variable.align = numbers.itemsize
        return builder.bitcast(variable, layout.as_pointer())

    return table


def constant(name: str, numbers: Iterable[float]) -> Any:
    """A kernel function that points at a copy of these numbers, made small and whole."""
    return _constant(name, np.array([int(n) for n in numbers], "<i2"), types.int16, ir.IntType(16))


def real_constant(name: str, numbers: Iterable[float]) -> Any:
    return _constant(name, np.array(list(numbers), "<f8"), types.float64, ir.DoubleType())


def scratch(length: int, element: Any = int64, layout: Any = WORD) -> Any:
    """A kernel function that gives an array on the caller's stack."""

    @instruction(types.CPointer(element))
    def allocate(builder: Any) -> Any:
        with builder.goto_entry_block():
            array = builder.alloca(ir.ArrayType(layout, length))
        return builder.bitcast(array, layout.as_pointer())

    return allocate
