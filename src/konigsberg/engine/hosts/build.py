"""Compile the kernel, as machine code for this processor or as WebAssembly.

Run as a module, it writes machine code to standard output. The environment names the shape.
"""

import os
import re
import shutil
import sys
import threading
from functools import cache
from typing import Any

import llvmlite.binding as llvm

from konigsberg.engine.hosts.linking import (
    ENTRY,
    as_library,
    packed,
    processor,
    target_machine,
)
from konigsberg.engine.kernel.interface import LANES_SETTING, PAGE_SETTING

_WASM_LANES = 128
_WASM_FEATURES = "+sign-ext,+bulk-memory,+mutable-globals"


@cache
def _assembly(lanes: int) -> str:
    """A process can compile for only one width."""
    os.environ[LANES_SETTING] = str(lanes)
    # Numba would optimise each function anew with all that it calls. That is done once, below.
    os.environ["NUMBA_OPT"] = "0"
    from numba import cfunc, int64

    from konigsberg.engine.kernel.entry import run

    entry = cfunc(int64(int64), error_model="numpy", _nrt=False)(run)
    return str(re.sub(rf'@"?{re.escape(entry.native_name)}\b"?', f"@{ENTRY}", entry.inspect_llvm()))


def _optimised(module: Any, machine: Any) -> Any:
    # With all else private, LLVM sees that nothing raises, and drops every call into Python.
    for symbol in (*module.functions, *module.global_variables):
        if not symbol.is_declaration and symbol.name != ENTRY:
            symbol.linkage = "internal"
    for _ in range(2):  # The first round finds that out, and the second acts on it.
        passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(3))
        passes.getModulePassManager().run(module, passes)
    outside = [f.name for f in module.functions if f.is_declaration and "llvm." not in f.name]
    if outside:
        raise RuntimeError(f"the kernel must stand alone, but it calls {outside}")
    return module


def machine_code() -> bytes:
    """A package for `linking.load`."""
    lanes = 512 if "+avx512vpopcntdq" in processor()[1] else 256
    module = _optimised(llvm.parse_assembly(_assembly(lanes)), target_machine())
    library = b""
    if sys.platform == "linux" and shutil.which("ld"):
        library = as_library(target_machine(library=True).emit_object(module.clone()))
    return packed(library, target_machine().emit_object(module))


def webassembly(simd: bool) -> bytes:
    """An object that runs with no linker."""
    os.environ[PAGE_SETTING] = "yes"
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine("mvp", _WASM_FEATURES + ",+simd128" * simd, opt=3)
    text = re.sub(r"(?m)^.*call void asm .*$", "", _assembly(_WASM_LANES))
    text = re.sub(rf"(define .*@{ENTRY}\(.*\)).*{{", rf'\1 "wasm-export-name"="{ENTRY}" {{', text)
    module = llvm.parse_assembly(text)
    module.triple, module.data_layout = target.triple, str(machine.target_data)
    return bytes(machine.emit_object(_optimised(module, machine)))


def _end_with_the_parent() -> None:
    """However the parent dies, its end of our standard input closes."""
    os.read(0, 1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    sys.stdout.buffer.write(machine_code())
