"""Three or four pawns, in teams or each alone. They walk and build as two do, but can leave."""

from dataclasses import dataclass, field

from konigsberg.game.board import Player
from konigsberg.game.errors import GameOverError, KonigsbergError
from konigsberg.game.lineup import GONE, Pawn
from konigsberg.game.move import Move, Withdrawal
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position, crossed, game_over
from konigsberg.game.rules import Rules
from konigsberg.game.setup import Setup, invalid_position


@dataclass(frozen=True, slots=True, init=False, repr=False)
class CrowdPosition(Position):
    _pawns: str
    _place: int
    _last_left_by: Reason = field(compare=False)

    @property
    def pawns(self) -> str:
        return self._pawns

    @property
    def place(self) -> int:
        return self._place

    @property
    def mover(self) -> Pawn:
        lineup = self.rules.lineup
        pawn = lineup.order[self._place - 1]
        if self.pawn(pawn) != GONE:
            return pawn
        return next((each for each in lineup.pawns_of(self.turn) if self.pawn(each) != GONE), pawn)

    @property
    def prey(self) -> str:
        side_of, pawns = self.rules.lineup.side_of, enumerate(self._pawns, start=1)
        return "".join(at for pawn, at in pawns if at != GONE and side_of(pawn) != self.turn)

    @property
    def sides_in(self) -> tuple[Player, ...]:
        sides, enough = self.rules.lineup.sides, all if self.rules.sudden_death else any
        return tuple(
            side
            for side in sides
            if enough(island != GONE for island in self._pawns[side - 1 :: len(sides)])
        )

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_by(self._last_left_by, self.sides_in[0]) if self._over else None

    def read(self, text: str) -> Move:
        if len(self.rules.lineup.sides) > 2 and Withdrawal.is_written(text):
            return Withdrawal(text)
        return Position.read(self, text)

    def play(self, move: Move | str) -> Position:
        move = self.read(move)
        if not isinstance(move, Withdrawal):
            return Position.play(self, move)
        if outcome := self.outcome:
            raise game_over(outcome, move)
        if self.pawn(move.side) == GONE:
            sentence = f"{move}: {Pawn(move.side).label} is out already"
            raise GameOverError(sentence, move=move, cause="out")
        if len(self.sides_in) == 2:
            sentence = f"{move}: with two players left, that ends the game and is not a move"
            raise KonigsbergError(sentence, move=move, cause="withdrawal")
        return self.after(move)

    def after(self, walk: str) -> Position:
        if Withdrawal.is_written(walk):
            side = Withdrawal(walk).side
            return self._moved_on(_with_pawn(self._pawns, side, GONE), self._place)
        pawns = _with_pawn(self._pawns.replace(walk[-1], GONE), self.mover, walk[-1])
        bridges = crossed(self.wood, self.iron, walk, self.rules.wood)
        return self._of(self.rules, pawns, self._next_place, *bridges, Reason.CAPTURE)._settled()

    @classmethod
    def _set_up(cls, setup: Setup, rules: Rules) -> Position:
        pawns, place, lineup = "".join(setup.pawns), setup.turn, rules.lineup
        # The text of a finished game does not say how it ended. A capture is taken where it fits.
        captured = pawns[lineup.order[place - 2] - 1] != GONE or lineup.teams
        reason = Reason.CAPTURE if captured else Reason.TRAPPED
        position = cls._of(rules, pawns, place, *setup.bridges, reason)
        position._check_that_play_rests_here()
        return position

    def _check_that_play_rests_here(self) -> None:
        sides_in, mover = self.sides_in, self.mover
        if not sides_in or (self.rules.sudden_death and self._pawns.count(GONE) > 1):
            raise invalid_position("over", "the game would have ended before so many pawns left")
        if sides_in == (self.turn,):
            raise invalid_position("over", "the game is over, so it cannot be the winner's turn")
        if self._settled() is not self:
            state = "has left" if self.pawn(mover) == GONE else "is trapped, and would have left"
            sentence = f"it is {mover.label}'s turn, but {mover.label} {state}"
            raise invalid_position("moved-on", sentence, pawn=int(mover))

    def _settled(self) -> "CrowdPosition":
        """Pass over pawns that have left, and take off each whose turn comes with no move."""
        if self._over:
            return self
        if self.pawn(self.mover) == GONE:
            return self._moved_on(self._pawns, self._next_place)
        if any(self._walks()):
            return self
        pawns = _with_pawn(self._pawns, self.mover, GONE)
        return self._moved_on(pawns, self._place, Reason.TRAPPED)

    def _moved_on(self, pawns: str, place: int, reason: Reason = Reason.CAPTURE) -> "CrowdPosition":
        """With the same bridges."""
        return self._of(self.rules, pawns, place, self.wood, self.iron, reason)._settled()

    @classmethod
    def _of(
        cls,
        rules: Rules,
        pawns: str,
        place: int,
        wood: frozenset[str],
        iron: frozenset[str],
        last_left_by: Reason,
    ) -> "CrowdPosition":
        turn = rules.lineup.side_of(rules.lineup.order[place - 1])
        return cls._made(*pawns[:2], turn, wood, iron, rules, pawns, place, last_left_by)

    @property
    def _next_place(self) -> int:
        return self._place % len(self.rules.lineup.order) + 1

    @property
    def _over(self) -> bool:
        return GONE in self._pawns and len(self.sides_in) < 2


def _with_pawn(pawns: str, pawn: int, island: str) -> str:
    return pawns[: pawn - 1] + island + pawns[pawn:]
