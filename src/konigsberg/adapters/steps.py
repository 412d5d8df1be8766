"""The game one step at a time, as learners play it.

There are thousands of walks but few actions: one steps to each island, in alphabetical order,
and the last ends the walk. An action is legal only where some legal move goes on that way, so a
mask never leads into a dead end.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from konigsberg.adapters.text_board import text_board
from konigsberg.game.board import STANDARD_BOARD, Board, Player
from konigsberg.game.errors import IllegalMoveError, KonigsbergError
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move, steps_of
from konigsberg.game.outcome import Outcome
from konigsberg.game.position import Position, game_over
from konigsberg.game.rules import DEFAULT_RULES, Rules, as_rules

__all__ = [
    "ACTIONS",
    "MAX_MOVES",
    "OBSERVATION_PARTS",
    "STOP",
    "StepState",
    "action_names",
    "actions_of",
    "move_by_steps",
    "observation_of",
    "observation_parts",
]

MAX_MOVES = 200
_HIGHEST_MAX_MOVES = 100_000


def action_names(board: Board) -> tuple[str, ...]:
    return (*board.islands, "stop")


def observation_parts(board: Board) -> dict[str, int]:
    """The parts of an observation, in order, with their sizes."""
    return {
        **dict.fromkeys(("own_pawn", "other_pawn", "walk_end"), len(board.islands)),
        **dict.fromkeys(("wood", "iron", "walk"), len(board.arrows)),
        **dict.fromkeys(
            ("own_turn", "has_built", "must_build", "wood_left", "repeats", "moves"), 1
        ),
    }


# Those of the standard board.
ACTIONS = action_names(STANDARD_BOARD)
STOP = ACTIONS.index("stop")
OBSERVATION_PARTS = observation_parts(STANDARD_BOARD)


def actions_of(move: Move | str, rules: Rules | str = DEFAULT_RULES) -> list[int]:
    """The actions that make a move: `DEF` is E, F, stop."""
    board = as_rules(rules).board
    return [*map(board.islands.index, Move(str(move), board)[1:]), len(board.islands)]


def observation_of(position: Position) -> NDArray[np.float32]:
    """What the player to move sees in a game that starts here."""
    state = StepState(Game(position), MAX_MOVES, position.pawn(position.turn), None)
    return state.observation(position.turn)


def move_by_steps(
    policy: Callable[[NDArray[np.float32], NDArray[np.bool_]], SupportsIndex], game: Game
) -> Move:
    """The move that a policy makes, when it is shown each observation and mask of the walk."""
    state = StepState.between_moves(game, max(MAX_MOVES, len(game.moves) + 1))
    if state.outcome:
        raise game_over(state.outcome)
    while True:
        action = operator.index(policy(state.observation(game.position.turn), state.mask()))
        if action == len(state.board.islands) and action in state.legal_actions:
            return Move(state.walk, state.board)
        state = state.after(action)


@dataclass(frozen=True, eq=False)
class StepState:
    """A game and the walk begun in it. It never changes, so searches can share it freely."""

    _game: Game
    max_moves: int
    walk: str
    outcome: Outcome | None

    @classmethod
    def begin(cls, start: Position, max_moves: int = MAX_MOVES) -> "StepState":
        if not 1 <= max_moves <= _HIGHEST_MAX_MOVES:
            raise KonigsbergError(f"max_moves is from 1 to {_HIGHEST_MAX_MOVES}, not {max_moves}")
        state = cls.between_moves(Game(start), max_moves)
        if state.outcome:
            raise KonigsbergError(f"a game cannot start at {start}: it is over, {state.outcome}")
        return state

    @classmethod
    def first(
        cls, rules: Rules | str | None, position: Position | str | None, max_moves: int
    ) -> "StepState":
        """From an environment's settings. A `Position` brings its rules, if none are given."""
        if rules is None:
            rules = position.rules if isinstance(position, Position) else DEFAULT_RULES
        start = Position.parse(str(position), rules) if position else Position(rules=rules)
        return cls.begin(start, max_moves)

    @classmethod
    def between_moves(cls, game: Game, max_moves: int) -> "StepState":
        return cls(game, max_moves, game.position.pawn(game.position.turn), game.outcome)

    @property
    def game(self) -> Game:
        """A copy of the game, without the unfinished walk."""
        return self._game.copy()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def board(self) -> Board:
        return self._game.rules.board

    @cached_property
    def is_over(self) -> bool:
        """By the rules, or with no `outcome` by the limit on moves."""
        return self.outcome is not None or len(self._game.moves) >= self.max_moves

    @cached_property
    def legal_actions(self) -> tuple[int, ...]:
        if self.is_over:
            return ()
        islands, position = self.board.islands, self.position
        stop = [len(islands)] if next(position.walks(self.walk), None) == self.walk else []
        return (*map(islands.index, position.next_steps(self.walk)), *stop)

    def mask(self) -> NDArray[np.bool_]:
        """Whether each action is legal."""
        mask = np.zeros(len(self.board.islands) + 1, np.bool_)
        mask[list(self.legal_actions)] = True
        return mask

    def after(self, action: int) -> "StepState":
        names = action_names(self.board)
        if action not in self.legal_actions:
            legal = ", ".join(f"{each} ({names[each]})" for each in self.legal_actions)
            cause = f"after {self.walk} the legal ones are {legal}" if legal else "the game is over"
            raise IllegalMoveError(f"action {action} is illegal: {cause}")
        if names[action] == "stop":
            game = self.game
            game.play(self.walk)
            return self.between_moves(game, self.max_moves)
        return StepState(self._game, self.max_moves, self.walk + names[action], None)

    def reward(self, player: Player) -> int:
        """1 for the winner, -1 for the loser, and otherwise 0."""
        if not self.outcome or not self.outcome.winner:
            return 0
        return 1 if self.outcome.winner == player else -1

    def observation(self, player: Player) -> NDArray[np.float32]:
        """The parts in `observation_parts`, joined. Every number is from 0 to 1."""
        position, board = self.position, self.board
        steps, arrows = steps_of(self.walk), sorted(board.arrows)
        pawns = (position.pawn(player), position.pawn(player.opponent), self.walk[-1])
        features = [
            *(island == place for place in pawns for island in board.islands),
            *(arrow in each for each in (position.wood, position.iron, steps) for arrow in arrows),
            position.turn == player,
            not position.bridges.issuperset(steps),
            position.must_build,
            position.wood_left / len(board.slots),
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
