"""A second opinion on short wins, by the plain rules and no engine."""


def wins_in(position, moves):
    """Whether the player to move forces a capture or a trap within so many moves."""
    if position.can_capture():
        return True
    return moves > 0 and any(loses_in(after, moves - 1) for _, after in position.successors())


def loses_in(position, moves):
    """Whether the opponent of the player to move has won, or does within so many more moves."""
    if position.outcome:
        return True
    if moves == 0 or position.can_capture():
        return False
    return all(wins_in(after, moves) for _, after in position.successors())
