import pytest

from konigsberg import IllegalMoveError, Position
from tests.adapters.samples import LARGE, REPETITION, REWARDS, RULE_SETS, sample_games

conformance = pytest.importorskip(
    "pettingzoo.test", reason="the extra 'pettingzoo' is not installed"
)

from konigsberg.adapters.pettingzoo import actions_of, env, raw_env  # noqa: E402
from konigsberg.adapters.steps import STOP  # noqa: E402


def env_after(moves, **settings):
    environment = env(**settings)
    environment.reset()
    for number, move in enumerate(moves):
        for action in actions_of(move, environment.unwrapped.to_game().rules):
            assert environment.agent_selection == f"player_{number % 2}"
            assert environment.last()[0]["action_mask"][action]
            assert not environment.observe(f"player_{1 - number % 2}")["action_mask"].any()
            environment.step(action)
    return environment


# PettingZoo warns of every masked observation but those of its own games, which it lists by name.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.parametrize("rules", [*RULE_SETS, LARGE])
def test_pettingzoos_own_conformance_tests(rules):
    conformance.api_test(env(rules=rules), num_cycles=200)
    conformance.seed_test(lambda: env(rules=rules), num_cycles=50)


def test_rendering(capsys):
    conformance.render_test(env)
    assert "[D] Cube" in env_after([], render_mode="ansi").render()
    capsys.readouterr()
    env_after(["DEF"], render_mode="human")
    assert "FG/2/ED,FE/-" in capsys.readouterr().out


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_agrees_with_the_rules_library(rules):
    for expected in sample_games(rules):
        environment = env_after(expected.moves, rules=rules)
        assert environment.unwrapped.to_game().position == expected.position
        assert set(environment.terminations.values()) == {expected.outcome is not None}
        assert list(environment.rewards.values()) == REWARDS[expected.result]


def test_the_limit_on_moves_truncates():
    environment = env_after(REPETITION[:3], max_moves=3)
    assert environment.last()[1:4] == (0, False, True)


def test_an_illegal_action_loses_or_in_the_raw_environment_raises():
    environment = env_after([])
    environment.step(STOP)
    assert environment.rewards["player_0"] == -1
    assert all(environment.terminations.values())
    raw = raw_env()
    raw.reset()
    with pytest.raises(IllegalMoveError):
        raw.step(STOP)


def test_a_position_object_brings_its_rules_unless_others_are_given():
    start = Position("A", "J", rules="2023")
    assert raw_env(position=start).to_game().start == start
    assert raw_env("2025-06", start).to_game().start == Position("A", "J", rules="2025-06")
