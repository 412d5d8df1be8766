"""The engine against the baseline, as whole processes: python -m benchmarks.solver

The book is off and the kernel is cached. Every answer is compared as well as timed.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.baseline import build
from konigsberg import Position
from konigsberg.engine import Engine

SETS = ("early", "middle", "late")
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


def timed(command: list[str], positions: list[str]) -> tuple[list[str], float, float]:
    with tempfile.TemporaryFile("w+") as source, tempfile.TemporaryFile("w+") as output:
        source.write("\n".join(positions) + "\n")
        source.seek(0)
        began = time.perf_counter()
        child = subprocess.Popen(command, stdin=source, stdout=output, stderr=subprocess.DEVNULL)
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


def ours(job: str, positions: list[str], threads: int, rules: str = "2025-01") -> Run:
    command = [sys.executable, "-m", "konigsberg", "solve", "-", "--json", "--no-book"]
    command += ["--rules", rules, "--threads", str(threads)]
    command += [] if job == "value" else [f"--{job}"]
    lines, seconds, megabytes = timed(command, positions)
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
    for threads in (1, 2):
        runs = [sum((ours(job, b, threads) for b in batches), nothing) for _ in range(repeats)]
        if any(run.answers != theirs.answers for run in runs):
            sys.exit(f"{name}: the answers differ from the baseline's")
        run = sorted(runs, key=lambda run: run.seconds)[repeats // 2]
        cells.append(f"{run.seconds:.2f} s, **{theirs.seconds / run.seconds:.1f}×**")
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
    print("| Work | Baseline | One thread | Two threads | Million nodes | Peak MB |")
    print("| --- " * 6 + "|")
    compare("The start", "value", [START], repeats)
    compare("The three sets, a process each", "value", sets, repeats)
    if options.quick:
        return
    compare("All 802 first moves", "moves", [START], repeats)
    compare(f"Distances of {len(ten_bridges)} 10-bridge positions", "plies", [ten_bridges], repeats)


if __name__ == "__main__":
    main()
