"""Waiting for work that must finish even if nobody waits for it any longer."""

import asyncio
from typing import TypeVar

_Result = TypeVar("_Result")


async def result_of(task: asyncio.Task[_Result]) -> _Result:
    """As `asyncio.shield`, which in Python 3.14 logs as a fault a refusal whose caller has left."""
    task.add_done_callback(lambda done: done.cancelled() or done.exception())
    await asyncio.wait([task])
    return task.result()
