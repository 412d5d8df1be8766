"""Prove the findings' exact headlines, and check the proofs: python -m tools.findings.prove DIR"""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from konigsberg import Player, Position, proofs
from konigsberg.cli.declare import Argument, Option
from konigsberg.cli.program import run_script
from konigsberg.cli.running import SchedulerOption, StoreOption, WorkersOption, job_runner
from konigsberg.files import prepare_folder
from konigsberg.jobs import JobRunner
from konigsberg.lab import cases, proving, tasks
from tools.findings import data


def checked_lines(file: Path, start: Position, value: str, player: Player) -> int:
    """As `konigsberg verify` checks it, and that it proves what the findings say."""
    proof = proofs.read(file)
    claim = proofs.Claim.NO_LOSS if value == "draw" else proofs.Claim.WIN
    if (proof.position, proof.player, proof.claim) != (start, player, claim):
        raise proofs.ProofError(f"{file} does not prove a {value} for Cube")
    proofs.check(proof)
    return len(proof.answers)


def _rows(
    runner: JobRunner, topics: list[str] | None, folder: Path, most_lines: int
) -> Iterator[dict[str, Any]]:
    for topic, values in data.headlines(data.load_study()).items():
        if topics and topic not in topics:
            continue
        made = proving.prove(runner, values, folder, most_lines)
        for (start, value), files in zip(values.items(), made, strict=True):
            lines = {
                player.label: file and checked_lines(file, start, value, player)
                for player, file in files.items()
            }
            told = (
                f"{who}: {'TOO LARGE' if n is None else f'{n:,} lines'}" for who, n in lines.items()
            )
            print(start.rules, start, value, *told, sep="  ", flush=True)
            yield cases.to_json(start, value) | {"most_lines": most_lines, "lines": lines}


def main(
    folder: Annotated[Path, Argument(metavar="DIR")],
    most_lines: Annotated[int, Option(min=1, help="Give up a proof that is longer.")] = 100_000,
    topic: Annotated[
        list[str] | None, Option(help="rules, supplies, starts, leaders or large. Default: all.")
    ] = None,
    publish: Annotated[
        bool, Option("--publish", help="Add what was checked to the findings' data.")
    ] = False,
    scheduler: SchedulerOption = None,
    workers: WorkersOption = None,
    store: StoreOption = None,
) -> None:
    prepare_folder(folder)
    with job_runner("Proving", tasks.version, scheduler, workers, store) as runner:
        for row in _rows(runner, topic, folder, most_lines):
            if publish:
                rows = sorted([*data.load_rows("proofs"), row], key=lambda each: each["most_lines"])
                data.save_rows("proofs", {(r["rules"], r["position"]): r for r in rows}.values())


if __name__ == "__main__":
    run_script(main)
