"""Reviewing a game: the value before and after each move, and a better move where there was one.

`web/study/review/review.js` is this module's twin.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from konigsberg.engine import Engine, Stop, Value
from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.study.analysis import best_move, require_values

__all__ = ["ReviewedMove", "review"]

_FIELDS = "move before after best player winner threw_away repeats game_before game_after"


@dataclass(frozen=True, slots=True)
class ReviewedMove:
    """Values are for the player who moves. `before` and `after` are those of the bare positions.

    `game_before` and `game_after` are exact for this game, and mistakes are judged by them. They
    differ where repetition draws: `repeats` says that this very move drew the game so, and
    `drawn_before` and `drawn_after` that best play would. `best` keeps both values before.
    """

    player: Player
    move: Move
    before: Value
    after: Value
    best: Move
    repeats: bool = False
    drawn_before: bool = False
    drawn_after: bool = False

    @property
    def game_before(self) -> Value:
        return Value.DRAW if self.drawn_before else self.before

    @property
    def game_after(self) -> Value:
        return Value.DRAW if self.repeats or self.drawn_after else self.after

    @property
    def threw_away(self) -> Value | None:
        """The win or the draw that the player had, and no longer has."""
        return self.game_before if self.game_after.score < self.game_before.score else None

    @property
    def winner(self) -> Player | None:
        """Who wins with best play after this move."""
        if self.game_after is Value.DRAW:
            return None
        return self.player if self.game_after is Value.WIN else self.player.opponent

    def as_json(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in _FIELDS.split()}


def review(engine: Engine, game: Game, stop: Stop | None = None) -> Iterator[ReviewedMove]:
    """Each move of the game in order, as soon as it is solved."""
    require_values(game.rules)
    played = Game(game.start)
    for move in game.moves:
        earlier = played.copy()
        position, reached = earlier.position, played.play(move)
        repeats = played.outcome == Outcome(Reason.REPETITION)
        before, after = engine.value(position, stop), engine.value(reached, stop).opposite
        drawn_before = engine.value(earlier, stop) is not before
        drawn_after = repeats or engine.value(played, stop).opposite is not after
        if position.has_final_capture() and not reached.outcome:
            best = position.captures()[0]
        elif after is before and (before is Value.DRAW or drawn_after == drawn_before):
            best = move
        else:
            best = best_move(engine, earlier, stop)
        yield ReviewedMove(
            position.turn, move, before, after, best, repeats, drawn_before, drawn_after
        )
