import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from konigsberg.jobs import Job, JobRunner, JobsError
from tests.jobs import work
from tests.jobs.cluster import Cluster
from tests.support import COMMAND, wait_until


def run(jobs, cluster, **options):
    with JobRunner(work.version, scheduler=cluster.address, **options) as runner:
        return runner.run(jobs)


def test_killing_a_worker_loses_no_job(tmp_path):
    jobs = [Job(work.held, n, str(tmp_path)) for n in range(12)]
    with ThreadPoolExecutor() as background, Cluster(tmp_path, workers=2) as cluster:
        cluster.wait_for_workers()
        results = background.submit(run, jobs, cluster)
        wait_until(lambda: len(work.holders(tmp_path)) == 2)
        victim, survivor = cluster.workers
        victim.kill()
        victim.wait()
        (tmp_path / "go").touch()
        assert results.result(timeout=120) == [n * n for n in range(12)]
        assert len(list(tmp_path.glob(f"*.{victim.pid}.began"))) == 1
        assert len(list(tmp_path.glob(f"*.{survivor.pid}.began"))) == 12
        with pytest.raises(JobsError, match=r"fail\(\) failed.*no good"):
            run([Job(work.fail)], cluster)


def test_no_worker_then_a_stale_worker_then_no_scheduler(tmp_path):
    jobs, store, seen = [Job(work.square, 2)], tmp_path / "store", []
    with ThreadPoolExecutor() as background, Cluster(tmp_path) as cluster:
        results = background.submit(run, jobs, cluster, store=store, progress=seen.append)
        wait_until(lambda: seen and seen[-1].waiting_for_workers)
        stale = cluster.add_worker(WORK_VERSION="0")
        with pytest.raises(JobsError, match=r"a worker has version 0 .* this program has 1"):
            results.result(timeout=120)
        assert not list(store.iterdir())

        stale.kill()
        stale.wait()
        seen.clear()
        results = background.submit(run, jobs, cluster, progress=seen.append)
        wait_until(lambda: seen and seen[-1].waiting_for_workers)
        cluster.scheduler.kill()
        with pytest.raises(JobsError, match="went away"):
            results.result(timeout=120)


def test_a_port_that_listens_but_never_speaks_is_refused(monkeypatch):
    monkeypatch.setattr("konigsberg.jobs.cluster.CONNECT_SECONDS", 0.3)
    with socket.create_server(("127.0.0.1", 0)) as silent, pytest.raises(JobsError, match="reach"):
        JobRunner(work.version, scheduler=f"tcp://127.0.0.1:{silent.getsockname()[1]}")


def test_a_lost_scheduler_is_one_line_with_none_of_dask_s_logs(tmp_path):
    with Cluster(tmp_path) as cluster:
        command = [COMMAND, "lab", "solve", "--scheduler", cluster.address, "--store", tmp_path]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as lab:
            next(line for line in lab.stderr if "waiting for a worker" in line)
            cluster.scheduler.kill()
            (line,) = lab.stderr.readlines()
    assert line.startswith("error: the scheduler at")
