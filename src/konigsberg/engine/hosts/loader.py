"""Find the kernel's machine code in the cache, or have it compiled, and load it.

Numba's own cache would cost a second of imports at every start, miss a change in a function that
another module calls, and fail where nothing can be written. This one is keyed by all the source.
"""

import contextlib
import os
import sys
import threading
from pathlib import Path

from konigsberg.engine.hosts.linking import Run, load, processor_identity
from konigsberg.engine.kernel.interface import SHAPE_SETTING, SHAPES, Shape, rightward_arrows
from konigsberg.engine.pending import Pending
from konigsberg.engine.version import digest
from konigsberg.files import replace_file
from konigsberg.game.board import STANDARD_BOARD
from konigsberg.game.errors import KonigsbergError

_ENGINE = Path(__file__).parents[1]
_KEPT_KERNELS = 8
_DIGEST_BYTES = 8


class KernelError(KonigsbergError):
    code = "engine-unavailable"


def source_digest() -> str:
    """A fingerprint of all that the kernel is compiled from."""
    sources = [*sorted(_ENGINE.glob("kernel/*.py")), _ENGINE / "hosts" / "build.py"]
    text = b"".join(map(Path.read_bytes, sources)).replace(b"\r\n", b"\n")
    return digest(repr(rightward_arrows(STANDARD_BOARD)).encode() + text).hex()


def cache_file(shape: Shape) -> Path:
    import llvmlite

    facts = source_digest(), shape, llvmlite.__version__, sys.platform, processor_identity()
    return Path(_cache_folder(), f"kernel-{digest(repr(facts).encode()).hex()}.bin")


def _cache_folder() -> str:
    if chosen := os.environ.get("KONIGSBERG_CACHE"):
        return chosen
    # Asking costs a tenth of a short command, so the usual case on Linux does without.
    usual = Path(os.environ.get("HOME", ""), ".cache", "konigsberg")
    plain = sys.platform == "linux" and not os.environ.get("XDG_CACHE_HOME")
    if plain and usual.is_absolute():
        return str(usual)
    from platformdirs import user_cache_dir

    return user_cache_dir("konigsberg", appauthor=False)


def _read(path: Path) -> bytes | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    with contextlib.suppress(OSError):
        os.utime(path)  # Pruning keeps the kernels that were used last.
    code = content[:-_DIGEST_BYTES]
    return code if digest(code) == content[-_DIGEST_BYTES:] else None


def _write(path: Path, code: bytes) -> None:
    with contextlib.suppress(OSError):  # With no cache, each start compiles again.
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, code + digest(code))
        by_age = sorted(path.parent.glob("kernel-*.bin"), key=lambda each: each.stat().st_mtime)
        for old in by_age[:-_KEPT_KERNELS]:
            old.unlink()


def _compile(shape: Shape) -> bytes:
    """In a child process, so that it holds no lock of ours and takes its memory away with it."""
    import subprocess

    if sys.stderr:
        with contextlib.suppress(OSError):
            print("Compiling the engine for this computer. This is done once.", file=sys.stderr)
    settings = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    settings["PYTHONPATH"] = os.pathsep.join(filter(None, sys.path))
    settings[SHAPE_SETTING] = shape.name
    command = [sys.executable, "-P", "-m", "konigsberg.engine.hosts.build"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, env=settings) as child:
        lifeline, child.stdin = child.stdin, None  # `communicate` would close it.
        with lifeline or contextlib.nullcontext():
            code, complaint = child.communicate()
    if child.returncode:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2]
        raise KernelError(f"the engine could not be compiled: {cause or 'it was interrupted'}")
    return code


class KernelLoader:
    """Loads once for the process, on its own thread, so that a caller can give up waiting."""

    def __init__(self, shape: Shape) -> None:
        self.run: Run | None = None
        self._shape = shape
        self._attempt: Pending[Run] | None = None
        self._lock = threading.Lock()

    def start(self) -> Pending[Run]:
        """The attempt under way. One that has failed is followed by another."""
        with self._lock:
            if not self._attempt or self._attempt.error:
                self._attempt = attempt = Pending[Run]()
                threading.Thread(target=attempt.settle, args=[self._load], daemon=True).start()
            return self._attempt

    def _load(self) -> Run:
        path = cache_file(self._shape)
        code = cached = _read(path)
        if code is None:
            code = _compile(self._shape)
            _write(path, code)
        self.run = load(code, path if cached else None)
        return self.run


LOADERS = {shape: KernelLoader(shape) for shape in SHAPES.values()}
