"""Runs jobs, saves each result as it arrives, and answers in the order asked."""

import json
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from pathlib import Path
from typing import Any, NamedTuple, Self

from konigsberg.jobs.cluster import ClusterPool
from konigsberg.jobs.job import Job, JobsError, Result, perform
from konigsberg.jobs.local import LocalPool
from konigsberg.jobs.saved import SavedResults

_POLL_SECONDS = 1


class Progress(NamedTuple):
    """Counts of distinct jobs. `done` includes the `resumed` ones, which were found saved."""

    done: int
    total: int
    resumed: int
    stage: str = ""
    waiting_for_workers: bool = False


class JobRunner:
    """`with JobRunner(version) as runner: results = runner.run(jobs)`.

    `version` is a top-level function that names the code on which results depend. It is part of
    each saved result's key, and a worker whose own answer differs refuses to work.
    Results are saved in the folder `store`, if there is one. Jobs run in `workers` local processes
    (default: one a core), or on the Dask cluster at `scheduler`.
    Leaving the block, as Ctrl-C does, ends the local workers at once.
    """

    def __init__(
        self,
        version: Callable[[], str],
        *,
        store: Path | None = None,
        scheduler: str | None = None,
        workers: int | None = None,
        progress: Callable[[Progress], None] | None = None,
    ) -> None:
        self._version = version
        self._saved = SavedResults(store) if store else None
        self._progress = progress or (lambda _: None)
        # Local processes start with the first job. A wrong address is refused at once.
        self._pool = LocalPool(workers) if scheduler is None else ClusterPool(scheduler)

    def run(self, jobs: Iterable[Job[Result]]) -> list[Result]:
        """Each job's result, in order. Jobs start in order too, and equal jobs run once."""
        return list(self.stream(jobs))

    def stream(self, jobs: Iterable[Job[Result]], stage: str = "") -> Iterator[Result]:
        """As `run`, but each result comes as soon as it and those before it are known.

        `stage` names these jobs in the progress of a run that has several lists.
        """
        version = self._version()
        keyed = [(job.key(version), job) for job in jobs]
        arrivals = self._finish(dict(keyed), version, stage)
        results: dict[str, str] = {}
        for key, _ in keyed:
            while key not in results:
                results.update([next(arrivals)])
            yield json.loads(results[key])

    def close(self) -> None:
        self._pool.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _finish(
        self, jobs: dict[str, Job[Any]], version: str, stage: str
    ) -> Iterator[tuple[str, str]]:
        saved = {key: text for key in jobs if self._saved and (text := self._saved.load(key))}
        if self._saved:
            self._saved.prune(version)
        progress = Progress(len(saved), len(jobs), len(saved), stage)
        self._progress(progress)
        running: dict[Future[str], str] = {}
        finished: queue.SimpleQueue[Future[str]] = queue.SimpleQueue()
        for key, job in jobs.items():
            if key not in saved:
                future = self._pool.submit(perform, job, self._version, version)
                running[future] = key
                future.add_done_callback(finished.put)
        yield from saved.items()
        while running:
            try:
                future = finished.get(timeout=_POLL_SECONDS)
            except queue.Empty:
                self._progress(progress._replace(waiting_for_workers=not self._pool.workers()))
                continue
            key = running.pop(future)
            text = self._result(future, jobs[key])
            if self._saved:
                self._saved.save(key, version, repr(jobs[key]), text)
            progress = progress._replace(done=progress.done + 1)
            self._progress(progress)
            yield key, text

    def _result(self, future: Future[str], job: Job[Any]) -> str:
        try:
            return self._pool.result(future)
        except JobsError:
            raise
        except Exception as error:
            raise JobsError(f"the job {job!r:.200} failed: {error!r}") from error
