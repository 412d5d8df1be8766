"""A game's moves and where they led. Showing one needs no replay; only changing one does."""

from dataclasses import dataclass, field, replace

from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules


@dataclass(frozen=True, slots=True)
class Scoresheet:
    rules: str
    start: str
    moves: tuple[str, ...]
    position: str
    turn: Player
    outcome: Outcome | None
    # A game of the same start that need not be played again. It is never changed.
    replayed: Game | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, game: Game) -> "Scoresheet":
        rules, start, position = str(game.rules), str(game.start), game.position
        return cls(rules, start, game.moves, str(position), position.turn, game.outcome, game)

    def read_move(self, text: str) -> Move:
        rules = self.replayed.rules if self.replayed else Rules.parse(self.rules)
        return Move(text, rules.board)

    def played(self, move: Move) -> "Scoresheet":
        game = self._replay(self.moves)
        game.play(move)
        return self._at(game)

    def rewound(self, plies: int) -> "Scoresheet":
        return self._at(self._replay(self.moves[: len(self.moves) - plies]))

    def declared(self, reason: Reason, winner: Player | None = None) -> "Scoresheet":
        """Ended off the board: by resignation, by agreement or on time."""
        return replace(self, outcome=Outcome(reason, winner))

    def game(self) -> Game:
        """Every move, checked under the rules, and the ending."""
        game = self._replay(self.moves)
        match self.outcome:
            case Outcome(Reason.AGREEMENT):
                game.agree_draw()
            case Outcome(Reason.RESIGNATION, Player() as winner):
                game.resign(winner.opponent)
            case Outcome(Reason.TIME, Player() as winner):
                game.lose_on_time(winner.opponent)
        return game

    def _at(self, game: Game) -> "Scoresheet":
        now = game.position
        reached = game.moves, str(now), now.turn, game.outcome
        return Scoresheet(self.rules, self.start, *reached, game)

    def _replay(self, moves: tuple[str, ...]) -> Game:
        known = self.replayed
        if known and known.moves == moves[: len(known.moves)]:
            game = known.copy()
        else:
            game = Game(Position.parse(self.start, self.rules))
        for move in moves[len(game.moves) :]:
            game.play(move)
        return game
