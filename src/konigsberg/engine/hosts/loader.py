"""Find the kernel's machine code in the cache, or have it compiled, and load it.

Numba's own cache would cost a second of imports at every start, miss a change in a function that
another module calls, and fail where nothing can be written. This one is keyed by all the source.
"""

import contextlib
import hashlib
import os
import sys
import threading
from concurrent.futures import Future
from pathlib import Path

from konigsberg.engine.hosts.linking import Run, load, processor_identity
from konigsberg.engine.kernel.interface import SHAPE_SETTING, SHAPES, Shape, rightward_arrows
from konigsberg.files import replace_file
from konigsberg.game.board import STANDARD_BOARD
from konigsberg.game.errors import KonigsbergError

_ENGINE = Path(__file__).parents[1]
_KEPT_KERNELS = 8
_DIGEST_BYTES = 32


class KernelError(KonigsbergError):
    code = "engine-unavailable"


def source_digest() -> str:
    """A fingerprint of all that the kernel is compiled from."""
    digest = hashlib.sha256(repr(rightward_arrows(STANDARD_BOARD)).encode())
    for source in [*sorted(_ENGINE.glob("kernel/*.py")), _ENGINE / "hosts" / "build.py"]:
        digest.update(source.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


def cache_file(shape: Shape) -> Path:
    import llvmlite

    facts = source_digest(), shape, llvmlite.__version__, sys.platform, processor_identity()
    digest = hashlib.sha256(repr(facts).encode())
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
    with contextlib.suppress(OSError):
        os.utime(path)  # Pruning keeps the kernels that were used last.
    code = content[_DIGEST_BYTES:]
    return code if hashlib.sha256(code).digest() == content[:_DIGEST_BYTES] else None


def _write(path: Path, code: bytes) -> None:
    with contextlib.suppress(OSError):  # With no cache, each start compiles again.
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, hashlib.sha256(code).digest() + code)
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


def _load(shape: Shape) -> Run:
    path = cache_file(shape)
    code = _read(path)
    if code is None:
        code = _compile(shape)
        _write(path, code)
    return load(code)


class KernelLoader:
    """Loads once for the process, on its own thread, so that a caller can give up waiting."""

    def __init__(self, shape: Shape) -> None:
        self.run: Run | None = None
        self._shape = shape
        self._attempt: Future[Run] | None = None
        self._lock = threading.Lock()

    def start(self) -> Future[Run]:
        """The attempt under way. One that has failed is followed by another."""
        with self._lock:
            if not self._attempt or (self._attempt.done() and self._attempt.exception()):
                self._attempt = Future()
                threading.Thread(target=self._fulfil, args=[self._attempt], daemon=True).start()
            return self._attempt

    def _fulfil(self, attempt: Future[Run]) -> None:
        try:
            self.run = _load(self._shape)
            attempt.set_result(self.run)
        except Exception as error:
            attempt.set_exception(error)


LOADERS = {shape: KernelLoader(shape) for shape in SHAPES.values()}
