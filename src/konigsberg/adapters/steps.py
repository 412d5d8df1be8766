"""The game one step at a time, as learners play it.

There are thousands of walks but few actions: one steps to each island, in alphabetical order,
and the last ends the walk. An action is legal only where some legal move goes on that way, so a
mask never leads into a dead end.

A player is a side, and moves both pawns of a team. In simultaneous play one makes a whole pick and
then the other, and neither sees anything of the other's.
"""

import operator
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from konigsberg.adapters.text_board import text_board
from konigsberg.game.board import STANDARD_BOARD, Board
from konigsberg.game.errors import IllegalMoveError, KonigsbergError
from konigsberg.game.game import REPETITIONS_TO_DRAW, Game
from konigsberg.game.move import Move, slot_of, steps_of
from konigsberg.game.outcome import Outcome, Reason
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


def observation_parts(rules: Rules | Board | str) -> dict[str, int]:
    """The parts of an observation, in order, with their sizes. A board stands for two pawns."""
    rules = Rules(board=rules) if isinstance(rules, Board) else as_rules(rules)
    lineup, islands, arrows = rules.lineup, len(rules.board.islands), len(rules.board.arrows)
    pawns, more = ["own_pawn", "other_pawn"], {}
    if len(lineup.pawns) > 2:
        pawns = [pawn.label.lower() for pawn in lineup.pawns]
        more = {f"own_side_{side:d}": 1 for side in lineup.sides}
        more |= {f"place_{place}": 1 for place in range(1, len(lineup.order) + 1)}
    if rules.together:
        more = {"barred_islands": islands, "barred_arrows": arrows}
    return {
        **dict.fromkeys((*pawns, "walk_end"), islands),
        **dict.fromkeys(("wood", "iron", "walk"), arrows),
        **dict.fromkeys(
            ("own_turn", "has_built", "must_build", "wood_left", "repeats", "moves"), 1
        ),
        **more,
    }


# Those of the standard board.
ACTIONS = action_names(STANDARD_BOARD)
STOP = ACTIONS.index("stop")
OBSERVATION_PARTS = observation_parts(STANDARD_BOARD)


def actions_of(move: Move | str, rules: Rules | str = DEFAULT_RULES) -> list[int]:
    """The actions that make a move: `DEF` is E, F, stop. A round is Cube's and then Cylinder's."""
    board = as_rules(rules).board
    walks = (Move(walk, board) for walk in str(move).split("+"))
    return [
        at for walk in walks for at in (*map(board.islands.index, walk[1:]), len(board.islands))
    ]


def observation_of(position: Position) -> NDArray[np.float32]:
    """What the player to move sees in a game that starts here."""
    state = StepState(Game(position), MAX_MOVES, position.pawn(position.mover), None)
    return state.observation(position.turn)


def move_by_steps(
    policy: Callable[[NDArray[np.float32], NDArray[np.bool_]], SupportsIndex],
    game: Game,
    side: int = 1,
) -> Move:
    """The move that a policy makes, when it is shown each observation and mask of the walk.

    In simultaneous play it is the pick of `side`.
    """
    state = StepState.between_moves(game, max(MAX_MOVES, len(game.moves) + 1), side)
    if state.outcome:
        raise game_over(state.outcome)
    while True:
        action = operator.index(policy(state.observation(state.turn), state.mask()))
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
    pick: str = ""
    """In simultaneous play, the finished walk of the player who is not acting."""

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
    def between_moves(cls, game: Game, max_moves: int, side: int = 1) -> "StepState":
        """In simultaneous play, `side` picks first."""
        view = game.position.view(side)
        return cls(game, max_moves, view.pawn(view.mover), game.outcome)

    @property
    def game(self) -> Game:
        """A copy of the game, without the unfinished walk."""
        return self._game.copy()

    @property
    def position(self) -> Position:
        return self._game.position

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def turn(self) -> int:
        """The side that acts."""
        position = self.position
        return position.pawns.index(self.walk[0]) + 1 if self.rules.together else position.turn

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
        islands, position = self.board.islands, self.position.view(self.turn)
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
        if names[action] != "stop":
            return replace(self, walk=self.walk + names[action])
        if self.rules.together and not self.pick:
            return replace(self, walk=self.position.pawn(3 - self.turn), pick=self.walk)
        game = self.game
        game.play("+".join(map(self.walk_of, (1, 2))) if self.pick else self.walk)
        return self.between_moves(game, self.max_moves)

    def walk_of(self, player: int) -> str:
        """The walk that the player sees. In simultaneous play, that is only their own."""
        if not self.rules.together or player == self.turn:
            return self.walk
        return self.pick or self.position.pawn(player)

    def reward(self, player: int) -> float:
        """Shares of the point, scaled so that a win is 1 and the sum is 0."""
        if not self.is_over:
            return 0
        scores = (self.outcome or self.position.outcome_by(Reason.AGREEMENT)).scores
        return (len(scores) * scores[player - 1] - 1) / (len(scores) - 1)

    def observation(self, player: int) -> NDArray[np.float32]:
        """The parts in `observation_parts`, joined. Every number is from 0 to 1."""
        position, board, walk = self.position, self.board, self.walk_of(player)
        steps, arrows, lineup = steps_of(walk), sorted(board.arrows), self.rules.lineup
        pawns, more = position.pawns, []
        if len(pawns) > 2:
            more += [side == player for side in lineup.sides]
            more += [at + 1 == position.place for at in range(len(lineup.order))]
        elif player == 2:
            pawns = pawns[::-1]
        if self.rules.together:
            more += [place in position.bars for place in (*board.islands, *map(slot_of, arrows))]
        features = [
            *(island == place for place in pawns + walk[-1] for island in board.islands),
            *(arrow in each for each in (position.wood, position.iron, steps) for arrow in arrows),
            self.turn == player,
            not position.bridges.issuperset(steps),
            position.must_build,
            position.wood_left / len(board.slots),
            (self._game.visits(position) - 1) / (REPETITIONS_TO_DRAW - 1),
            len(self._game.moves) / self.max_moves,
            *more,
        ]
        return np.array(features, dtype=np.float32)

    def picture(self) -> str:
        return f"{text_board(self.position).plain}\n{self}"

    def __str__(self) -> str:
        if self.is_over:
            status = str(self.outcome or "stopped at the limit on moves")
        else:
            status = f"{self.position.view(self.turn).mover.label} walks {self.walk}"
            status += f" against {self.pick}" if self.pick else ""
        bars = f" barred {','.join(self.position.bars)}" if self.position.bars else ""
        return f"{self.position}{bars} after {len(self._game.moves)} moves: {status}"

    def __deepcopy__(self, memo: dict[int, Any]) -> "StepState":
        return self
