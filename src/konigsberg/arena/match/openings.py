"""Varied openings that give neither side anything."""

import random

from konigsberg.engine import Engine, Level
from konigsberg.engine.players.sampling import sampled_move
from konigsberg.engine.players.timed import is_quick_to_solve
from konigsberg.game.game import Game
from konigsberg.game.position import Position

_TRIES_FOR_A_NEW_ONE = 10


class Openings:
    """Random moves that keep the position's value, so that the players decide each game.

    Where that is not known, the moves only offer no capture. Simultaneous play needs none.
    """

    def __init__(self, engine: Engine, start: Position, plies: int, rng: random.Random) -> None:
        self._engine, self._start, self._rng = engine, start, rng
        self._plies = 0 if start.rules.together else plies
        self._used: set[Position] = set()

    def draw(self) -> Game:
        for _ in range(_TRIES_FOR_A_NEW_ONE):
            game = Game(self._start)
            while len(game.moves) < self._plies and self._extend(game):
                pass
            if game.position not in self._used:
                break
        self._used.add(game.position)
        return game

    def _extend(self, game: Game) -> bool:
        if not is_quick_to_solve(game.rules) or game.rules.lineup.teams:
            return self._extend_by_sampling(game)
        value = self._engine.value(game.position)
        moves = game.legal_moves()
        self._rng.shuffle(moves)
        # Most moves are long walks that all but fill the board, so each length gets its chance.
        length = self._rng.choice(sorted({len(move) for move in moves}))
        for move in sorted(moves, key=lambda move: abs(len(move) - length)):
            after = game.play(move)
            undecided = not (game.outcome or after.can_capture())
            if undecided and self._engine.value(after) is value.opposite:
                return True
            game.undo()
        return False

    def _extend_by_sampling(self, game: Game) -> bool:
        after = game.play(sampled_move(game, Level.EASY.rung, self._rng.getrandbits(31)))
        if not (game.outcome or after.can_capture()):
            return True
        game.undo()
        return False
