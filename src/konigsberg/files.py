"""Saving a file so that a crash or a full disk leaves the old one whole."""

import os
import shutil
from pathlib import Path


def replace_file(path: str | os.PathLike[str], data: bytes) -> None:
    target = Path(path)
    if target.exists() and not target.is_file():  # A pipe or a device cannot be replaced.
        target.write_bytes(data)
        return
    target = target.resolve()
    scratch = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        try:
            with scratch.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, scratch)
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None


def require_writable(path: Path) -> None:
    """Refuse a path before long work, rather than after it."""
    if path.is_dir() or not path.exists():
        path.open("ab").close()
        path.resolve().unlink()
