import numpy as np
import pytest

from konigsberg import IllegalMoveError, KonigsbergError, Player
from konigsberg.engine import Engine

gymnasium = pytest.importorskip("gymnasium")
AgainstLevel = pytest.importorskip("konigsberg.adapters.gymnasium").AgainstLevel


def episodes(seed, steps=60, **settings):
    environment = AgainstLevel(6, engine=Engine(1, 16), **settings)
    rng, found = np.random.default_rng(0), []
    seen, _ = environment.reset(seed=seed)
    for _ in range(steps):
        assert seen in environment.observation_space
        actions = (rng.random(seen["action_mask"].shape) + seen["action_mask"]).argmax(axis=1)
        seen, rewards, terminated, truncated, infos = environment.step(actions)
        assert not rewards[~terminated].any()
        for row in np.flatnonzero(terminated | truncated):
            game, player = (infos["final_info"][key][row] for key in ("game", "player"))
            agent, winner = Player(player + 1), game.outcome and game.outcome.winner
            assert rewards[row] == (winner is agent) - (winner is agent.opponent)
            assert (terminated[row], truncated[row]) == (bool(game.outcome), not game.outcome)
            own_pawn = infos["final_obs"][row]["observation"].argmax()
            assert game.rules.board.islands[own_pawn] == game.position.pawn(agent)
            found.append((player, rewards[row], game.moves))
    return found


def test_the_agent_plays_both_sides_and_a_seed_repeats_the_games():
    games = episodes(1, level=1)
    assert {player for player, *_ in games} == {0, 1}
    assert {1, -1} <= {reward for _, reward, _ in games}
    assert games == episodes(1, level=1) != episodes(2, level=1)


def test_a_strong_level_wins_and_a_side_can_be_fixed():
    assert {game[:2] for game in episodes(1, 20, level="medium", player=1)} == {(1, -1)}


def test_the_limit_on_moves_truncates():
    games = episodes(1, 20, rules="2023,board=2-3-2,steps=2", max_moves=2)
    assert {(reward, len(moves)) for _, reward, moves in games} == {(0, 2)}


def test_faults_name_their_cause():
    environment = AgainstLevel(2, player=0)
    with pytest.raises(KonigsbergError, match="reset"):
        environment.step([4, 4])
    environment.reset()
    with pytest.raises(IllegalMoveError, match="in game 1"):
        environment.step([4, 10])
    with pytest.raises(KonigsbergError, match="before the agent has a turn"):
        AgainstLevel(1, level=1, player=1, max_moves=1).reset()
    with pytest.raises(KonigsbergError, match="unknown level"):
        AgainstLevel(1, level=13)
