"""OpenSpiel's MCTS and alpha-beta against `perfect`, all with the same time a move.

    python -m benchmarks.agents [--quick] [--seconds S]

benchmarks/README.md gives the method. It exits with 1 if `perfect` loses a game.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count, islice

import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

from konigsberg import Game, Player, Position
from konigsberg.adapters.openspiel import actions_of
from konigsberg.arena.grading.grader import SETS, questions
from konigsberg.arena.match.score import Score, wilson_interval
from konigsberg.engine import Engine, Level, Stop, Value
from konigsberg.engine.players.timed import choose_in_time, quick_move

Agent = Callable[[Game, float, random.Random], str]


def mcts(game: Game, seconds: float, rng: random.Random) -> str:
    """The C++ bot, with its solver on. Each step with a choice gets half of the time left."""
    if captures := game.position.captures():
        return captures[0]
    deadline = time.monotonic() + seconds
    spiel = pyspiel.load_game("konigsberg", {"position": str(game.start)})
    state = spiel.new_initial_state()
    for action in (action for move in game.moves for action in actions_of(move)):
        state.apply_action(action)
    mover = state.current_player()
    while state.current_player() == mover:
        action, *others = state.legal_actions()
        allowed = max(seconds / 50, (deadline - time.monotonic()) / 2)
        state.apply_action(mcts_step(state, allowed, rng) if others else action)
    return state.to_game().moves[-1]


def mcts_step(state: pyspiel.State, seconds: float, rng: random.Random) -> int:
    bot = pyspiel.MCTSBot(
        state.get_game(),
        pyspiel.RandomRolloutEvaluator(1, rng.getrandbits(31)),
        uct_c=2,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=rng.getrandbits(31),
        verbose=False,
        max_wall_clock_time=seconds,
    )
    # The bot's `step` crashes on games written in Python, OpenSpiel's own among them.
    best = bot.mcts_search(state).best_child()
    return best.action if best else mcts_step(state, 2 * seconds, rng)  # It needs two rollouts.


@dataclass
class WholeMoveState:
    """What `alpha_beta_search` asks of a state. A ply is a whole walk, which suits it better."""

    position: Position
    deadline: float
    order: list[str] | None = None

    def current_player(self) -> int:
        return self.position.turn - 1

    def is_terminal(self) -> bool:
        return self.position.can_capture() or self.position.outcome is not None

    def player_return(self, player: int) -> int:
        return 1 if (player == self.current_player()) == self.position.can_capture() else -1

    def legal_actions(self) -> list[str]:
        # Long walks first: they leave small trees, and most often win.
        return self.order or sorted(self.position.legal_moves(), key=len, reverse=True)

    def clone(self) -> "WholeMoveState":
        if time.monotonic() > self.deadline:
            raise TimeoutError
        return WholeMoveState(self.position, self.deadline)

    def apply_action(self, move: str) -> None:
        self.position = self.position.play(move)


def alpha_beta(game: Game, seconds: float, rng: random.Random) -> str:
    """Deepens until the time is up, with the last best move first."""
    position, spiel = game.position, pyspiel.load_game("konigsberg")
    if captures := position.captures():
        return captures[0]
    moves = rng.sample(position.legal_moves(), k=position.perft(1))
    root, best = WholeMoveState(position, time.monotonic() + seconds), quick_move(position, rng)
    for depth in count(1):
        root.order = [best, *(move for move in moves if move != best)]
        try:
            value, move = alpha_beta_search(spiel, root, lambda _: 0, maximum_depth=depth)
        except TimeoutError:
            break
        if value >= 0:  # Where all is lost, the last depth's move holds out longest.
            best = move
        if value:
            break
    return best


def safe_random(game: Game, seconds: float, rng: random.Random) -> str:
    return quick_move(game.position, rng)


@dataclass
class Entrant:
    name: str
    agent: Agent
    score: Score = field(default_factory=Score)
    kept_in_games: list[bool] = field(default_factory=list)
    kept_in_sets: list[bool] = field(default_factory=list)
    times: list[float] = field(default_factory=list)

    def move(self, game: Game, seconds: float, rng: random.Random) -> str:
        began = time.monotonic()
        move = self.agent(game, seconds, rng)
        self.times.append(time.monotonic() - began)
        return move

    def row(self) -> str:
        mean = f"{1000 * sum(self.times) / len(self.times):.0f}"
        shares = map(share, (self.kept_in_games, self.kept_in_sets))
        return f"| {' | '.join([self.name, str(self.score), *shares, mean])} |"


def share(kept: list[bool]) -> str:
    low, high = wilson_interval(sum(kept) / len(kept), len(kept))
    return f"{sum(kept) / len(kept):.0%} of {len(kept)} ({low:.0%} to {high:.0%})"


def play(seats: dict[Player, Entrant], seconds: float, rng: random.Random, judge: Engine) -> None:
    game = Game()
    while not game.outcome:
        mover, before = seats[game.position.turn], judge.value(game.position)
        after = game.play(mover.move(game, seconds, rng))
        if before is not Value.LOSS:  # In a lost position every move keeps the value.
            mover.kept_in_games.append(judge.value(after).opposite is before)
    for side, entrant in seats.items():
        entrant.score.add(game.outcome, side)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="a few games and positions")
    parser.add_argument("--seconds", type=float, default=0.25, help="time a move")
    arguments = parser.parse_args()
    games, positions = (2, 2) if arguments.quick else (20, 40)
    seconds, rng = arguments.seconds, random.Random(1)

    # The judge has its own table, so that its work cannot help the player.
    engine, judge = Engine(threads=1), Engine()
    engine.warm_up()

    def timed_perfect(game: Game, seconds: float, rng: random.Random) -> str:
        return choose_in_time(engine, game, Level.PERFECT, Stop(seconds), rng.getrandbits(32)).move

    perfect = Entrant("`perfect`, against all below", timed_perfect)
    peers = [
        Entrant("OpenSpiel alpha-beta", alpha_beta),
        Entrant("OpenSpiel MCTS", mcts),
        Entrant("A random safe move", safe_random),
    ]
    for entrant in (perfect, *peers):
        for name in SETS:
            for position, _, keeping in islice(questions(name), positions):
                entrant.kept_in_sets.append(entrant.move(Game(position), seconds, rng) in keeping)
    for peer in peers:
        for side in islice(list(Player) * games, games):
            play({side: peer, side.opponent: perfect}, seconds, rng, judge)

    print(f"{seconds:g} s a move on one thread, {games} games each from the start.\n")
    print("| Agent | Score | Value kept in games | Value kept on the sets | Mean ms a move |")
    print("| --- | --- | --- | --- | ---: |")
    print(*(entrant.row() for entrant in (perfect, *peers)), sep="\n")
    return int(perfect.score.losses > 0)


if __name__ == "__main__":
    sys.exit(main())
