"""Runs independent jobs on the local cores or a Dask cluster, and resumes after a kill."""

from konigsberg.jobs.job import Job, JobsError
from konigsberg.jobs.runner import Progress, Runner

__all__ = ["Job", "JobsError", "Progress", "Runner"]
