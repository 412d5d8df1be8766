import textwrap

from konigsberg.cli.common import (
    DEFAULT_RULES,
    START,
    JsonOption,
    PositionArgument,
    RulesOption,
    print_json,
    read_positions,
)


def command(
    position: PositionArgument = START,
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """List the legal moves of a position."""
    for each in read_positions(position, rules):
        moves = each.legal_moves()
        if as_json:
            print_json({"position": str(each), "moves": moves})
        elif each.outcome:
            print(f"{each}: no moves; {each.outcome}", flush=True)
        else:
            print(f"{each}: {len(moves)} legal for {each.turn.label}")
            print(textwrap.fill(" ".join(moves), width=100), flush=True)
