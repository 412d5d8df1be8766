"""How many processor cores this process may use."""

import os


def core_count() -> int:
    """`taskset` and a container's cpuset can leave a process fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
