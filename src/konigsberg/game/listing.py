"""Legal moves as commands and routes list them."""

from math import prod

from konigsberg.game.board import Player
from konigsberg.game.move import Move
from konigsberg.game.position import MAX_LISTED_MOVES, Position


def moves_and_picks(position: Position) -> tuple[list[Move] | None, dict[str, list[Move]]]:
    """The moves, and in simultaneous play each side's picks, whose pairs may be too many: None."""
    if not position.rules.together:
        return position.legal_moves(), {}
    over = position.outcome
    picks = {f"{side:d}": [] if over else position.view(side).legal_moves() for side in Player}
    listed = prod(map(len, picks.values())) <= MAX_LISTED_MOVES
    return position.legal_moves() if listed else None, picks
