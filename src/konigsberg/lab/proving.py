"""Proofs of starts, as files that `konigsberg verify` checks."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from konigsberg import Move, Player, Position, proofs
from konigsberg.jobs import Job, JobRunner
from konigsberg.lab import tasks

# A win takes the winner's strategy, and a draw takes one for each side.
_NOT_LOST = {"win": [Player.CUBE], "draw": list(Player), "loss": [Player.CYLINDER]}


def prove(
    runner: JobRunner, values: Mapping[Position, str], folder: Path, most_lines: int
) -> Iterator[dict[Player, Path | None]]:
    """For each start, the file of each player who is not lost, or None if it would be too long."""
    jobs = (
        Job(tasks.proof, str(start.rules), str(start), int(player), most_lines)
        for start, value in values.items()
        for player in _NOT_LOST[value]
    )
    results = runner.stream(jobs, "proofs")
    for start, value in values.items():
        files: dict[Player, Path | None] = dict.fromkeys(_NOT_LOST[value])
        for player in files:
            if made := next(results):
                board = start.rules.board
                answers = {text: Move(move, board) for text, move in made["answers"].items()}
                name = f"{start.rules}-{start.pawns}-player-{player:d}.txt.gz"
                files[player] = path = folder / name
                proofs.write(
                    proofs.Proof(start, player, proofs.Claim(made["claim"]), answers), path
                )
        yield files
