import io
import sys
import time
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Annotated

from konigsberg import Rules
from konigsberg.cli.common import (
    DEFAULT_RULES,
    JsonOption,
    MemoryOption,
    RulesOption,
    ThreadsOption,
    print_json,
)
from konigsberg.cli.declare import Option
from konigsberg.cli.progress import SECONDS_BETWEEN_LINES
from konigsberg.engine import DEFAULT_MEMORY_MB, Engine
from konigsberg.files import replace_file, require_writable


class Stage(StrEnum):
    EARLY = "early"
    MIDDLE = "middle"
    LATE = "late"


def command(
    output: Annotated[Path, Option("--output", "-o", dir_okay=False, help="The .npz file.")],
    count: Annotated[int, Option(min=1, max=1_000_000, help="How many positions.")] = 1000,
    seed: Annotated[int, Option(min=0, help="The same seed gives the same file.")] = 0,
    stage: Annotated[
        list[Stage] | None,
        Option(help="Repeat it for equal shares. Default: 1 early and 3 middle to 12 late."),
    ] = None,
    max_plies: Annotated[
        int, Option(min=0, max=200, help="A longer distance is marked as not known.")
    ] = 13,
    rules: RulesOption = DEFAULT_RULES,
    threads: ThreadsOption = None,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
    as_json: JsonOption = False,
) -> None:
    """Write solved positions, with values, distances and the moves that keep the value."""
    import numpy as np

    from konigsberg.arena.dataset import NOT_KNOWN, build

    rule_set, reported = Rules.parse(rules), time.monotonic()
    require_writable(output)

    def report(solved: int) -> None:
        nonlocal reported
        if time.monotonic() - reported > SECONDS_BETWEEN_LINES:
            reported = time.monotonic()
            print(f"{solved:,} of {count:,} solved", file=sys.stderr)

    stages = [each.value for each in stage or ()]
    arrays = build(Engine(threads, memory), rule_set, count, seed, stages, max_plies, report)
    archive = io.BytesIO()
    np.savez_compressed(archive, **arrays)  # type: ignore[arg-type]
    replace_file(output, archive.getvalue())
    splits, unknown = Counter(arrays["split"]), int(np.sum(arrays["distance"] == NOT_KNOWN))
    train, test = splits["train"], splits["test"]
    if as_json:
        totals = {"count": count, "train": train, "test": test, "unknown_distances": unknown}
        print_json({"file": str(output), "rules": str(rule_set), **totals})
    else:
        print(
            f"{output}: {train:,} to train on, {test:,} to test; distances not known: {unknown:,}"
        )
