from typing import Annotated

from konigsberg import KonigsbergError
from konigsberg.cli.common import (
    DEFAULT_RULES,
    START,
    JsonOption,
    PositionArgument,
    RulesOption,
    print_json,
    read_positions,
)
from konigsberg.cli.declare import Argument
from konigsberg.cli.progress import watched_search
from konigsberg.engine import Engine

MAX_DEPTH = 64


def command(
    depth: Annotated[int, Argument(min=0, help="The length of the sequences, in moves.")],
    position: PositionArgument = START,
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """Count the move sequences of a given length, to test a move generator against."""
    if depth > MAX_DEPTH:
        raise KonigsbergError(f"the depth is {MAX_DEPTH} at most, not {depth}")
    engine = Engine(memory_mb=1, book=False)
    for each in read_positions(position, rules):
        compiled = each.rules.solvable and not each.rules.board.large
        with watched_search() as stop:
            count = engine.perft(each, depth, stop) if compiled else each.perft(depth)
        if as_json:
            print_json({"position": str(each), "depth": depth, "count": count})
        else:
            print(f"{each}: {count:,} sequences of length {depth}", flush=True)
