"""Importing this registers the OpenSpiel game `konigsberg`. Actions are those of `steps`."""

from typing import Any

import numpy as np

from konigsberg.adapters.extras import needs_extra
from konigsberg.adapters.steps import (
    MAX_MOVES,
    StepState,
    action_names,
    actions_of,
    observation_parts,
)
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

with needs_extra("openspiel"):
    import pyspiel
    from open_spiel.python.observation import IIGObserverForPublicInfoGame

__all__ = ["KonigsbergGame", "KonigsbergState", "actions_of"]


def _parameters(start: Position, max_moves: int, observe_player: bool) -> dict[str, Any]:
    """Values that survive OpenSpiel's game strings, which saving and pickling go through.

    Those split at commas and read 2025-01 as a broken number: hence the spaces and each v.
    """
    rules = start.rules
    return {
        "rules": f"v{rules.name}",
        "wood": rules.wood,
        "early_capture": rules.early_capture,
        "board": f"v{rules.board}",
        "steps": rules.steps or 0,
        "through": rules.through,
        "lineup": f"v{rules.players}",
        "sudden_death": rules.sudden_death,
        "together": rules.together,
        "position": str(start).replace(",", " "),
        "max_moves": max_moves,
        "observe_player": observe_player,
    }


# OpenSpiel fills these in, so the two that depend on the board need a value that means "usual".
_DEFAULTS: dict[str, Any] = _parameters(Position(), MAX_MOVES, False) | {"wood": -1, "position": ""}


def _game_type(secret: bool) -> Any:
    kinds = pyspiel.GameType.Information
    return pyspiel.GameType(
        short_name="konigsberg",
        long_name="Königsberg",
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.DETERMINISTIC,
        information=kinds.IMPERFECT_INFORMATION if secret else kinds.PERFECT_INFORMATION,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        max_num_players=3,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_DEFAULTS,
    )


def _start_of(given: dict[str, Any]) -> Position:
    """Options may stand in the rule set's text, as everywhere else, or as parameters."""
    text = given["rules"].removeprefix("v")
    if given["board"] != _DEFAULTS["board"]:
        text += f",board={given['board'].removeprefix('v')}"
    if given["lineup"] != _DEFAULTS["lineup"]:
        text += f",players={given['lineup'].removeprefix('v')}"
    named = Rules.parse(text)
    rules = Rules(
        named.name,
        named.wood if given["wood"] in (-1, named.board.wood) else given["wood"],
        named.early_capture or given["early_capture"],
        named.board,
        given["steps"] or named.steps,
        named.through and given["through"],
        named.players,
        named.sudden_death or given["sudden_death"],
        named.together or given["together"],
    )
    if not given["position"]:
        return Position(rules=rules)
    return Position.parse(",".join(given["position"].replace(",", " ").split()), rules)


class KonigsbergGame(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = _DEFAULTS | (params or {})
        start, max_moves = _start_of(given), given["max_moves"]
        first_state = StepState.begin(start, max_moves)
        rules = start.rules
        sides, walks = len(rules.lineup.sides), max_moves * (1 + rules.together)
        info = pyspiel.GameInfo(
            num_distinct_actions=len(action_names(rules.board)),
            max_chance_outcomes=0,
            num_players=sides,
            min_utility=-1 / (sides - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=walks * len(rules.board.islands),  # Steps and a stop.
        )
        parameters = _parameters(start, max_moves, given["observe_player"])
        super().__init__(_game_type(rules.together), info, parameters)
        self._first_state, self._observe_player = first_state, given["observe_player"]

    def new_initial_state(self) -> "KonigsbergState":
        return KonigsbergState(self, self._first_state)

    def make_py_observer(self, iig_obs_type: Any = None, params: Any = None) -> Any:
        rules, kind = self._first_state.rules, iig_obs_type
        if params:
            raise KonigsbergError(f"observations take no parameters, but got {params}")
        if rules.together:
            kind = kind or pyspiel.IIGObservationType(perfect_recall=False)
            return _SecretObserver(rules, self._observe_player, kind)
        if kind is None or (kind.public_info and not kind.perfect_recall):
            return _Observer(rules, self._observe_player)
        return IIGObserverForPublicInfoGame(iig_obs_type, params)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would skip __init__.
        return KonigsbergGame, (self.get_parameters(),)


class KonigsbergState(pyspiel.State):  # type: ignore[misc]
    """Player 0 is Cube's side, player 1 is Cylinder's, and of three, player 2 is Pyramid."""

    def __init__(self, game: KonigsbergGame, state: StepState) -> None:
        super().__init__(game)
        self.steps = state

    def to_game(self) -> Game:
        """The moves so far as a `konigsberg.Game`, for the engine or a record."""
        return self.steps.game

    def current_player(self) -> int:
        if self.steps.is_over:
            return int(pyspiel.PlayerId.TERMINAL)
        return self.steps.turn - 1

    def is_terminal(self) -> bool:
        return self.steps.is_over

    def returns(self) -> list[float]:
        return [float(self.steps.reward(player)) for player in self.steps.rules.lineup.sides]

    def _legal_actions(self, player: int) -> list[int]:
        return list(self.steps.legal_actions)

    def _apply_action(self, action: int) -> None:
        self.steps = self.steps.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        return action_names(self.steps.board)[action]

    def __str__(self) -> str:
        return str(self.steps)


class _Observer:
    """OpenSpiel's observer protocol, for one flat tensor.

    With `observe_player`, a last number is 1 for player 0 and 0 for player 1. AlphaZero learns
    player 0's return from the mover's view, so it must know whose view that is.
    """

    def __init__(self, rules: Rules, observe_player: bool) -> None:
        self._size = sum(observation_parts(rules).values())
        self.tensor = np.zeros(self._size + observe_player, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: KonigsbergState, player: int) -> None:
        self.tensor[: self._size] = state.steps.observation(player + 1)
        self.tensor[self._size :] = player == 0

    def string_from(self, state: KonigsbergState, player: int) -> str:
        return str(state)


class _SecretObserver(_Observer):
    """For simultaneous play, where a pick is private until both are in."""

    def __init__(self, rules: Rules, observe_player: bool, kind: Any) -> None:
        super().__init__(rules, observe_player)
        self._kind = kind
        own = kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        self._has_tensor = own and kind.public_info and not kind.perfect_recall
        if not self._has_tensor:
            self.tensor, self.dict = np.zeros(0, np.float32), {}

    def set_from(self, state: KonigsbergState, player: int) -> None:
        if self._has_tensor:
            super().set_from(state, player)

    def string_from(self, state: KonigsbergState, player: int) -> str:
        steps, kind, types = state.steps, self._kind, pyspiel.PrivateInfoType
        position = steps.position
        past = steps.game.moves if kind.perfect_recall else (str(position), *position.bars)
        public = [*past, "over" if steps.is_over else f"turn {steps.turn}"] * kind.public_info
        shown = {types.NONE: (), types.SINGLE_PLAYER: (player + 1,), types.ALL_PLAYERS: (1, 2)}
        return " ".join([*public, *map(steps.walk_of, shown[kind.private_info])])


pyspiel.register_game(_game_type(secret=False), KonigsbergGame)
