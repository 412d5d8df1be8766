"""Why a position refuses a move. The first step at fault decides."""

from typing import TYPE_CHECKING

from konigsberg.game import errors
from konigsberg.game.lineup import Pawn
from konigsberg.game.move import slot_of, steps_of
from konigsberg.game.rules import Compulsion

if TYPE_CHECKING:
    from konigsberg.game.position import Position


def fault_on_the_way(position: "Position", walk: str) -> errors.IllegalMoveError | None:
    """The fault in a walk's steps so far, wherever it may end."""
    rules, mover, bridges, bars = position.rules, position.mover, position.bridges, position.bars
    if walk[0] != (island := position.pawn(mover)):
        reason = f"the walk starts on {walk[0]}, but {mover.label} stands on {island}"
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
        if not rules.through and number > 1 and step[0] in position.pawns:
            reason = f"passes through {_label_on(position, step[0])}, which these rules forbid"
            return _step_fault(errors.BlockedError, walk, number, reason)
        if rules.steps and number > rules.steps:
            reason = f"is past the limit of {rules.steps}"
            return _step_fault(errors.TooLongError, walk, number, reason, limit=rules.steps)
        if bars and slot_of(step) in bars:
            return _step_fault(errors.BarredError, walk, number, "crosses a barred slot")
    return None


def fault_at_the_end(position: "Position", move: str) -> errors.IllegalMoveError | None:
    """The fault in ending a sound walk where it is."""
    rules, end = position.rules, move[-1]
    built = not position.bridges.issuperset(steps_of(move))
    captures = end in position.prey
    if end in position.bars:
        reason = f"it ends on {end}, which is barred"
        return errors.BarredError(f"{move}: {reason}", move=move, island=end, cause="island")
    if end in position.pawns and not captures:
        reason = f"a walk may not end on a partner, {_label_on(position, end)}, on {end}"
        return errors.OccupiedError(f"{move}: {reason}", move=move, island=end, cause="partner")
    if built and captures:
        reason = f"a walk that builds may not end on {_label_on(position, end)}, on {end}"
        return errors.OccupiedError(f"{move}: {reason}", move=move, island=end)
    if position.must_build and not built and not (captures and rules.early_capture):
        for_wood = rules.iron and rules.compulsion is Compulsion.WHILE_WOOD
        spell = "wood is left" if for_wood else "a slot is empty"
        reason = f"it builds nothing, and under {rules.name} a move must build while {spell}"
        return errors.MustBuildError(f"{move}: {reason}", move=move)
    return None


def _label_on(position: "Position", island: str) -> str:
    return Pawn(position.pawns.index(island) + 1).label


def _step_fault(
    kind: type[errors.IllegalMoveError], walk: str, number: int, reason: str, **details: int
) -> errors.IllegalMoveError:
    source, target = walk[number - 1], walk[number]
    sentence = f"{walk}: step {number}, {source} to {target}, {reason}"
    return kind(sentence, move=walk, step=number, source=source, target=target, **details)
