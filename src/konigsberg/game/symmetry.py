"""Mirror images, by one of `board.symmetries`. Each is its own inverse."""

from konigsberg.game.board import STANDARD_BOARD, Player, Symmetry
from konigsberg.game.move import Move
from konigsberg.game.position import Position

__all__ = ["SYMMETRIES", "Symmetry", "canonical", "mirror", "mirror_move"]

SYMMETRIES = STANDARD_BOARD.symmetries


def mirror_move(move: Move, symmetry: Symmetry) -> Move:
    return type(move)(move.translate(symmetry), None)


def mirror(position: Position, symmetry: Symmetry) -> Position:
    """In simultaneous play, the image has no bars."""
    return Position.parse(str(position).translate(symmetry), position.rules)


def canonical(position: Position) -> Position:
    """One position for all that play alike: mirror images, and two pawns' colours exchanged."""
    if len(position.pawns) == 2:
        pawns = position.pawn(position.mover), position.prey
        position = Position(*pawns, Player.CUBE, position.wood, position.iron, position.rules)
    symmetries = position.rules.board.symmetries
    return min((mirror(position, symmetry) for symmetry in symmetries), key=str)
