"""Find the kernel's machine code in the cache, or have it compiled, and load it.

Numba's own cache would cost a second of imports at every start, miss a change in a function that
another module calls, and fail where nothing can be written. This one is keyed by all the source.
"""

import atexit
import contextlib
import ctypes
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from konigsberg.files import replace_file
from konigsberg.game.errors import KonigsbergError

ENTRY = "konigsberg_run"
Run = Callable[[int, int, int, int], int]

_FOLDER = Path(__file__).parent
_DIGEST_BYTES = 32


class KernelError(KonigsbergError):
    code = "engine-unavailable"


def _processor() -> tuple[str, str]:
    import llvmlite.binding as llvm

    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # Some systems do not tell. The name then implies them.
        features = ""
    return llvm.get_host_cpu_name(), features


def target_machine() -> Any:
    import llvmlite.binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    llvm.initialize_native_asmparser()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    cpu, features = _processor()
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(cpu, features, opt=3, reloc=relocation, jit=True)


def _cache_file() -> Path:
    import llvmlite

    digest = hashlib.sha256(repr((llvmlite.__version__, sys.platform, _processor())).encode())
    board = [_FOLDER.parents[1] / "game" / name for name in ("board.py", "symmetry.py")]
    for source in sorted(_FOLDER.glob("*.py")) + board:
        digest.update(source.read_bytes())
    folder = os.environ.get("KONIGSBERG_CACHE")
    if not folder:
        from platformdirs import user_cache_dir

        folder = user_cache_dir("konigsberg", appauthor=False)
    return Path(folder) / f"kernel-{digest.hexdigest()[:24]}.bin"


def _read(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    code = content[_DIGEST_BYTES:]
    return code if hashlib.sha256(code).digest() == content[:_DIGEST_BYTES] else None


def _write(path: Path, code: bytes) -> None:
    with contextlib.suppress(OSError):  # With no cache, each start compiles again.
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, hashlib.sha256(code).digest() + code)


def _compile() -> bytes:
    """In a child process, so that it holds no lock of ours and takes its memory away with it."""
    if sys.stderr and sys.stderr.isatty():
        print("Compiling the engine for this computer. This is done once.", file=sys.stderr)
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    command = [sys.executable, "-P", "-m", "konigsberg.engine.kernel.build"]
    pipe = subprocess.PIPE
    child = subprocess.Popen(
        command, stdin=subprocess.DEVNULL, stdout=pipe, stderr=pipe, env=settings
    )
    atexit.register(child.kill)
    code, complaint = child.communicate()
    if child.returncode:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise KernelError(f"the engine could not be compiled: {cause or 'it was interrupted'}")
    return code


class _Loader:
    """Loads once for the process, on its own thread, so that a caller can give up waiting."""

    def __init__(self) -> None:
        self.run: Run | None = None
        self._failure: Exception | None = None
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def wait(self, seconds: float) -> Run | None:
        with self._lock:
            if self._thread is None:
                self._thread = threading.Thread(target=self._load, daemon=True)
                self._thread.start()
            thread = self._thread
        thread.join(seconds)
        if self._failure:
            raise self._failure
        return self.run

    def _load(self) -> None:
        try:
            import llvmlite.binding as llvm

            path = _cache_file()
            code = _read(path)
            if code is None:
                code = _compile()
                _write(path, code)
            linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), target_machine())
            linker.add_object_file(llvm.ObjectFileRef.from_data(code))
            linker.finalize_object()
            address = linker.get_function_address(ENTRY)
            linker.detach()  # The code must outlive any search still running at exit.
            self.run = ctypes.CFUNCTYPE(*[ctypes.c_int64] * 5)(address)
        except Exception as error:
            self._failure = error


LOADER = _Loader()
