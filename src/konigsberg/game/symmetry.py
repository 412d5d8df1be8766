"""Mirror images, by one of `board.symmetries`. Each is its own inverse."""

from konigsberg.game.board import STANDARD_BOARD, Player, Symmetry
from konigsberg.game.move import Move
from konigsberg.game.position import Position

__all__ = ["SYMMETRIES", "Symmetry", "canonical", "mirror", "mirror_move"]

SYMMETRIES = STANDARD_BOARD.symmetries


def mirror_move(move: Move, symmetry: Symmetry) -> Move:
    return Move(move.translate(symmetry), None)


def mirror(position: Position, symmetry: Symmetry) -> Position:
    return Position.parse(str(position).translate(symmetry), position.rules)


def canonical(position: Position) -> Position:
    """One position for all that play alike: mirror images, and the colours exchanged."""
    mover, waiter = position.pawn(position.turn), position.pawn(position.turn.opponent)
    cube_to_move = Position(
        mover, waiter, Player.CUBE, position.wood, position.iron, position.rules
    )
    symmetries = position.rules.board.symmetries
    return min((mirror(cube_to_move, symmetry) for symmetry in symmetries), key=str)
