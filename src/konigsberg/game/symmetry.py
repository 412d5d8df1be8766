"""The board's four symmetries. Each is its own inverse."""

from konigsberg.game.board import ISLANDS, Player
from konigsberg.game.move import Move
from konigsberg.game.position import Position

Symmetry = dict[int, int]

# As it is, left for right, top for bottom, and a half turn.
SYMMETRIES: tuple[Symmetry, ...] = tuple(
    str.maketrans(ISLANDS, image) for image in (ISLANDS, "CBAGFEDJIH", "HIJDEFGABC", "JIHGFEDCBA")
)


def mirror_move(move: Move, symmetry: Symmetry) -> Move:
    return Move(move.translate(symmetry))


def mirror(position: Position, symmetry: Symmetry) -> Position:
    return Position.parse(str(position).translate(symmetry), position.rules)


def canonical(position: Position) -> Position:
    """One position for all that play alike: mirror images, and the colours exchanged."""
    mover, waiter = position.pawn(position.turn), position.pawn(position.turn.opponent)
    cube_to_move = Position(
        mover, waiter, Player.CUBE, position.wood, position.iron, position.rules
    )
    return min((mirror(cube_to_move, symmetry) for symmetry in SYMMETRIES), key=str)
