import sys
import textwrap
import time
from typing import Annotated, Any

from konigsberg import Position
from konigsberg.cli.common import (
    DEFAULT_RULES,
    START,
    JsonOption,
    MemoryOption,
    PositionArgument,
    RulesOption,
    ThreadsOption,
    print_json,
    read_positions,
    warn,
)
from konigsberg.cli.declare import Option
from konigsberg.cli.progress import watched_search
from konigsberg.engine import DEFAULT_MEMORY_MB, Distance, Engine, SearchStoppedError, Stop, Value

_QUIET_SECONDS = 0.5


def command(
    position: PositionArgument = START,
    moves: Annotated[bool, Option("--moves", help="Give the value of every move.")] = False,
    plies: Annotated[bool, Option("--plies", help="Give the distance to the end.")] = False,
    time_limit: Annotated[
        float | None,
        Option(
            min=0, max=10**9, metavar="SECONDS", help="After this, a distance is given as a bound."
        ),
    ] = None,
    no_book: Annotated[bool, Option("--no-book", help="Search afresh.")] = False,
    threads: ThreadsOption = None,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """Give the exact value of a position for the player to move, and a best move."""
    if time_limit is not None and not plies:
        warn("--time-limit only limits the search for a distance, which needs --plies")

    def answer(engine: Engine, each: Position) -> tuple[Position, dict[str, Any]]:
        solution = engine.solve_moves(each, stop) if moves else engine.solve(each, stop)
        fields: dict[str, Any] = {"position": str(each), "value": solution.value}
        fields |= {"best": solution.best, "nodes": solution.nodes, "seconds": solution.seconds}
        if plies:
            distance = _distance(
                engine, each, solution.value, Stop.within(stop, seconds=time_limit)
            )
            fields["plies"], fields["best"] = distance.plies, distance.best or solution.best
            fields["nodes"] += distance.nodes
            fields["seconds"] += distance.seconds
            if distance.plies is None and distance.value is not Value.DRAW:
                fields["plies_at_least"] = distance.at_least
        if moves:
            fields["moves"] = solution.moves
        return each, fields | {"seconds": round(fields["seconds"], 6)}

    engine = Engine(threads, memory, book=not no_book)
    with watched_search() as stop:
        for each, fields in engine.map(answer, read_positions(position, rules)):
            if as_json:
                print_json(fields)
            else:
                print(_describe(each, fields), flush=True)


def _distance(engine: Engine, position: Position, value: Value, stop: Stop) -> Distance:
    began = time.monotonic()

    def report(plies: int) -> None:
        if (seconds := time.monotonic() - began) > _QUIET_SECONDS:
            sys.stderr.write(f"{position}: at least {plies} plies, after {seconds:.1f} s\n")

    try:
        return engine.distance(position, stop, report)
    except SearchStoppedError:
        return Distance(value, None, int(value is Value.WIN), None, 0, time.monotonic() - began)


def _describe(position: Position, fields: dict[str, Any]) -> str:
    verdict = f"{fields['value']} for {position.rules.lineup.label(position.turn)}"
    if fields.get("plies") is not None:
        verdict += f" in {fields['plies']} {'ply' if fields['plies'] == 1 else 'plies'}"
    elif "plies_at_least" in fields:
        verdict += f" in at least {fields['plies_at_least']} plies (time ran out)"
    best = f"best {fields['best']}" if fields["best"] else "no move"
    lines = [
        f"{position}: {verdict}; {best} ({fields['nodes']:,} nodes, {fields['seconds']:.2f} s)"
    ]
    for value in Value:
        if names := [move for move, worth in fields.get("moves", {}).items() if worth is value]:
            heading = f"  {value} ({len(names)}): "
            lines += textwrap.wrap(
                " ".join(names), 100, initial_indent=heading, subsequent_indent=" " * 4
            )
    return "\n".join(lines)
