import os
import signal
import subprocess
import sys

import pytest

from konigsberg.jobs import Job, JobRunner, JobsError, Progress
from konigsberg.jobs.saved import SavedResults
from tests.jobs import work
from tests.support import ROOT, has_ended, wait_until

HELD_RUN = """
import sys
from pathlib import Path
from konigsberg.jobs import Job, JobRunner
from tests.jobs import work
folder = sys.argv[1]
jobs = [Job(work.square, n, f"{folder}/log") for n in range(3)]
jobs += [Job(work.held, n, folder) for n in range(3, 9)]
try:
    with JobRunner(work.version, store=Path(folder, "store"), workers=2) as runner:
        print(runner.run(jobs))
except KeyboardInterrupt:
    sys.exit(130)
"""


def run(jobs, version=work.version, **options):
    with JobRunner(version, workers=2, **options) as runner:
        return runner.run(jobs)


def test_results_come_in_order_and_equal_jobs_run_once(tmp_path):
    log, seen = tmp_path / "log", []
    jobs = [Job(work.square, n, str(log)) for n in (3, 1, 3, 2)]
    assert run(jobs, progress=seen.append) == [9, 1, 9, 4]
    assert sorted(log.read_text().split()) == ["1", "2", "3"]
    assert (seen[0], seen[-1]) == (Progress(0, 3, 0), Progress(3, 3, 0))
    assert run([]) == []


def test_a_saved_result_reads_as_a_fresh_one(tmp_path):
    jobs, seen = [Job(work.echo, value) for value in (None, 0, "", (1, "島"), {1: 2.5})], []
    fresh = run(jobs, store=tmp_path)
    assert fresh == [None, 0, "", [1, "島"], {"1": 2.5}]
    assert run(jobs, store=tmp_path, progress=seen.append) == fresh
    assert seen == [Progress(5, 5, 5)]


def test_keys_tell_functions_arguments_and_versions_apart():
    values = (1, 1.0, True, "1", [1], {1: 1}, {"1": 1})
    jobs = [Job(function, value) for function in (work.echo, work.square) for value in values]
    jobs += [Job(work.square, 1, log="a"), Job(work.square, 1, log="b")]
    assert len({job.key(version) for job in jobs for version in "12"}) == 2 * len(jobs)


def test_another_version_starts_afresh(tmp_path):
    jobs = [Job(work.square, 2, str(tmp_path / "log"))]
    for version in (work.version, work.other_version, work.version):
        assert run(jobs, version, store=tmp_path / "store") == [4]
    assert (tmp_path / "log").read_text() == "2\n2\n"


def test_damaged_and_misplaced_files_are_worked_again(tmp_path):
    jobs = [Job(work.square, n) for n in range(6)]
    run(jobs, store=tmp_path)
    intact, *others = sorted(tmp_path.iterdir())
    good = intact.read_bytes()
    for path, content in zip(others, (b"", good[:30], b"\xff\x00\xfe", b"[]", good), strict=True):
        path.write_bytes(content)
    seen = []
    assert run(jobs, store=tmp_path, progress=seen.append) == [n * n for n in range(6)]
    assert seen[-1] == Progress(6, 6, 1)


def test_no_flipped_bit_changes_a_saved_result(tmp_path):
    saved, result = SavedResults(tmp_path), '["loss", 17]'
    saved.save("key", "1", "a job", result)
    (path,) = tmp_path.iterdir()
    good, found = path.read_bytes(), set()
    for bit in range(0, 8 * len(good), 5):
        path.write_bytes((int.from_bytes(good) ^ 1 << bit).to_bytes(len(good)))
        found.add(saved.load("key"))
    assert found == {None, result}


def test_only_long_unused_results_of_other_versions_are_pruned(tmp_path):
    saved = SavedResults(tmp_path)
    for digit, version in zip("0123", "1222", strict=True):
        saved.save(digit * 64, version, "a job", "0")
    (tmp_path / f"{'4' * 64}.json").write_text('{"format": "konigsberg-job 1"}')
    (tmp_path / f"{'5' * 64}.json").write_text('{"format": "another program"}')
    for path in tmp_path.glob("[01245]*"):
        os.utime(path, (0, 0))
    saved.load("2" * 64)
    assert run([Job(work.square, 2)], store=tmp_path) == [4]
    left = {path.name[0] for path in tmp_path.iterdir() if len(set(path.stem)) == 1}
    assert left == set("0235")


def test_jobs_that_cannot_be_keyed_are_refused():
    with pytest.raises(TypeError, match="top level"):
        Job(lambda: 1)
    with pytest.raises(TypeError, match="JSON"):
        Job(work.echo, object())


@pytest.mark.parametrize(
    ("function", "message"), [(work.fail, r"fail\(\) failed.*no good"), (work.die, "died")]
)
def test_a_fault_is_named(function, message):
    with pytest.raises(JobsError, match=message):
        run([Job(function)])


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("how", ["kill", "ctrl-c"])
def test_a_stopped_run_leaves_no_worker_and_resumes(tmp_path, how):
    command = [sys.executable, "-c", HELD_RUN, str(tmp_path)]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stderr=subprocess.PIPE,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            wait_until(lambda: len(work.holders(tmp_path)) == 2)
            wait_until(lambda: len(list(tmp_path.glob("store/*.json"))) == 3)
            if how == "ctrl-c":
                os.killpg(process.pid, signal.SIGINT)
                assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)
        finally:
            process.kill()
    wait_until(lambda: all(map(has_ended, work.holders(tmp_path))))
    (tmp_path / "go").touch()
    again = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=120)
    assert again.stdout.strip() == str([n * n for n in range(9)])
    assert sorted((tmp_path / "log").read_text().split()) == ["0", "1", "2"]
