"""The engine against the baseline and the release, as whole processes: python -m benchmarks.solver

The book is off and the kernel is cached. Every answer is compared as well as timed. The release
is taken from git.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from benchmarks.baseline import build
from konigsberg import Position
from konigsberg.engine import Engine

SETS = ("early", "middle", "late")
RELEASE = "532adbf"
ROOT = Path(__file__).parents[1]
START = [str(Position())]


@dataclass
class Run:
    answers: list[object]
    seconds: float
    nodes: int
    megabytes: float

    def __add__(self, other: "Run") -> "Run":
        peak = max(self.megabytes, other.megabytes)
        seconds, nodes = self.seconds + other.seconds, self.nodes + other.nodes
        return Run(self.answers + other.answers, seconds, nodes, peak)


def positions_in(name: str) -> list[str]:
    rows = (Path(__file__).parent / "positions" / f"bench-{name}.tsv").read_text().splitlines()
    return [row.split("\t")[1] for row in rows[1:]]


@cache
def release() -> dict[str, str]:
    """The environment in which Python runs the release, with its kernel compiled."""
    folder = ROOT / "build" / f"release-{RELEASE}"
    if not (folder / "src").exists():
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=ROOT)
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.run(["tar", "x", "-C", folder], input=archive, check=True)
    settings = os.environ | {"PYTHONPATH": str(folder / "src")}
    ours("value", START, 2, settings=settings)
    return settings


def timed(
    command: list[str], positions: list[str], settings: dict[str, str] | None = None
) -> tuple[list[str], float, float]:
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write("\n".join(positions) + "\n")
        source.seek(0)
        began = time.perf_counter()
        child = subprocess.Popen(
            command, stdin=source, stdout=output, stderr=subprocess.DEVNULL, env=settings
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds, child.returncode = time.perf_counter() - began, status
        if status:
            sys.exit(f"{command[0]} failed")
        output.seek(0)
        unit = 1 << 20 if sys.platform == "darwin" else 1 << 10
        return output.read().splitlines(), seconds, usage.ru_maxrss / unit


def baseline(job: str, positions: list[str]) -> Run:
    lines, seconds, megabytes = timed([str(build()), job], positions)
    rows = [line.split("\t") for line in lines]
    answers = [dict(m.split("=") for m in r[1].split()) if job == "moves" else r[1] for r in rows]
    return Run(answers, seconds, sum(int(row[2]) for row in rows), megabytes)


def ours(
    job: str,
    positions: list[str],
    threads: int,
    rules: str = "2025-01",
    settings: dict[str, str] | None = None,
) -> Run:
    command = [sys.executable, "-m", "konigsberg", "solve", "-", "--json", "--no-book"]
    command += ["--rules", rules, "--threads", str(threads)]
    command += [] if job == "value" else [f"--{job}"]
    lines, seconds, megabytes = timed(command, positions, settings)
    rows = [json.loads(line) for line in lines]
    answers = [
        row.get("moves")
        or row["value"] + (f":{row['plies']}" if row.get("plies") is not None else "")
        for row in rows
    ]
    return Run(answers, seconds, sum(row["nodes"] for row in rows), megabytes)


def compare(name: str, job: str, batches: list[list[str]], repeats: int) -> None:
    nothing = Run([], 0, 0, 0)
    theirs = sum((baseline(job, batch) for batch in batches), nothing)
    cells = [name, f"{theirs.seconds:.1f} s"]
    # The three take turns, so that a slow spell of the machine falls on them all.
    runners = [(2, release()), (1, None), (2, None)]
    rounds = [
        [
            sum((ours(job, b, threads, settings=s) for b in batches), nothing)
            for threads, s in runners
        ]
        for _ in range(repeats)
    ]
    if any(run.answers != theirs.answers for runs in rounds for run in runs):
        sys.exit(f"{name}: the answers differ from the baseline's")
    released, single, run = (
        sorted(runs, key=lambda run: run.seconds)[repeats // 2]
        for runs in zip(*rounds, strict=True)
    )
    cells += [f"{r.seconds:.2f} s, **{theirs.seconds / r.seconds:.1f}×**" for r in (single, run)]
    cells.append(f"{released.seconds:.2f} s, **{released.seconds / run.seconds:.2f}×**")
    cells.append(f"{theirs.nodes / 1e6:.2f} / {run.nodes / 1e6:.2f}")
    cells.append(f"{theirs.megabytes:.0f} / {run.megabytes:.0f}")
    print(f"| {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="runs of ours, for the median")
    parser.add_argument("--quick", action="store_true", help="only the start and the three sets")
    options = parser.parse_args()
    repeats = options.repeats
    Engine().warm_up()
    sets = [positions_in(name) for name in SETS]
    ten_bridges = [text for text in sets[-1] if len(Position.parse(text).bridges) == 10]
    print("| Work | Baseline | One thread | Two threads | The release | Million nodes | Peak MB |")
    print("| --- " * 7 + "|")
    compare("The start", "value", [START], repeats)
    compare("The early and middle sets, a process each", "value", sets[:2], repeats)
    compare("The late set", "value", sets[2:], repeats)
    if options.quick:
        return
    compare("All 802 first moves", "moves", [START], repeats)
    compare(f"Distances of {len(ten_bridges)} 10-bridge positions", "plies", [ten_bridges], repeats)


if __name__ == "__main__":
    main()
