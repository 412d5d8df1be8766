"""Compile the kernel for this processor, and write the object code to standard output."""

import sys

import llvmlite.binding as llvm
from numba import cfunc

from konigsberg.engine.kernel.entry import run
from konigsberg.engine.kernel.loader import ENTRY, target_machine
from konigsberg.engine.kernel.machine import int64


def object_code() -> bytes:
    entry = cfunc(int64(int64, int64, int64, int64), error_model="numpy", _nrt=False)(run)
    module = llvm.parse_assembly(entry.inspect_llvm())
    module.get_function(entry.native_name).name = ENTRY
    # With all else private, LLVM sees that nothing raises, and drops every call into Python.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"
    machine = target_machine()
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    passes.getModulePassManager().run(module, passes)
    outside = [f.name for f in module.functions if f.is_declaration and "llvm." not in f.name]
    if outside:
        raise RuntimeError(f"the kernel must stand alone, but it calls {outside}")
    return bytes(machine.emit_object(module))


if __name__ == "__main__":
    sys.stdout.buffer.write(object_code())
