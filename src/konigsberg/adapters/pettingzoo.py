"""PettingZoo: AEC for all rules, and parallel for simultaneous play. Actions are in `steps`."""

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
from konigsberg.game.errors import IllegalMoveError, KonigsbergError, UnsupportedRulesError
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

with needs_extra("pettingzoo"):
    from gymnasium import logger, spaces
    from pettingzoo import AECEnv, ParallelEnv
    from pettingzoo.utils import wrappers

__all__ = ["KonigsbergEnv", "KonigsbergParallelEnv", "actions_of", "env", "parallel_env", "raw_env"]


def env(**settings: Any) -> Any:
    """`KonigsbergEnv`, wrapped as PettingZoo's board games are: an illegal action loses."""
    wrapped = wrappers.TerminateIllegalWrapper(KonigsbergEnv(**settings), illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(wrapped))


class _Table:
    """What both interfaces share. `player_0` is Cube's side, and `player_1` is Cylinder's."""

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
        self._sides = {f"player_{side - 1}": side for side in self.steps.rules.lineup.sides}
        self.possible_agents = list(self._sides)
        self._actions = action_names(self.steps.board)
        self.action_spaces = {agent: spaces.Discrete(len(self._actions)) for agent in self._sides}
        self.observation_spaces = {
            agent: _observation_space(self.steps.rules) for agent in self._sides
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def to_game(self) -> Game:
        """The moves so far as a `konigsberg.Game`, for the engine or a record."""
        return self.steps.game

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


class KonigsbergEnv(_Table, AECEnv):  # type: ignore[misc]
    """An agent acts until it ends its walk."""

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The game has no chance in it, so the seed changes nothing."""
        self.agents = list(self._sides)
        self._cumulative_rewards = dict.fromkeys(self._sides, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self._sides}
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
        return _observed(self.steps, self._sides[agent])

    def _enter(self, state: StepState) -> None:
        self.steps = state
        self.agent_selection: str = self.possible_agents[state.turn - 1]
        self.rewards = {agent: state.reward(side) for agent, side in self._sides.items()}
        self.terminations = dict.fromkeys(self._sides, state.outcome is not None)
        self.truncations = dict.fromkeys(self._sides, state.is_over and state.outcome is None)


class KonigsbergParallelEnv(_Table, ParallelEnv):  # type: ignore[misc]
    """Both agents act at each step. One whose walk is over repeats `stop` until both are."""

    def __init__(self, rules: Rules | str = "2025-01,turns=together", **settings: Any) -> None:
        super().__init__(rules, **settings)
        if not self.steps.rules.together:
            sentence = "the parallel interface is for turns=together: for turns, use env()"
            raise UnsupportedRulesError(sentence, cause="parallel")
        self.agents: list[str] = []
        self._picking: dict[str, StepState] = {}  # Each agent's own, so that nothing can leak.

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        self._begin_round(self._first_state.game)
        return self._observations(), {agent: {} for agent in self._sides}

    def step(self, actions: dict[str, int]) -> tuple[dict[str, Any], ...]:
        """If an action is illegal, it raises and nothing changes."""
        if not self.agents:
            raise KonigsbergError("no game is going on: call reset()")
        self._picking = {agent: self._after(agent, actions.get(agent)) for agent in self.agents}
        if all(picks := [state.pick for state in self._picking.values()]):
            game = self.steps.game
            game.play("+".join(picks))
            self._begin_round(game)
            if self.render_mode == "human":
                self.render()
        state = self.steps
        return (
            self._observations(),
            {agent: state.reward(side) for agent, side in self._sides.items()},
            dict.fromkeys(self._sides, state.outcome is not None),
            dict.fromkeys(self._sides, state.is_over and state.outcome is None),
            {agent: {} for agent in self._sides},
        )

    def _after(self, agent: str, action: int | None) -> StepState:
        state, stop = self._picking[agent], len(self._actions) - 1
        if state.pick and action not in (None, stop):
            raise IllegalMoveError(f"{agent} has ended its walk, so its one action is {stop}")
        if state.pick:
            return state
        if action is None:
            raise KonigsbergError(f"{agent} must act")
        return state.after(int(action))

    def _begin_round(self, game: Game) -> None:
        for agent, side in self._sides.items():
            self._picking[agent] = StepState.between_moves(game, self.steps.max_moves, side)
        self.steps = self._picking[self.possible_agents[0]]
        self.agents = [] if self.steps.is_over else list(self._sides)

    def _observations(self) -> dict[str, Any]:
        seen = {}
        for agent, state in self._picking.items():
            seen[agent] = _observed(state, self._sides[agent])
            seen[agent]["action_mask"][-1] |= bool(state.pick)
        return seen


raw_env = KonigsbergEnv
parallel_env = KonigsbergParallelEnv


def _observed(state: StepState, side: int) -> dict[str, Any]:
    mask = state.mask().astype(np.int8) * (side == state.turn)
    return {"observation": state.observation(side), "action_mask": mask}


def _observation_space(rules: Rules) -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(0, 1, (sum(observation_parts(rules).values()),), np.float32),
        action_mask=spaces.Box(0, 1, (len(action_names(rules.board)),), np.int8),
    )
