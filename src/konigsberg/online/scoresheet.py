"""A game's moves and where they led. Showing one needs no replay; only changing one does."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache

from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.lineup import GONE, Lineup, Pawn
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

_BOTH = (Pawn.CUBE, Pawn.CYLINDER)
_TAKING_OUT = {Reason.RESIGNATION: Game.resign, Reason.TIME: Game.lose_on_time}
rules_of = lru_cache(maxsize=256)(Rules.parse)


@dataclass(frozen=True, slots=True)
class Scoresheet:
    rules: str
    start: str
    moves: tuple[str, ...]
    position: str
    bars: tuple[str, ...]
    movers: tuple[Pawn, ...]  # whose turn it is: both, in simultaneous play
    # The plies back to each pawn's last turn, if it has had one. 0 if a pawn has left since.
    last_turns: Mapping[Pawn, int]
    outcome: Outcome | None
    # A game of the same start that need not be played again. It is never changed.
    replayed: Game | None = field(default=None, compare=False, repr=False)

    @classmethod
    def of(cls, game: Game) -> "Scoresheet":
        return cls._of(game, str(game.rules), str(game.start))

    @classmethod
    def _of(cls, game: Game, rules: str, start: str) -> "Scoresheet":
        now = game.position
        reached = str(now), now.bars, _movers(now), _last_turns(game), game.outcome
        return cls(rules, start, game.moves, *reached, game)

    @property
    def lineup(self) -> Lineup:
        return rules_of(self.rules).lineup

    @property
    def pawns(self) -> tuple[Pawn, ...]:
        """Those that began the game. Each has a seat."""
        return _pawns_in(self.start)

    @property
    def standing(self) -> tuple[Pawn, ...]:
        """Those that have not left the board."""
        return _pawns_in(self.position)

    @property
    def all_have_moved(self) -> bool:
        return len(self.last_turns) == len(self.standing)

    def read_walk(self, text: str) -> Move:
        """Never a whole round or a withdrawal, which would speak for another player."""
        return Move(text, rules_of(self.rules).board)

    def has(self, pawn: Pawn, ply: int, walk: Move) -> bool:
        """Whether the pawn made this walk at that ply."""
        if not (0 <= ply < len(self.moves) and walk in self.moves[ply].split("+")):
            return False
        return self._replay(self.moves).positions[ply].pawn(pawn) == walk.start

    def check_pick(self, pawn: Pawn, walk: Move) -> "Scoresheet":
        """Refuse a walk that the pawn may not pick. The same sheet, with its replay at hand."""
        game = self._replay(self.moves)
        game.position.view(pawn).play(walk)
        return replace(self, replayed=game)

    def played(self, move: str) -> "Scoresheet":
        game = self._replay(self.moves)
        game.play(move)
        return self._at(game)

    def rewound(self, plies: int) -> "Scoresheet":
        return self._at(self._replay(self.moves[: len(self.moves) - plies]))

    def without(self, pawn: Pawn, reason: Reason) -> "Scoresheet":
        """The pawn's side has resigned, or has no time left. Two of three play on."""
        side = self.lineup.side_of(pawn)
        rest = self._sides_in - {side}
        if len(rest) == 1:
            return replace(self, outcome=Outcome(reason, rest.pop(), self.lineup))
        game = self._replay(self.moves)
        _TAKING_OUT[reason](game, side)
        return self._at(game)

    def drawn(self) -> "Scoresheet":
        out = tuple(side for side in self.lineup.sides if side not in self._sides_in)
        return replace(self, outcome=Outcome(Reason.AGREEMENT, None, self.lineup, out))

    def game(self) -> Game:
        """Every move, checked under the rules, and the ending."""
        game, outcome = self._replay(self.moves), self.outcome
        if outcome and outcome.reason is Reason.AGREEMENT:
            game.agree_draw()
        elif outcome and outcome.reason in _TAKING_OUT:
            (loser,) = self._sides_in - {outcome.winner}
            _TAKING_OUT[outcome.reason](game, loser)
        return game

    @property
    def _sides_in(self) -> set[Player]:
        return set(map(self.lineup.side_of, self.standing))

    def _at(self, game: Game) -> "Scoresheet":
        return self._of(game, self.rules, self.start)

    def _replay(self, moves: tuple[str, ...]) -> Game:
        known = self.replayed
        if known and known.moves == moves[: len(known.moves)]:
            game = known.copy()
        else:
            game = Game(Position.parse(self.start, rules_of(self.rules)))
        for move in moves[len(game.moves) :]:
            game.play(move)
        return game


def _movers(position: Position) -> tuple[Pawn, ...]:
    return _BOTH if position.rules.together else (position.mover,)


def _last_turns(game: Game) -> dict[Pawn, int]:
    pawns, moves, positions = game.position.pawns, game.moves, game.positions
    gone, found = pawns.count(GONE), dict[Pawn, int]()
    for plies in range(1, len(moves) + 1):
        before = positions[-plies - 1]
        for pawn in _movers(before) if moves[-plies].walks else ():
            if pawns[pawn - 1] != GONE:
                found.setdefault(pawn, plies if before.pawns.count(GONE) == gone else 0)
        if len(found) + gone == len(pawns):
            break
    return found


def _pawns_in(position: str) -> tuple[Pawn, ...]:
    return _on_board(position.partition("/")[0])


@lru_cache(maxsize=4096)
def _on_board(islands: str) -> tuple[Pawn, ...]:
    return tuple(pawn for pawn, island in zip(Pawn, islands, strict=False) if island != GONE)
