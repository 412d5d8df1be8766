"""Teams, three players and simultaneous moves, as learners' environments."""

import pickle

import numpy as np
import pytest

from konigsberg import Game, IllegalMoveError, Position, UnsupportedRulesError
from konigsberg.adapters.batch import Games
from konigsberg.adapters.mirrors import mirrors
from konigsberg.adapters.steps import STOP, StepState, actions_of, observation_parts
from konigsberg.game.symmetry import mirror, mirror_move
from tests.variant_games import VARIANTS, variant_game

pyspiel = pytest.importorskip("pyspiel", reason="the extra 'openspiel' is not installed")
conformance = pytest.importorskip("pettingzoo.test", reason="'pettingzoo' is not installed")

from konigsberg.adapters import openspiel, pettingzoo  # noqa: E402, F401

RULE_SETS = [f"2025-01,{variant}" for variant in VARIANTS]
TOGETHER = "2025-01,turns=together"
REWARDS = {
    "1-0": [1, -1],
    "0-1": [-1, 1],
    "1/2-1/2": [0, 0],
    "1-0-0": [1, -0.5, -0.5],
    "0-1-0": [-0.5, 1, -0.5],
    "0-0-1": [-0.5, -0.5, 1],
    "1/2-1/2-0": [0.25, 0.25, -0.5],
    "1/2-0-1/2": [0.25, -0.5, 0.25],
    "0-1/2-1/2": [-0.5, 0.25, 0.25],
    "1/3-1/3-1/3": [0, 0, 0],
}


def walked_games():
    """Without what players declare, for which there is no action."""
    games = (variant_game(seed) for seed in range(75))
    return [Game(game.start, game.moves) for game in games if ":" not in "".join(game.moves)]


def actions_in(game):
    return [action for move in game.moves for action in actions_of(move, game.rules)]


@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("rules", RULE_SETS)
def test_their_own_conformance_tests(rules):
    conformance.api_test(pettingzoo.env(rules=rules), num_cycles=200)
    conformance.seed_test(lambda: pettingzoo.env(rules=rules), num_cycles=50)
    game = pyspiel.load_game("konigsberg", {"rules": rules})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    for again in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert str(again.new_initial_state().to_game().rules) == rules


def test_the_parallel_conformance_tests():
    conformance.parallel_api_test(pettingzoo.parallel_env(), num_cycles=500)
    with pytest.raises(UnsupportedRulesError, match="turns=together"):
        pettingzoo.parallel_env(rules="2025-01")


def test_both_agree_with_the_rules_library():
    for game in walked_games():
        state = pyspiel.load_game("konigsberg", {"rules": str(game.rules)}).new_initial_state()
        environment = pettingzoo.env(rules=game.rules)
        environment.reset()
        for action in actions_in(game):
            assert environment.agent_selection == f"player_{state.current_player()}"
            state.apply_action(action)
            environment.step(action)
        rewards = REWARDS.get(game.result, [0] * len(game.rules.lineup.sides))
        assert state.to_game().moves == environment.unwrapped.to_game().moves == game.moves
        assert state.returns() == [*environment.rewards.values()] == rewards


def test_the_parallel_environment_agrees_too():
    for game in (game for game in walked_games() if game.rules.together and game.moves):
        environment, stop = pettingzoo.parallel_env(rules=game.rules), len(game.rules.board.islands)
        seen, _ = environment.reset()
        for move in game.moves:
            plans = [actions_of(walk, game.rules) for walk in move.walks]
            for step in range(max(map(len, plans))):
                actions = {f"player_{at}": [*plan[step:], stop][0] for at, plan in enumerate(plans)}
                assert all(seen[agent]["action_mask"][each] for agent, each in actions.items())
                seen, rewards, ended, _, _ = environment.step(actions)
        assert environment.to_game().moves == game.moves
        assert [*rewards.values()] == REWARDS.get(game.result, [0, 0])
        assert ended["player_0"] == bool(game.outcome) == (not environment.agents)


def test_an_illegal_parallel_action_changes_nothing():
    environment = pettingzoo.parallel_env()
    environment.reset()
    with pytest.raises(IllegalMoveError):
        environment.step({"player_0": 4, "player_1": STOP})
    environment.step({"player_0": 0, "player_1": 9})
    environment.step({"player_0": STOP, "player_1": STOP})
    assert environment.to_game().moves == ("DA+GJ",)


def test_a_pick_is_secret():
    def seen_by_cylinder(walk):
        state = pyspiel.load_game("konigsberg(together=True)").new_initial_state()
        environment, views = pettingzoo.env(rules=TOGETHER), []
        environment.reset()
        for action in [*actions_of(walk), 5]:
            state.apply_action(action)
            environment.step(action)
            numbers = state.observation_tensor(1), environment.observe("player_1")["observation"]
            texts = state.observation_string(1), state.information_state_string(1)
            views.append((*map(tuple, numbers), *texts))
        assert walk in state.information_state_string(0)
        return set(views)

    assert seen_by_cylinder("DA") == seen_by_cylinder("DHIEB")
    kind = pyspiel.load_game("konigsberg(together=True)").get_type().information
    assert kind == pyspiel.GameType.Information.IMPERFECT_INFORMATION


def test_an_observation_shows_the_bars():
    state = StepState.between_moves(Game(Position(rules=TOGETHER), "DEFJ+GFEIJ"), 200)
    sizes = observation_parts(state.rules)
    parts = dict(
        zip(sizes, np.split(state.observation(1), np.cumsum([*sizes.values()])), strict=False)
    )
    assert np.flatnonzero(parts["barred_islands"]).tolist() == [9]
    assert [sorted(state.board.arrows)[at] for at in np.flatnonzero(parts["barred_arrows"])] == [
        "EF",
        "FE",
    ]


def test_mirrors_fit_the_observations():
    for game in walked_games()[:25]:
        seen = StepState.between_moves(game, 200).observation(2)
        for image, symmetry in zip(mirrors(game.rules), game.rules.board.symmetries, strict=True):
            moves = [mirror_move(move, symmetry) for move in game.moves]
            other = StepState.between_moves(Game(mirror(game.start, symmetry), moves), 200)
            assert (image.observations(seen) == other.observation(2)).all()


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_batch_says_why_it_cannot(rules):
    with pytest.raises(UnsupportedRulesError, match="two pawns that take turns"):
        Games(2, rules)
