import textwrap

from konigsberg import Player
from konigsberg.cli.common import (
    DEFAULT_RULES,
    START,
    JsonOption,
    PositionArgument,
    RulesOption,
    print_json,
    read_positions,
)
from konigsberg.game.listing import moves_and_picks


def command(
    position: PositionArgument = START,
    rules: RulesOption = DEFAULT_RULES,
    as_json: JsonOption = False,
) -> None:
    """List the legal moves of a position, or in simultaneous play each player's picks."""
    for each in read_positions(position, rules):
        if as_json:
            moves, picks = moves_and_picks(each)
            print_json(
                {"position": str(each), "moves": moves} | ({"picks": picks} if picks else {})
            )
        elif each.outcome:
            print(f"{each}: no moves; {each.outcome}", flush=True)
        else:
            for view in map(each.view, Player if each.rules.together else [each.turn]):
                legal = view.legal_moves()
                print(f"{each}: {len(legal)} legal for {view.mover.label}")
                print(textwrap.fill(" ".join(legal), width=100), flush=True)
