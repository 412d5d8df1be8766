"""The options and the progress display of commands that run many jobs."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from konigsberg import KonigsbergError
from konigsberg.cli.declare import Option, UsageError
from konigsberg.cli.output import styled_console
from konigsberg.cli.progress import SECONDS_BETWEEN_LINES

if TYPE_CHECKING:
    from konigsberg.jobs import JobRunner, Progress

SchedulerOption = Annotated[
    str | None,
    Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster."),
]
WorkersOption = Annotated[
    int | None,
    Option("--workers", min=1, max=256, metavar="N", help="Local processes. Default: one a core."),
]
StoreOption = Annotated[
    Path | None,
    Option(
        "--store",
        metavar="DIR",
        envvar="KONIGSBERG_STORE",
        help="Where results are saved, so that a run resumes. Default: your cache folder.",
    ),
]


@contextmanager
def job_runner(
    label: str,
    version: Callable[[], str],
    scheduler: str | None = None,
    workers: int | None = None,
    store: Path | None = None,
) -> Iterator["JobRunner"]:
    """A runner that shows its progress on standard error, and whose faults are refusals."""
    from platformdirs import user_cache_path

    from konigsberg.jobs import JobRunner, JobsError

    if scheduler is not None and workers:
        raise UsageError("--workers: a cluster has its own workers")
    store = store or user_cache_path("konigsberg", appauthor=False) / "jobs"
    try:
        with (
            _display(label) as show,
            JobRunner(
                version, store=store, scheduler=scheduler, workers=workers, progress=show
            ) as runner,
        ):
            yield runner
    except JobsError as error:
        raise KonigsbergError(str(error)) from error


@contextmanager
def _display(label: str) -> Iterator[Callable[["Progress"], None]]:
    """A bar on a terminal, and a line now and then in a log."""
    from rich import progress as bars

    console = styled_console(stderr=True)
    if not console.is_interactive:
        last_time, last_line = -float("inf"), ""

        def log(progress: "Progress") -> None:
            nonlocal last_time, last_line
            line = f"{label}: {_counts(progress)}"
            urgent = progress.done == progress.total or progress.waiting_for_workers
            due = urgent or time.monotonic() - last_time >= SECONDS_BETWEEN_LINES
            if due and line != last_line:
                last_time, last_line = time.monotonic(), line
                print(line, file=sys.stderr, flush=True)

        yield log
        return
    columns = (bars.SpinnerColumn(), label, bars.BarColumn(), "{task.description}")
    with bars.Progress(
        *columns,
        bars.TimeElapsedColumn(),
        console=console,
        transient=True,
        redirect_stdout=sys.stdout.isatty(),  # Results pass above the bar, or stay in their pipe.
    ) as bar:
        task = bar.add_task("", total=None)
        yield lambda now: bar.update(
            task, completed=now.done, total=now.total, description=_counts(now)
        )


def _counts(progress: "Progress") -> str:
    resumed = f", {progress.resumed} from an earlier run" if progress.resumed else ""
    waiting = "; waiting for a worker to join" if progress.waiting_for_workers else ""
    stage = f"{progress.stage}, " if progress.stage else ""
    return f"{stage}{progress.done} of {progress.total} jobs{resumed}{waiting}"
