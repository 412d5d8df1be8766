"""Runs independent jobs on the local cores or a Dask cluster, and resumes after a kill."""

from konigsberg.jobs.job import Job, JobsError
from konigsberg.jobs.runner import JobRunner, Progress

Runner = JobRunner  # Its name in release 0.1.0.

__all__ = ["Job", "JobRunner", "JobsError", "Progress", "Runner"]
