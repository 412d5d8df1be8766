import pickle

import pytest

from konigsberg import InvalidRulesError, Position
from tests.adapters.samples import LARGE, REPETITION, REWARDS, RULE_SETS, sample_games

pyspiel = pytest.importorskip("pyspiel", reason="the extra 'openspiel' is not installed")

from konigsberg.adapters.openspiel import actions_of  # noqa: E402


def state_after(game, moves):
    state = game.new_initial_state()
    for move in moves:
        for action in actions_of(move, state.to_game().rules):
            assert state.current_player() == state.to_game().position.turn - 1
            assert action in state.legal_actions()
            state.apply_action(action)
    return state


@pytest.mark.parametrize("rules", [*RULE_SETS, LARGE])
def test_openspiels_own_conformance_test(rules):
    game = pyspiel.load_game("konigsberg", {"rules": rules})
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_it_agrees_with_the_rules_library(rules):
    game = pyspiel.load_game("konigsberg", {"rules": rules})
    for expected in sample_games(rules):
        state = state_after(game, expected.moves)
        assert state.to_game().position == expected.position
        assert state.is_terminal() == (expected.outcome is not None)
        assert state.returns() == REWARDS[expected.result]


def test_the_limit_on_moves_is_a_draw():
    game = pyspiel.load_game("konigsberg(max_moves=3)")
    state = state_after(game, REPETITION[:3])
    assert (state.is_terminal(), state.returns(), game.max_game_length()) == (True, [0, 0], 30)


def test_settings_survive_game_strings_and_pickling():
    rules, position = "2025-06,wood=9,early-capture=yes", "FG/2/ED,FE/-"
    game = pyspiel.load_game("konigsberg", {"rules": rules, "position": position})
    typed = "konigsberg(rules=v2025-06,wood=9,early_capture=true,position=FG/2/ED FE/-)"
    for twin in (*map(pyspiel.load_game, (str(game), typed)), pickle.loads(pickle.dumps(game))):
        assert twin.new_initial_state().to_game().start == Position.parse(position, rules)
    state = state_after(game, ["GC"])
    assert pickle.loads(pickle.dumps(state)).to_game().moves == ("GC",)


@pytest.mark.parametrize("position", ["", "DG/1/-/-"])
@pytest.mark.parametrize("options", ["", ",wood=12", ",steps=3,through=no"])
def test_a_variant_survives_game_strings(position, options):
    rules = f"2025-01,board=4-5-4{options}"
    game = pyspiel.load_game("konigsberg", {"rules": rules, "position": position})
    start = pyspiel.load_game(str(game)).new_initial_state().to_game().start
    assert start == Position.parse(position or "EI/1/-/-", rules)
    assert (game.num_distinct_actions(), game.observation_tensor_shape()) == (14, [201])


def test_an_observation_can_say_who_player_0_is():
    # With the colours exchanged the mover sees the same, but player 0 fares otherwise.
    def views(**settings):
        starts = ({"position": text} | settings for text in ("DG/1/-/-", "GD/2/-/-"))
        games = (pyspiel.load_game("konigsberg", start) for start in starts)
        twins = (pyspiel.load_game(str(game)) for game in games)
        return [twin.new_initial_state().observation_tensor() for twin in twins]

    first, second = views()
    assert first == second and len(first) == 150
    assert views(observe_player=True) == [[*first, 1], [*first, 0]]


def test_a_clone_goes_its_own_way():
    state = pyspiel.load_game("konigsberg").new_initial_state()
    clone = state.clone()
    for action in actions_of("DEF"):
        clone.apply_action(action)
    assert (state.to_game().moves, clone.to_game().moves) == ((), ("DEF",))
    assert state.observation_tensor(0) != clone.observation_tensor(0)


def test_unknown_rules_are_refused():
    with pytest.raises(InvalidRulesError, match="unknown rule set"):
        pyspiel.load_game("konigsberg", {"rules": "chess"})
