"""The game one step at a time, as learners play it.

There are thousands of walks but only eleven actions: 0 to 9 step to the islands A to J, and
10 ends the walk. An action is legal only where some legal move goes on that way, so a mask
never leads into a dead end.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from konigsberg.adapters.text_board import text_board
from konigsberg.game.board import ARROWS, ISLANDS, SLOTS, Player
from konigsberg.game.errors import IllegalMoveError, KonigsbergError
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome
from konigsberg.game.position import Position

__all__ = ["ACTIONS", "MAX_MOVES", "OBSERVATION_PARTS", "STOP", "StepState", "actions_of"]

ACTIONS = (*ISLANDS, "stop")
STOP = len(ISLANDS)
MAX_MOVES = 200
MAX_ACTIONS_A_MOVE = len(ISLANDS)  # Nine steps and the stop.
_HIGHEST_MAX_MOVES = 100_000

_ARROWS = sorted(ARROWS)
# The parts of an observation, in order, with their sizes.
OBSERVATION_PARTS = {
    **dict.fromkeys(("own_pawn", "other_pawn", "walk_end"), len(ISLANDS)),
    **dict.fromkeys(("wood", "iron", "walk"), len(_ARROWS)),
    **dict.fromkeys(("own_turn", "has_built", "must_build", "wood_left", "repeats", "moves"), 1),
}
OBSERVATION_SIZE = sum(OBSERVATION_PARTS.values())


def actions_of(move: Move | str) -> list[int]:
    """The actions that make a move: `DEF` is E, F, stop."""
    return [*map(ISLANDS.index, Move(move)[1:]), STOP]


@dataclass(frozen=True, eq=False)
class StepState:
    """A game and the walk begun in it. It never changes, so searches can share it freely."""

    _game: Game
    max_moves: int
    walk: str
    outcome: Outcome | None
    _completions: list[Move] = field(repr=False)  # The legal moves that begin with `walk`.

    @classmethod
    def begin(cls, start: Position, max_moves: int = MAX_MOVES) -> "StepState":
        if not 1 <= max_moves <= _HIGHEST_MAX_MOVES:
            raise KonigsbergError(f"max_moves is from 1 to {_HIGHEST_MAX_MOVES}, not {max_moves}")
        state = cls._between_moves(Game(start), max_moves)
        if state.outcome:
            raise KonigsbergError(f"a game cannot start at {start}: it is over, {state.outcome}")
        return state

    @classmethod
    def _between_moves(cls, game: Game, max_moves: int) -> "StepState":
        position, outcome = game.position, game.outcome
        moves = [] if outcome or len(game.moves) >= max_moves else position.legal_moves()
        return cls(game, max_moves, position.pawn(position.turn), outcome, moves)

    @property
    def game(self) -> Game:
        """A copy of the game, without the unfinished walk."""
        return self._game.copy()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def is_over(self) -> bool:
        """By the rules, or with no `outcome` by the limit on moves."""
        return not self._completions

    @cached_property
    def legal_actions(self) -> tuple[int, ...]:
        length = len(self.walk)
        ahead = {move[length : length + 1] for move in self._completions}
        return tuple(sorted(ISLANDS.index(island) if island else STOP for island in ahead))

    def after(self, action: int) -> "StepState":
        if action not in self.legal_actions:
            legal = ", ".join(f"{each} ({ACTIONS[each]})" for each in self.legal_actions)
            cause = f"after {self.walk} the legal ones are {legal}" if legal else "the game is over"
            raise IllegalMoveError(f"action {action} is illegal: {cause}")
        if action == STOP:
            game = self.game
            game.play(self.walk)
            return self._between_moves(game, self.max_moves)
        walk = self.walk + ISLANDS[action]
        completions = [move for move in self._completions if move.startswith(walk)]
        return StepState(self._game, self.max_moves, walk, None, completions)

    def reward(self, player: Player) -> int:
        """1 for the winner, -1 for the loser, and otherwise 0."""
        if not self.outcome or not self.outcome.winner:
            return 0
        return 1 if self.outcome.winner == player else -1

    def observation(self, player: Player) -> NDArray[np.float32]:
        """The parts in `OBSERVATION_PARTS`, joined. Every number is from 0 to 1."""
        position = self.position
        steps = Move(self.walk).steps if len(self.walk) > 1 else []
        pawns = (position.pawn(player), position.pawn(player.opponent), self.walk[-1])
        features = [
            *(island == place for place in pawns for island in ISLANDS),
            *(arrow in each for each in (position.wood, position.iron, steps) for arrow in _ARROWS),
            position.turn == player,
            not position.bridges.issuperset(steps),
            position.must_build,
            position.wood_left / len(SLOTS),
            (self._game.visits(position) - 1) / (REPETITIONS_TO_DRAW - 1),
            len(self._game.moves) / self.max_moves,
        ]
        return np.array(features, dtype=np.float32)

    def picture(self) -> str:
        return f"{text_board(self.position).plain}\n{self}"

    def __str__(self) -> str:
        if self.is_over:
            status = str(self.outcome or "stopped at the limit on moves")
        else:
            status = f"{self.position.turn.label} walks {self.walk}"
        return f"{self.position} after {len(self._game.moves)} moves: {status}"

    def __deepcopy__(self, memo: dict[int, Any]) -> "StepState":
        return self
