"""Saving a file so that a crash or a full disk leaves the old one whole."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

AnyPath = str | os.PathLike[str]


@contextmanager
def naming(path: AnyPath) -> Iterator[None]:
    """An OSError in here names this file. A failed write would name none, or a scratch file."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), os.fspath(path)) from None


@contextmanager
def replacing(path: AnyPath, mode: int = 0o666) -> Iterator[Path]:
    """An empty scratch file, which takes the place of `path` if the block succeeds.

    A file that is replaced keeps its permissions. A new one has `mode`, less the umask.
    """
    with naming(path):
        target = Path(os.path.realpath(path))
        scratch = target.with_name(_scratch_name())
        scratch.touch(mode, exist_ok=False)
        try:
            yield scratch
            with scratch.open("ab") as file:
                os.fsync(file.fileno())
            if target.exists():
                scratch.chmod(stat.S_IMODE(target.stat().st_mode))
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)


def replace_file(path: AnyPath, data: bytes) -> None:
    target = Path(path)
    if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
        with naming(path):
            target.write_bytes(data)
        return
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def append_to_file(path: AnyPath, data: bytes) -> None:
    """Add all of the data, or none of it."""
    with naming(path), Path(path).open("ab", buffering=0) as file:
        written = 0
        try:
            while written < len(data):
                written += file.write(data[written:])
        except BaseException:
            if written:
                with suppress(OSError):  # A pipe cannot take anything back.
                    file.truncate(file.tell() - written)
            raise


def require_writable(path: Path) -> None:
    """Refuse a path before long work, rather than after it."""
    if path.is_dir() or not path.exists():
        path.open("ab").close()
        path.resolve().unlink()


def prepare_folder(folder: Path) -> None:
    """Make the folder, or raise an OSError that names it if nothing can be written there."""
    with naming(folder):
        if folder.exists() and not folder.is_dir():
            raise NotADirectoryError(errno.ENOTDIR, "it is a file, and a folder is needed")
        folder.mkdir(parents=True, exist_ok=True)
        require_writable(folder / _scratch_name())


def _scratch_name() -> str:
    return f".{os.urandom(8).hex()}.tmp"
