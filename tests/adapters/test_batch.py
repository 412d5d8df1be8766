import random
from collections import Counter

import numpy as np
import pytest

from konigsberg import Game, IllegalMoveError, KonigsbergError, Position
from konigsberg.adapters.batch import Games
from konigsberg.adapters.steps import StepState, actions_of
from tests.adapters.samples import LARGE, REPETITION, RULE_SETS, TRAP

NEARLY_DEAD = [
    ("2023", "GF/2/CF,CG,DA,EA,ED,EH,FE,GF,HD,IF,JG,JI/BA,BF,CB,EB,JF"),
    ("2023", "EB/1/BC,BE,BF,CG,DH,ED,FE,FG,FJ,GJ,HE,IF/AE,BA,HI,IE,IJ"),
    ("2025-01,board=2-3-2", "EA/2/AC,BE,DA,DB,ED,FC,GD,GF/DC,GE"),
]


def peaceful(states, rng):
    """Random actions that keep off the other pawn, so that games reach the rarer endings."""

    def action(state):
        other = state.board.islands.index(state.position.pawn(state.position.turn.opponent))
        return rng.choice([each for each in state.legal_actions if each != other] or [other])

    return [action(state) for state in states]


def endings_in_step(count, steps, rng=None, **settings):
    """Play at random beside the rules library, compare everything, and count the endings."""
    games, endings = Games(count, seed=1, **settings), Counter()
    first = StepState.begin(games.start, settings.get("max_moves", 200))
    states = [first] * count
    observations, legal, rewards, done = games.reset()
    assert not rewards.any() and not done.any()
    for _ in range(steps):
        assert np.array_equal(observations, [s.observation(s.position.turn) for s in states])
        assert np.array_equal(legal, [state.mask() for state in states])
        assert games.players.tolist() == [state.position.turn - 1 for state in states]
        actions = peaceful(states, rng) if rng else games.random_actions()
        observations, legal, rewards, done = games.step(actions)
        for row, before in enumerate(states):
            state = before.after(actions[row])
            assert (rewards[row], done[row]) == (state.reward(before.position.turn), state.is_over)
            assert games.truncated[row] == (state.is_over and not state.outcome)
            if state.is_over:
                endings[state.outcome.reason if state.outcome else "limit"] += 1
            states[row] = first if state.is_over else state
    return endings


@pytest.mark.parametrize(
    "rules", [*RULE_SETS, LARGE, "2023,steps=2,early-capture=yes", "2025-06,through=no"]
)
def test_random_games_go_as_the_rules_library_says(rules):
    assert endings_in_step(10, 150, rules=rules).total() >= 3


def test_peaceful_games_end_by_repetition_and_at_the_limit():
    rules = "2025-01,board=2-3-2,wood=6"
    endings = endings_in_step(20, 350, random.Random(1), rules=rules, max_moves=24)
    assert set(endings) >= {"capture", "trapped", "repetition", "limit"}


@pytest.mark.parametrize(("rules", "position"), NEARLY_DEAD)
@pytest.mark.parametrize("max_moves", [1, 200])
def test_dead_positions_end_the_game_even_on_its_last_move(rules, position, max_moves):
    assert endings_in_step(8, 40, rules=rules, position=position, max_moves=max_moves)["dead"]


def test_a_cornered_pair_repeats():
    position = "DA/1/AB,DH,EA,EB,EF,EI,FB,FG,IH,IJ,JF,JG/CB,DA,ED,EH,FC,IF"
    assert endings_in_step(10, 100, random.Random(1), position=position)["repetition"]


def test_a_given_start_brings_its_rules_and_its_turn():
    start = Position.parse("FG/2/ED,FE/-", "2025-06,wood=3")
    assert endings_in_step(5, 80, position=start, max_moves=5)["limit"]


@pytest.mark.parametrize(("moves", "reward"), [(REPETITION, 0), (TRAP, 1)])
def test_a_game_matches_the_pettingzoo_adapter_and_starts_again(moves, reward):
    environment = pytest.importorskip("konigsberg.adapters.pettingzoo").raw_env()
    environment.reset()
    games = Games(1)
    first = last = games.reset()
    for action in (action for move in moves for action in actions_of(move)):
        expected = environment.observe(environment.agent_selection)
        assert np.array_equal(last[0][0], expected["observation"])
        assert np.array_equal(last[1][0], expected["action_mask"])
        assert not last[3][0]
        environment.step(action)
        last = games.step([action])
    assert environment.to_game().outcome == Game(moves=moves).outcome
    assert (last[2][0], last[3][0]) == (reward, True)
    assert np.array_equal(last[0], first[0]) and np.array_equal(last[1], first[1])
    assert [each.dtype for each in last] == [np.float32, bool, np.float32, bool]


@pytest.mark.parametrize("action", [1, 10, 11, -7, 68])
def test_an_illegal_action_is_named_and_changes_nothing(action):
    games = Games(2)
    with pytest.raises(IllegalMoveError, match=rf"action {action} .* game 1: .* 0 \(A\), 4 \(E\)"):
        games.step([4, action])
    assert np.array_equal(games.step([4, 0])[0], Games(2).step([4, 0])[0])


@pytest.mark.parametrize("actions", [[4], [[4], [4]], [4.0, 4.0], [True, True], None, "EE"])
def test_actions_of_the_wrong_kind_are_refused(actions):
    with pytest.raises(KonigsbergError, match="give 2 whole numbers"):
        Games(2).step(actions)


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"count": 0}, "count is"),
        ({"count": 2.5}, "count is"),
        ({"count": 1, "rules": "2025-01,board=9-9"}, "three or five rows"),
        ({"count": 1, "position": "DD/1/-/-"}, "DD"),
    ],
)
def test_bad_settings_are_refused(settings, cause):
    with pytest.raises(KonigsbergError, match=cause):
        Games(**settings)


def test_games_left_out_wait():
    games = Games(2)
    first = games.reset()[0]
    assert (games.step([99, 4], [False, True])[0] == first).all(axis=1).tolist() == [True, False]
    with pytest.raises(KonigsbergError, match="2 booleans"):
        games.step([4, 5], [0, 1])


def test_the_seed_fixes_the_random_actions():
    one, same, other = (Games(64, seed=seed).random_actions().tolist() for seed in (1, 1, 2))
    assert one == same != other
    assert set(one) == {0, 4, 7}
