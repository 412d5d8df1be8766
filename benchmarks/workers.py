"""One worker against two, locally and on Dask: python -m benchmarks.workers

Each row times the whole `lab solve` command from an empty store, with workers that have solved
nothing yet. The Dask scheduler and workers are processes on loopback, started before the clock.
"""

import argparse
import subprocess
import sys
import tempfile
import time

from konigsberg.engine import Engine
from tests.jobs.cluster import Cluster

FULL = ("--wood", "0-19", "--rules", "2025-06", "--rules", "2023,early-capture=yes")
QUICK = ("--wood", "0-4")


def timed(cases: tuple[str, ...], *where: str) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as store:
        command = [sys.executable, "-m", "konigsberg", "lab", "solve", "--json", "--store", store]
        began = time.perf_counter()
        done = subprocess.run([*command, *cases, *where], capture_output=True, check=True)
        return time.perf_counter() - began, done.stdout


def locally(cases: tuple[str, ...], workers: int) -> tuple[float, bytes]:
    return timed(cases, "--workers", str(workers))


def on_dask(cases: tuple[str, ...], workers: int) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as folder, Cluster(folder, workers) as cluster:
        cluster.wait_for_workers()
        return timed(cases, "--scheduler", cluster.address)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="a few easy cases")
    cases = QUICK if parser.parse_args().quick else FULL
    Engine(memory_mb=1).warm_up()  # No row should pay for compiling the kernel.
    print(f"`konigsberg lab solve {' '.join(cases)}`\n")
    print("| Workers | One | Two | Speed-up |\n| --- | --- | --- | --- |")
    outputs = set()
    for name, run in (("Local", locally), ("Dask", on_dask)):
        (one, first), (two, second) = run(cases, 1), run(cases, 2)
        outputs |= {first, second}
        print(f"| {name} | {one:.1f} s | {two:.1f} s | {one / two:.2f}× |", flush=True)
    if len(outputs) > 1:
        sys.exit("the four runs gave different answers")


if __name__ == "__main__":
    main()
