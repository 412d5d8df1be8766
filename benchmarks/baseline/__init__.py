"""The C++ solver that ours is measured against, and checked by."""

import os
import subprocess
from pathlib import Path

_SOURCE = Path(__file__).with_name("baseline.cpp")
_BINARY = Path(__file__).parents[2] / "build" / "baseline"


def build() -> Path:
    """Compile it if need be, with `$CXX` or g++, and return the program's path."""
    if not _BINARY.exists() or _BINARY.stat().st_mtime < _SOURCE.stat().st_mtime:
        _BINARY.parent.mkdir(exist_ok=True)
        compiler = os.environ.get("CXX", "g++")
        flags = ["-std=c++17", "-O3", "-march=native"]
        subprocess.run([compiler, *flags, _SOURCE, "-o", _BINARY], check=True)
    return _BINARY
