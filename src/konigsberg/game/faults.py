"""Why a position refuses a move. The first step at fault decides."""

from typing import TYPE_CHECKING

from konigsberg.game import errors
from konigsberg.game.move import steps_of
from konigsberg.game.rules import Compulsion

if TYPE_CHECKING:
    from konigsberg.game.position import Position


def fault_on_the_way(position: "Position", walk: str) -> errors.IllegalMoveError | None:
    """The fault in a walk's steps so far, wherever it may end."""
    rules, turn, bridges = position.rules, position.turn, position.bridges
    if walk[0] != (island := position.pawn(turn)):
        reason = f"the walk starts on {walk[0]}, but {turn.label} stands on {island}"
        return errors.WrongStartError(f"{walk}: {reason}", move=walk, island=island)
    for number, step in enumerate(steps_of(walk), start=1):
        if step not in rules.board.arrows:
            reason = "joins islands that are not neighbours"
            return _step_fault(errors.NotAdjacentError, walk, number, reason)
        if step[1] in walk[:number]:
            reason = "returns to an island that this walk has been on"
            return _step_fault(errors.RevisitError, walk, number, reason)
        if step[::-1] in bridges:
            return _step_fault(errors.AgainstArrowError, walk, number, "goes against the arrow")
        if not rules.through and step[0] == position.pawn(turn.opponent):
            reason = f"passes through {turn.opponent.label}, which these rules forbid"
            return _step_fault(errors.BlockedError, walk, number, reason)
        if rules.steps and number > rules.steps:
            reason = f"is past the limit of {rules.steps}"
            return _step_fault(errors.TooLongError, walk, number, reason, limit=rules.steps)
    return None


def fault_at_the_end(position: "Position", move: str) -> errors.IllegalMoveError | None:
    """The fault in ending a sound walk where it is."""
    rules, opponent = position.rules, position.turn.opponent
    built = not position.bridges.issuperset(steps_of(move))
    captures = move[-1] == position.pawn(opponent)
    if built and captures:
        reason = f"a walk that builds may not end on {opponent.label}, on {move[-1]}"
        return errors.OccupiedError(f"{move}: {reason}", move=move, island=move[-1])
    if position.must_build and not built and not (captures and rules.early_capture):
        for_wood = rules.iron and rules.compulsion is Compulsion.WHILE_WOOD
        spell = "wood is left" if for_wood else "a slot is empty"
        reason = f"it builds nothing, and under {rules.name} a move must build while {spell}"
        return errors.MustBuildError(f"{move}: {reason}", move=move)
    return None


def _step_fault(
    kind: type[errors.IllegalMoveError], walk: str, number: int, reason: str, **details: int
) -> errors.IllegalMoveError:
    source, target = walk[number - 1], walk[number]
    sentence = f"{walk}: step {number}, {source} to {target}, {reason}"
    return kind(sentence, move=walk, step=number, source=source, target=target, **details)
