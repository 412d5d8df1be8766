"""A proof: a claim, and the player's answer in every position that can arise."""

from dataclasses import dataclass
from enum import StrEnum

from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.move import Move
from konigsberg.game.position import Position


class ProofError(KonigsbergError):
    code = "invalid-proof"


class Claim(StrEnum):
    NO_LOSS = "no-loss"
    WIN = "win"


@dataclass(frozen=True)
class Proof:
    position: Position
    player: Player
    claim: Claim
    answers: dict[str, Move]  # By the position's text, which is far smaller than a `Position`.
