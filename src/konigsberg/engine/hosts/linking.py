"""Make machine code callable.

llvmlite can load an object anywhere, but takes a third of a short command's time to import. So
where there is a linker, a shared library goes before the object, and the system loads that by
itself. It does not mind what follows a library in its file.
"""

import ctypes
import os
from collections.abc import Callable
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

ENTRY = "konigsberg_run"
Run = Callable[[int], int]

_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
_CPU_FIELDS = ("vendor_id", "model", "flags", "Features", "CPU implementer", "CPU part")
_SIZE_BYTES = 4


def processor() -> tuple[str, str]:
    """The processor's name and features, as LLVM knows them."""
    import llvmlite.binding as llvm

    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # Some systems do not tell. The name then implies them.
        features = ""
    return llvm.get_host_cpu_name(), features


def processor_identity() -> tuple[str, ...]:
    """Differs wherever the machine code may have to. Linux tells without llvmlite."""
    with suppress(OSError), Path("/proc/cpuinfo").open(encoding="latin-1") as lines:
        first = takewhile(str.strip, lines)
        if fields := [line for line in first if line.startswith(_CPU_FIELDS)]:
            return os.uname().machine, *fields
    return processor()


def target_machine(library: bool = False) -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    cpu, features = processor()
    if library:
        return target.create_target_machine(cpu, features, opt=3, reloc="pic", codemodel="small")
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def as_library(code: bytes) -> bytes:
    """The object as a shared library, or nothing if the linker is missing or fails."""
    import subprocess
    import tempfile

    command = ["ld", "-shared", "-z", "noexecstack", "-o", "library", "object"]
    with suppress(OSError, subprocess.CalledProcessError), tempfile.TemporaryDirectory() as folder:
        Path(folder, "object").write_bytes(code)
        subprocess.run(command, cwd=folder, capture_output=True, check=True)
        return Path(folder, "library").read_bytes()
    return b""


def packed(library: bytes, code: bytes) -> bytes:
    return library + code + len(code).to_bytes(_SIZE_BYTES)


def load(package: bytes, file: Path | None) -> Run:
    """`file` begins with the package. The code stays loaded, for searches that outlive us."""
    start = len(package) - _SIZE_BYTES - int.from_bytes(package[-_SIZE_BYTES:])
    if start and file:
        with suppress(OSError):  # A disk may be mounted to forbid programs.
            return _SIGNATURE((ENTRY, ctypes.CDLL(str(file.absolute()))))
    import llvmlite.binding as llvm

    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(package[start:-_SIZE_BYTES]))
    linker.finalize_object()
    address = linker.get_function_address(ENTRY)
    linker.detach()
    return _SIGNATURE(address)
