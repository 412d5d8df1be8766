"""A real Dask scheduler and its workers, as processes on loopback."""

import json
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from tests.support import ROOT, wait_until

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


class Cluster:
    def __init__(self, folder, workers=0):
        self._folder, self._count = Path(folder), workers
        self.scheduler, self.workers = None, []

    def __enter__(self):
        file = self._folder / "scheduler.json"
        try:
            self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", file)
            self.address = wait_until(lambda: _address_in(file))
            for _ in range(self._count):
                self.add_worker()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for process in filter(None, [*self.workers, self.scheduler]):
            process.kill()
            process.wait()

    def add_worker(self, **environment):
        options = "--nthreads", "1", "--no-nanny", "--local-directory", self._folder
        self.workers.append(self._start("worker", self.address, *options, **environment))
        return self.workers[-1]

    def wait_for_workers(self):
        from distributed import Client

        alive = sum(worker.poll() is None for worker in self.workers)
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(alive, timeout=120)

    def _start(self, role, *arguments, **environment):
        command = [sys.executable, "-m", "dask", role, *map(str, arguments), *LOOPBACK]
        with (self._folder / "cluster.log").open("ab") as log:
            return subprocess.Popen(
                command, cwd=ROOT, env=os.environ | environment, stdout=log, stderr=log
            )


def _address_in(file):
    with suppress(OSError, ValueError):
        return json.loads(file.read_text())["address"]
