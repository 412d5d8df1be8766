"""Reviewing a game: the value before and after each move, and a better move where there was one."""

from collections.abc import Iterator
from dataclasses import dataclass

from konigsberg.engine import Engine, Level, Stop, Value
from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.study.analysis import best_move

__all__ = ["ReviewedMove", "review"]


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """Values are for the player who moves and ignore history. `best` keeps the value `before`.

    `repeats` says that the move drew the game by repetition, whatever its position is worth.
    """

    player: Player
    move: Move
    before: Value
    after: Value
    best: Move
    repeats: bool = False

    @property
    def threw_away(self) -> Value | None:
        """The win or the draw that the player had, and no longer has."""
        left = Value.DRAW if self.repeats else self.after
        return self.before if left.score < self.before.score else None

    @property
    def winner(self) -> Player | None:
        """Who wins with best play after this move."""
        if self.repeats or self.after is Value.DRAW:
            return None
        return self.player if self.after is Value.WIN else self.player.opponent

    def as_json(self) -> dict[str, object]:
        fields = ("move", "before", "after", "best", "player", "winner", "threw_away", "repeats")
        return {name: getattr(self, name) for name in fields}


def review(engine: Engine, game: Game, stop: Stop | None = None) -> Iterator[ReviewedMove]:
    """Each move of the game in order, as soon as it is solved."""
    positions = game.positions
    drawn_by_repetition = game.outcome == Outcome(Reason.REPETITION)
    for ply, move in enumerate(game.moves):
        position = positions[ply]
        before = engine.value(position, stop)
        after = engine.value(positions[ply + 1], stop).opposite
        repeats = drawn_by_repetition and ply + 2 == len(positions)
        if position.can_capture() and not positions[ply + 1].outcome:
            best = position.captures()[0]
        elif repeats and before is Value.WIN:
            earlier = Game(game.start, game.moves[:ply])
            best = engine.choose(earlier, Level.PERFECT, seed=0, stop=stop).move
        else:
            best = move if after is before else best_move(engine, position, stop)
        yield ReviewedMove(position.turn, move, before, after, best, repeats)
