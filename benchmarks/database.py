"""PostgreSQL's work for a move, with ten servers listening for its notices.

One store saves the moves of real games, 1, 4 or 16 to a commit, as a server does under more and
more load. The cluster is the benchmark's own, with its usual settings, so commits wait for the
disk. Its processor time is that of all its processes. The last row is the read that another server
makes for each move of a game that it follows.
"""

import argparse
import time
from collections.abc import Callable
from contextlib import ExitStack, closing

import psutil
import psycopg

from benchmarks.online_players import CLOCK, scripts
from konigsberg.online.game import OnlineGame
from konigsberg.online.stores import open_store
from konigsberg.online.stores.base import Change
from tests.online.postgres import Cluster
from tests.online.support import keep, played

LISTENERS, PLIES = 10, 16


def histories(count: int) -> list[list[OnlineGame]]:
    """Each version of each game."""
    lines, games = scripts(16, PLIES, at_least=PLIES), []
    for number in range(count):
        versions = [played(clock=tuple(CLOCK.values()))]
        for ply, move in enumerate(lines[number % len(lines)]):
            versions.append(versions[-1].move(versions[-1].awaited[0], ply, move, 1.234 * ply))
        games.append(versions)
    return games


def measure(cluster: Cluster, name: str, moves: int, calls: list[Callable[[], object]]) -> None:
    def counters() -> tuple[float, float, float]:
        family = [leader := psutil.Process(cluster.process.pid), *leader.children()]
        # A process that has ended is counted among its parent's children.
        cpu = sum(sum(process.cpu_times()[:4]) for process in family)
        ((log,),) = cluster.ask("SELECT pg_current_wal_lsn() - '0/0'")
        return cpu, float(log), time.perf_counter()

    before = counters()
    for each in calls:
        each()
    cpu, log, seconds = (now - then for now, then in zip(counters(), before, strict=True))
    figures = f"{1000 * cpu / moves:.3f} | {log / moves:,.0f} | {1000 * seconds / len(calls):.2f}"
    print(f"| {name} | {moves:,} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="32 games a row, and not 256")
    count = 32 if parser.parse_args().quick else 256
    print("| Work | Moves | Database's CPU ms a move | Log bytes a move | ms a call |")
    print(f"| --- |{' ---: |' * 4}")
    with (
        Cluster() as cluster,
        closing(open_store(None, cluster.url())) as store,
        ExitStack() as stack,
    ):
        listeners = [
            stack.enter_context(psycopg.connect(cluster.url(), autocommit=True))
            for _ in range(LISTENERS)
        ]
        for size in (1, 4, 16):
            for listener in listeners:
                listener.execute("LISTEN konigsberg")
                list(listener.notifies(timeout=0))  # Or its socket would fill.
            games = histories(count)
            keep(store, *(versions[0] for versions in games))
            changes = [Change(*each[ply : ply + 2]) for ply in range(PLIES) for each in games]
            batches = [changes[first : first + size] for first in range(0, len(changes), size)]
            calls = [lambda batch=batch: store.save(batch, 0) for batch in batches]
            measure(cluster, f"Saving, {size} to a commit", len(changes), calls)
        reads = [lambda change=change: store.load([change.after.id]) for change in changes]
        measure(cluster, "Reading", len(reads), reads)


if __name__ == "__main__":
    main()
