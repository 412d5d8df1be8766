import sys
from typing import Annotated

from konigsberg import Rules
from konigsberg.adapters.ugi.options import UgiOptions
from konigsberg.adapters.ugi.server import UgiServer
from konigsberg.cli.common import DEFAULT_RULES, LEVELS_HELP, MemoryOption, RulesOption
from konigsberg.cli.declare import Option
from konigsberg.engine import DEFAULT_MEMORY_MB, Level


def command(
    level: Annotated[
        Level, Option(metavar="LEVEL", help=f"How well to play: {LEVELS_HELP}.")
    ] = Level.PERFECT,
    rules: RulesOption = DEFAULT_RULES,
    threads: Annotated[int, Option(min=1, max=64, help="Threads to search with.")] = 1,
    memory: MemoryOption = DEFAULT_MEMORY_MB,
) -> None:
    """Speak the Universal Game Interface on standard input and output."""
    server = UgiServer(UgiOptions(level, Rules.parse(rules), threads, memory), sys.stdout)
    if sys.stdin:
        server.serve(sys.stdin.buffer)
