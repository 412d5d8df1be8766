"""A PettingZoo AEC environment. Actions are those of `steps`."""

from typing import Any, ClassVar

import numpy as np

from konigsberg.adapters.extras import needs_extra
from konigsberg.adapters.steps import (
    MAX_MOVES,
    StepState,
    action_names,
    actions_of,
    observation_parts,
)
from konigsberg.game.board import Board, Player
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

with needs_extra("pettingzoo"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import wrappers

__all__ = ["KonigsbergEnv", "actions_of", "env", "raw_env"]

_PLAYERS = {"player_0": Player.CUBE, "player_1": Player.CYLINDER}
_AGENTS = {player: agent for agent, player in _PLAYERS.items()}


def env(**settings: Any) -> Any:
    """`KonigsbergEnv`, wrapped as PettingZoo's board games are: an illegal action loses."""
    wrapped = wrappers.TerminateIllegalWrapper(KonigsbergEnv(**settings), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class KonigsbergEnv(AECEnv):  # type: ignore[misc]
    """`player_0` is Cube and `player_1` is Cylinder. An agent acts until it ends its walk."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "konigsberg_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
        "render_fps": 1,
    }

    def __init__(
        self,
        rules: Rules | str | None = None,
        position: Position | str | None = None,
        max_moves: int = MAX_MOVES,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise KonigsbergError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.steps = self._first_state = StepState.first(rules, position, max_moves)
        self.possible_agents = list(_PLAYERS)
        self._actions = action_names(self.steps.board)
        self.action_spaces = {agent: spaces.Discrete(len(self._actions)) for agent in _PLAYERS}
        self.observation_spaces = {
            agent: _observation_space(self.steps.board) for agent in _PLAYERS
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def to_game(self) -> Game:
        """The moves so far as a `konigsberg.Game`, for the engine or a record."""
        return self.steps.game

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed changes nothing."""
        self.agents = list(_PLAYERS)
        self._cumulative_rewards = dict.fromkeys(_PLAYERS, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _PLAYERS}
        self._enter(self._first_state)

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None:
            raise KonigsbergError(f"{agent} must act: None is for a game that is over")
        self._enter(self.steps.after(int(action)))
        self._accumulate_rewards()
        if self.render_mode == "human" and self._actions[action] == "stop":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        mask = self.steps.mask().astype(np.int8) * (_PLAYERS[agent] is self.steps.position.turn)
        return {"observation": self.steps.observation(_PLAYERS[agent]), "action_mask": mask}

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return self.steps.picture()
        if self.render_mode == "human":
            print(self.steps.picture())
        else:
            logger.warn("render() needs a render_mode: make the environment with 'ansi' or 'human'")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _enter(self, state: StepState) -> None:
        self.steps = state
        self.agent_selection: str = _AGENTS[state.position.turn]
        self.rewards = {agent: state.reward(player) for agent, player in _PLAYERS.items()}
        self.terminations = dict.fromkeys(_PLAYERS, state.outcome is not None)
        self.truncations = dict.fromkeys(_PLAYERS, state.is_over and state.outcome is None)


raw_env = KonigsbergEnv


def _observation_space(board: Board) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (sum(observation_parts(board).values()),), np.float32),
        action_mask=spaces.Box(0, 1, (len(action_names(board)),), np.int8),
    )
