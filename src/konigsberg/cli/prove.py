import sys
from pathlib import Path
from typing import Annotated

from konigsberg import Player, Position, proofs
from konigsberg.cli.common import (
    DEFAULT_RULES,
    START,
    JsonOption,
    MemoryOption,
    RulesOption,
    ThreadsOption,
    print_json,
    read_positions,
)
from konigsberg.cli.declare import Argument, Option
from konigsberg.cli.progress import watched_search
from konigsberg.engine import DEFAULT_MEMORY_MB, Engine
from konigsberg.files import require_writable


def command(
    player: Annotated[int, Option(min=1, max=2, help="1 is Cube's side, 2 is Cylinder's.")],
    output: Annotated[Path, Option("-o", "--output", help="Gzipped if it ends in .gz.")],
    position: Annotated[str, Argument(metavar="POSITION")] = START,
    threads: ThreadsOption = None,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """Write a strategy by which a player wins or, failing that, cannot lose."""
    require_writable(output)
    start = _only_position(position, rules)
    with watched_search() as stop:
        proof = Engine(threads, memory).prove(start, Player(player), stop, _show_progress)
    proofs.write(proof, output)
    if as_json:
        fields = {"rules": str(start.rules), "position": str(start), "player": player}
        print_json(fields | {"claim": proof.claim, "lines": len(proof.answers)})
    else:
        side = start.rules.lineup.label(proof.player)
        print(f"{output}: {proof.claim} for {side}; lines: {len(proof.answers):,}")


def _only_position(argument: str, rules: str) -> Position:
    positions = list(read_positions(argument, rules))
    if len(positions) != 1:
        raise proofs.ProofError(f"a proof is of one position, and {len(positions)} were given")
    return positions[0]


def _show_progress(lines: int) -> None:
    if lines % 20_000 == 0:
        print(f"{lines:,} lines so far", file=sys.stderr)
