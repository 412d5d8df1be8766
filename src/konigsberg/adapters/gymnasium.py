"""A Gymnasium vector environment: many games at once, against one of our levels."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from konigsberg.adapters.batch import Flags, Floats, Games
from konigsberg.adapters.extras import needs_extra
from konigsberg.adapters.steps import MAX_MOVES, StepState, actions_of
from konigsberg.engine import Engine, Level
from konigsberg.game.board import Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.rules import DEFAULT_RULES, Rules

with needs_extra("gymnasium"):
    from gymnasium import spaces
    from gymnasium.vector import AutoresetMode, VectorEnv
    from gymnasium.vector.utils import batch_space

__all__ = ["AgainstLevel"]

Observations = dict[str, NDArray[Any]]

_MOST_FRESH_STARTS = 100


class AgainstLevel(VectorEnv[Observations, Any, Any]):
    """The level answers within the step that ends the agent's walk, and rewards are the agent's.

    `player` is 0 to play Cube, 1 to play Cylinder, or None to draw lots for each game.
    A finished game starts again in the same step, and leaves its last observation in `final_obs`.
    """

    def __init__(
        self,
        num_envs: int,
        level: Level | str | int = Level.EASY,
        rules: Rules | str = DEFAULT_RULES,
        player: int | None = None,
        max_moves: int = MAX_MOVES,
        engine: Engine | None = None,
    ) -> None:
        if player not in (None, 0, 1):
            raise KonigsbergError(f"player is 0 for Cube, 1 for Cylinder or None, not {player!r}")
        self._level, self._engine = Level.parse(level), engine or Engine()
        self._games = Games(num_envs, rules, max_moves=max_moves)
        self._player, self._max_moves = player, max_moves
        self._observations, self._legal, _, _ = self._games.reset()
        self._sides = np.zeros(num_envs, np.int64)
        # The engine needs each game's moves, and the batch keeps none.
        self._played: dict[int, Game] = {}
        self._walks: dict[int, str] = {}
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": AutoresetMode.SAME_STEP, "render_modes": []}
        self.single_action_space = spaces.Discrete(self._legal.shape[1])
        self.single_observation_space = spaces.Dict(
            observation=spaces.Box(0, 1, self._observations.shape[1:], np.float32),
            action_mask=spaces.Box(0, 1, self._legal.shape[1:], np.int8),
        )
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """The seed fixes the lots and the level's moves."""
        super().reset(seed=seed)
        self._observations, self._legal, _, _ = self._games.reset()
        for row in range(self.num_envs):
            self._begin(row)
        self._let_the_level_move({})
        return self._observed(), {}

    def step(self, actions: ArrayLike) -> tuple[Observations, Floats, Flags, Flags, dict[str, Any]]:
        """If any action is illegal, it raises and no game changes."""
        if not self._played:
            raise KonigsbergError("call reset() before step()")
        ended: dict[int, tuple[StepState, Player]] = {}
        self._act(np.asarray(actions), np.ones(self.num_envs, np.bool_), ended)
        self._let_the_level_move(ended)
        rewards = np.zeros(self.num_envs, np.float32)
        terminated, truncated = np.zeros((2, self.num_envs), np.bool_)
        infos: dict[str, Any] = {}
        for row, (state, agent) in ended.items():
            rewards[row] = state.reward(agent)
            terminated[row], truncated[row] = state.outcome is not None, state.outcome is None
            mask = state.mask().astype(np.int8)
            last = {"observation": state.observation(agent), "action_mask": mask}
            info = {"game": state.game, "player": agent - Player.CUBE}
            infos = self._add_info(infos, {"final_obs": last, "final_info": info}, row)
        return self._observed(), rewards, terminated, truncated, infos

    def _observed(self) -> Observations:
        return {"observation": self._observations, "action_mask": self._legal.astype(np.int8)}

    def _begin(self, row: int) -> None:
        self._played[row], self._walks[row] = Game(self._games.start), ""
        self._sides[row] = self.np_random.integers(2) if self._player is None else self._player

    def _act(
        self, actions: NDArray[Any], where: Flags, ended: dict[int, tuple[StepState, Player]]
    ) -> None:
        self._observations, self._legal, _, done = self._games.step(actions, where)
        islands = self._games.rules.board.islands
        for row in np.flatnonzero(where).tolist():
            game = self._played[row]
            if actions[row] < len(islands):
                self._walks[row] += islands[actions[row]]
                continue
            game.play(game.position.pawn(game.position.turn) + self._walks[row])
            self._walks[row] = ""
            if done[row]:
                agent = Player(Player.CUBE + self._sides[row])
                # A second game in the row has ended before the agent had a turn: it is passed over.
                ended.setdefault(row, (StepState.between_moves(game, self._max_moves), agent))
                self._begin(row)

    def _let_the_level_move(self, ended: dict[int, tuple[StepState, Player]]) -> None:
        for _ in range(_MOST_FRESH_STARTS):
            rows = np.flatnonzero(self._games.players != self._sides).tolist()
            if not rows:
                return
            plans = np.full((self._legal.shape[1], self.num_envs), -1)
            for row in rows:
                seed = int(self.np_random.integers(1 << 31))
                move = self._engine.choose(self._played[row], self._level, seed).move
                plans[: len(move), row] = actions_of(move, self._games.rules)
            for actions in plans[(plans >= 0).any(axis=1)]:
                self._act(actions, actions >= 0, ended)
        raise KonigsbergError("with these settings, every game ends before the agent has a turn")
