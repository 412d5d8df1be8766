"""The checker. To trust a result, read this and the rules in `game/position.py`: that is all.

It plays the proof's answers against every move of the opponent. If the opponent never gets a
capture and the player is never trapped, the player cannot lose. If play also cannot cycle, every
game ends, and so the player wins. In teams, a capture that does not end the game is a move like
any other.
"""

from collections.abc import Iterator

from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position
from konigsberg.proofs.proof import Claim, Proof, ProofError


def check(proof: Proof) -> int:
    """Return the number of positions checked, or raise `ProofError` where the proof fails."""
    proof.position.rules.require_solvable()
    seen: set[str] = set()
    line: dict[str, None] = {}  # The positions that lead here, as an ordered set.
    branches = [iter([proof.position])]
    while branches:
        position = next(branches[-1], None)
        if position is None:
            branches.pop()
            if line:
                line.popitem()
            continue
        if position.turn is proof.player and position.has_final_capture():
            continue
        name = str(position)
        if name in line and proof.claim is Claim.WIN:
            raise _failure(position, "play can return here for ever, so the win is not forced")
        if name not in seen:
            seen.add(name)
            line[name] = None
            if position.turn is proof.player:
                branches.append(_answer(position, proof.answers.get(name)))
            else:
                branches.append(_replies(position))
    return len(seen)


def _answer(position: Position, move: Move | None) -> Iterator[Position]:
    """The player's turn, with no capture to make: the proof must give a legal move."""
    if move is None:
        lost = position.outcome
        raise _failure(position, str(lost) if lost else "no line gives a move here")
    try:
        yield position.play(move)
    except KonigsbergError as refusal:
        raise _failure(position, f"its move is illegal: {refusal}") from None


def _replies(position: Position) -> Iterator[Position]:
    """The opponent's turn: there must be no capture, and every move is followed."""
    if position.has_final_capture():
        raise _failure(position, f"{position.turn.label} captures with {position.captures()[0]}")
    return (after for _, after in position.successors())


def _failure(position: Position, cause: str) -> ProofError:
    return ProofError(f"the proof fails at {position}: {cause}", position=str(position))
