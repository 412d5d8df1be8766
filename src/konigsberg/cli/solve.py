"""`solve`. Scripts call it once a position, and Typer takes longer to load than most searches
take, so this command alone reads its arguments with argparse."""

import argparse
import sys
import textwrap
import time
from collections.abc import Callable
from typing import Any

from konigsberg import Position
from konigsberg.cli import streams
from konigsberg.cli.streams import print_json, read_positions
from konigsberg.engine import DEFAULT_MEMORY_MB, Distance, Engine, SearchStoppedError, Stop, Value

_QUIET_SECONDS = 0.5


def _bounded(kind: Callable[[str], float], least: int, most: int) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not least <= kind(text) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return kind(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "konigsberg solve", description=run.__doc__, allow_abbrev=False
    )
    add = parser.add_argument
    add(
        "position", nargs="?", default=streams.START, metavar="POSITION", help=streams.POSITION_HELP
    )
    add("--moves", action="store_true", help="Give the value of every move.")
    add("--plies", action="store_true", help="Give the distance to the end.")
    limit_help = "After this, a distance is given as a bound."
    add("--time-limit", type=_bounded(float, 0, 10**9), metavar="SECONDS", help=limit_help)
    add("--no-book", action="store_true", help="Search afresh.")
    threads, memory = _bounded(int, 1, streams.MAX_THREADS), _bounded(int, 1, streams.MAX_MEMORY_MB)
    add("--threads", type=threads, metavar="N", help=streams.THREADS_HELP)
    add("--memory", type=memory, default=DEFAULT_MEMORY_MB, metavar="MB", help=streams.MEMORY_HELP)
    add("--rules", default=streams.DEFAULT_RULES, help=streams.RULES_HELP)
    add("--json", action="store_true", help=streams.JSON_HELP)
    return parser


def run(arguments: list[str]) -> None:
    """Give the exact value of a position for the player to move, and a best move."""
    options = _parser().parse_args(arguments)

    def answer(engine: Engine, each: Position) -> tuple[Position, dict[str, Any]]:
        solution = engine.solve_moves(each) if options.moves else engine.solve(each)
        fields: dict[str, Any] = {"position": str(each), "value": solution.value}
        fields |= {"best": solution.best, "nodes": solution.nodes, "seconds": solution.seconds}
        if options.plies:
            distance = _distance(engine, each, solution.value, options.time_limit)
            fields["plies"], fields["best"] = distance.plies, distance.best or solution.best
            fields["nodes"] += distance.nodes
            fields["seconds"] += distance.seconds
            if distance.plies is None and distance.value is not Value.DRAW:
                fields["plies_at_least"] = distance.at_least
        if options.moves:
            fields["moves"] = solution.moves
        return each, fields | {"seconds": round(fields["seconds"], 6)}

    engine = Engine(options.threads, options.memory, book=not options.no_book)
    for each, fields in engine.map(answer, read_positions(options.position, options.rules)):
        if options.json:
            print_json(fields)
        else:
            print(_describe(each, fields), flush=True)


def _distance(engine: Engine, position: Position, value: Value, limit: float | None) -> Distance:
    began = time.monotonic()

    def report(plies: int) -> None:
        if (seconds := time.monotonic() - began) > _QUIET_SECONDS:
            sys.stderr.write(f"{position}: at least {plies} plies, after {seconds:.1f} s\n")

    try:
        return engine.distance(position, Stop(limit), report)
    except SearchStoppedError:
        return Distance(value, None, int(value is Value.WIN), None, 0, time.monotonic() - began)


def _describe(position: Position, fields: dict[str, Any]) -> str:
    verdict = f"{fields['value']} for {position.turn.label}"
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
