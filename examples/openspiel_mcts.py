"""OpenSpiel's MCTS plays Cube against our `easy`. Needs the extra `openspiel`."""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

from konigsberg.adapters.openspiel import actions_of  # Importing registers the game.
from konigsberg.engine import Engine, Level

game = pyspiel.load_game("konigsberg", {"rules": "2025-01"})
rng = np.random.RandomState(1)
evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
bot = mcts.MCTSBot(game, uct_c=2, max_simulations=10, evaluator=evaluator, random_state=rng)
engine = Engine()

state = game.new_initial_state()
while not state.is_terminal():
    if state.current_player() == 0:
        state.apply_action(bot.step(state))  # One step of a walk, or "stop".
    else:
        for action in actions_of(engine.choose(state.to_game(), Level.EASY, seed=1).move):
            state.apply_action(action)
print(*state.to_game().moves, "returns", state.returns())
