"""Grade an agent, which is any function from a position to a move."""

from konigsberg import Move, Position
from konigsberg.arena.grading import grade


def hem_in(position: Position) -> Move:
    """Offer no capture, and leave the opponent as few islands to walk to as can be."""

    def danger(move: Move) -> tuple[bool, int]:
        after = position.play(move)
        return after.can_capture(), len(after.reach(after.turn))

    return min(position.legal_moves(), key=danger)


result = grade(hem_in, "late")  # Or "early", "middle", or no name for all three.
print(result)
for position, move in list(result.mistakes.items())[:3]:
    print(f"{move} gives value away in {position}")
