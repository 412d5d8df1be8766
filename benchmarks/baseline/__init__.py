"""The C++ solvers that ours is measured against, and checked by."""

import os
import subprocess
from pathlib import Path


def build(name: str = "baseline") -> Path:
    """Compile it if need be, with `$CXX` or g++, and return the program's path."""
    source = Path(__file__).with_name(f"{name}.cpp")
    binary = Path(__file__).parents[2] / "build" / name
    if not binary.exists() or binary.stat().st_mtime < source.stat().st_mtime:
        binary.parent.mkdir(exist_ok=True)
        compiler = os.environ.get("CXX", "g++")
        flags = ["-std=c++17", "-O3", "-march=native"]
        subprocess.run([compiler, *flags, source, "-o", binary], check=True)
    return binary


def allow_deep_stack() -> None:
    """For the processes started from now on, as general.cpp needs."""
    import resource  # Not on Windows, where the tests import this module too.

    resource.setrlimit(resource.RLIMIT_STACK, (1 << 30, resource.RLIM_INFINITY))
