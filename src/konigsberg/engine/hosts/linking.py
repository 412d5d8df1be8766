"""Make machine code callable.

llvmlite can do so anywhere, but takes a third of a short command's time to import. So on Linux,
where there is a linker, the code is kept as a shared library, which the system loads by itself.
"""

import ctypes
import os
from collections.abc import Callable
from itertools import count, takewhile
from pathlib import Path
from typing import Any

ENTRY = "konigsberg_run"
Run = Callable[[int], int]

_SIGNATURE = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_int64)
_CPU_FIELDS = ("vendor_id", "model", "flags", "Features", "CPU implementer", "CPU part")
_LOADS = count(1)


def processor() -> tuple[str, str]:
    """The processor's name and features, as LLVM knows them."""
    import llvmlite.binding as llvm

    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # Some systems do not tell. The name then implies them.
        features = ""
    return llvm.get_host_cpu_name(), features


def processor_identity() -> tuple[str, ...]:
    """Differs wherever machine code may have to."""
    try:
        with Path("/proc/cpuinfo").open(encoding="latin-1") as lines:
            first = takewhile(str.strip, lines)
            return tuple(line for line in first if line.startswith(_CPU_FIELDS)) or processor()
    except OSError:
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


def as_library(code: bytes) -> bytes | None:
    """The object as a shared library, if this system can make and load one."""
    import subprocess
    import tempfile

    try:
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "object").write_bytes(code)
            command = ["ld", "-shared", "-z", "noexecstack", "-o", "library", "object"]
            subprocess.run(command, cwd=folder, capture_output=True, check=True)
            library = Path(folder, "library").read_bytes()
        _load_library(library)
    except (OSError, AttributeError, subprocess.CalledProcessError):  # Or no `memfd_create`.
        return None
    return library


def load(code: bytes) -> Run:
    """The entry point of an object or a library. It stays loaded, for searches that outlive us."""
    is_library = code.startswith(b"\x7fELF") and code[16:18] == b"\3\0"
    return _load_library(code) if is_library else _load_object(code)


def _load_library(code: bytes) -> Run:
    """From memory, since the cache may be unwritable, or mounted to forbid programs."""
    with os.fdopen(os.memfd_create("konigsberg-kernel"), "wb") as file:
        file.write(code)
        file.flush()
        # The system answers a name that it knows with the library that it has, so each is new.
        name = f"/proc/self/fd/{'./' * next(_LOADS)}{file.fileno()}"
        return _SIGNATURE((ENTRY, ctypes.CDLL(name)))


def _load_object(code: bytes) -> Run:
    import llvmlite.binding as llvm

    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    address = linker.get_function_address(ENTRY)
    linker.detach()
    return _SIGNATURE(address)
