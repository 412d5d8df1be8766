"""A PostgreSQL of the tests' own: in a temporary folder, on loopback, and never run as root."""

import atexit
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

import psutil
import pytest

from tests.support import has_ended, wait_until


def programs():
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    return Path(found[0]).parent if found[0] else None


class Cluster:
    def __init__(self, *settings):
        self.folder = Path(tempfile.mkdtemp(prefix="konigsberg-postgres-"))
        self._settings, self._numbers, self._user = settings, count(), {}
        if os.name == "posix" and os.geteuid() == 0:
            shutil.chown(self.folder, "nobody")
            self._user = {"user": "nobody", "extra_groups": []}
        with socket.create_server(("127.0.0.1", 0)) as spare:
            self.port = spare.getsockname()[1]
        init = [
            "-D",
            "data",
            "-U",
            "tester",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        command = [programs() / "initdb", *init]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True, **self._user)

    def url(self, name="postgres"):
        return f"postgresql://tester@127.0.0.1:{self.port}/{name}"

    def ask(self, statement, url=None):
        import psycopg

        with psycopg.connect(url or self.url(), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def new_database(self):
        self.ask(f"CREATE DATABASE {(name := f'games{next(self._numbers)}')}")
        return self.url(name)

    def start(self):
        import psycopg

        settings = ["listen_addresses=127.0.0.1", "unix_socket_directories=", f"port={self.port}"]
        options = [f"--{setting}" for setting in (*settings, *self._settings)]
        with (self.folder / "log").open("ab") as log:
            command = [programs() / "postgres", "-D", "data", *options]
            self.process = subprocess.Popen(command, cwd=self.folder, stderr=log, **self._user)

        def answers():
            assert self.process.poll() is None, (self.folder / "log").read_text()[-2000:]
            with suppress(psycopg.OperationalError):
                return self.ask("SELECT 1")

        wait_until(answers)
        return self

    def kill(self):
        """Every process at once, with no chance to write anything."""
        leader = psutil.Process(self.process.pid)
        leader.suspend()
        family = [*leader.children(), leader]
        for process in family:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.wait()
        wait_until(lambda: all(has_ended(process.pid) for process in family))

    def close(self):
        if self.process.poll() is None:
            self.process.send_signal(3)  # PostgreSQL's immediate shutdown frees its shared memory.
            self.process.wait()
        shutil.rmtree(self.folder)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()


@cache
def shared_cluster():
    """One for each test process. Its commits skip the disk, which only a power cut would show."""
    if not os.environ.get("KONIGSBERG_REQUIRE_BROWSER"):
        pytest.importorskip("psycopg_pool")
        if not programs():
            pytest.skip("needs PostgreSQL")
    assert programs(), "PostgreSQL is not installed"
    cluster = Cluster("fsync=off", "shared_buffers=16MB").start()
    atexit.register(cluster.close)
    return cluster
