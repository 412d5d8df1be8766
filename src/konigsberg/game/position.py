"""A position, its legal moves and what a move does."""

from collections.abc import Iterator
from dataclasses import dataclass

from konigsberg.game import errors
from konigsberg.game.board import ARROWS, NEIGHBOURS, SLOTS, Player
from konigsberg.game.move import Move
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.rules import DEFAULT_RULES, Rules, as_rules
from konigsberg.game.setup import Setup

# For each island: a neighbour, the arrow that points there, and the arrow that points back.
_EXITS = {a: [(b, a + b, b + a) for b in around] for a, around in NEIGHBOURS.items()}


@dataclass(frozen=True, slots=True)
class Position:
    """Pawns, bridges and the player to move, under one rule set. `Position()` is the start."""

    cube: str = "D"
    cylinder: str = "G"
    turn: Player = Player.CUBE
    wood: frozenset[str] = frozenset()
    iron: frozenset[str] = frozenset()
    rules: Rules = DEFAULT_RULES

    def __post_init__(self) -> None:
        rules = as_rules(self.rules)
        Setup(self.cube, self.cylinder, self.turn, self.wood, self.iron).check(rules)
        wood, iron = frozenset(self.wood), frozenset(self.iron)
        self._fill(self.cube, self.cylinder, Player(self.turn), wood, iron, rules)

    @classmethod
    def parse(cls, text: str, rules: Rules | str = DEFAULT_RULES) -> "Position":
        """Read `PAWNS/SIDE/WOOD/IRON`, such as `FG/2/ED,FE/-`."""
        return cls(*Setup.parse(text), rules)  # type: ignore[arg-type]  # checked and converted

    def pawn(self, player: Player) -> str:
        return self.cube if player == Player.CUBE else self.cylinder

    @property
    def bridges(self) -> frozenset[str]:
        return self.wood | self.iron

    @property
    def wood_left(self) -> int:
        return self.rules.wood - len(self.wood)

    @property
    def iron_left(self) -> int:
        return self.rules.iron - len(self.iron)

    @property
    def must_build(self) -> bool:
        return len(self.wood) + len(self.iron) < self.rules.compulsory_bridges

    @property
    def outcome(self) -> Outcome | None:
        """A capture or a trap. The other endings belong to a `Game`."""
        if self.cube == self.cylinder:
            return Outcome(Reason.CAPTURE, self.turn.opponent)
        if next(self._walks(), None) is None:
            return Outcome(Reason.TRAPPED, self.turn.opponent)
        return None

    def reach(self, player: Player) -> set[str]:
        """The islands where the player's pawn can walk without building, its own included."""
        bridges, found = self.bridges, [self.pawn(player)]
        for island in found:
            for target, arrow, _ in _EXITS[island]:
                if arrow in bridges and target not in found:
                    found.append(target)
        return set(found)

    def can_capture(self) -> bool:
        """Whether the player to move can capture at once."""
        if self.cube == self.cylinder or not self._capture_allowed:
            return False
        return self.pawn(self.turn.opponent) in self.reach(self.turn)

    def legal_moves(self) -> list[Move]:
        """Every legal move, in alphabetical order."""
        return [Move(walk) for walk in self._walks()]

    def captures(self) -> list[Move]:
        """The moves that capture, shortest first."""
        if not self.can_capture():
            return []
        target = self.pawn(self.turn.opponent)
        return sorted((Move(walk) for walk in self._walks() if walk[-1] == target), key=len)

    def successors(self) -> Iterator[tuple[Move, "Position"]]:
        """Each legal move with the position after it."""
        return ((Move(walk), self._after(walk)) for walk in self._walks())

    def play(self, move: Move | str) -> "Position":
        """The position after the move, or a refusal that names the first step at fault."""
        move = Move(move)
        if fault := self._fault_in(move):
            raise game_over(self.outcome, move) if self.outcome else fault
        return self._after(move)

    def perft(self, depth: int) -> int:
        """The number of move sequences of exactly this length."""
        if depth < 0:
            raise errors.KonigsbergError(f"a depth is 0 or more, not {depth}")
        if depth <= 1:
            return sum(1 for _ in self._walks()) if depth else 1
        return sum(self._after(walk).perft(depth - 1) for walk in self._walks())

    @property
    def _capture_allowed(self) -> bool:
        return self.rules.early_capture or not self.must_build

    def _walks(self) -> Iterator[str]:
        if self.cube == self.cylinder:
            return
        bridges, opponent = self.bridges, self.pawn(self.turn.opponent)
        may_capture, may_stroll = self._capture_allowed, not self.must_build
        unfinished = [(self.pawn(self.turn), False)]
        while unfinished:
            walk, built = unfinished.pop()
            if walk[-1] == opponent:
                if may_capture and not built:
                    yield walk
            elif len(walk) > 1 and (built or may_stroll):
                yield walk
            for target, arrow, against in reversed(_EXITS[walk[-1]]):
                if target not in walk and against not in bridges:
                    unfinished.append((walk + target, built or arrow not in bridges))

    def _after(self, walk: str) -> "Position":
        wood, iron = set(self.wood), self.iron
        for index in range(len(walk) - 1):
            arrow = walk[index : index + 2]
            if arrow in wood or len(wood) < self.rules.wood:
                wood.discard(arrow)
                wood.add(arrow[::-1])  # Crossed wood turns round, new or old.
            elif arrow not in iron:
                iron |= {arrow}
        pawns = (walk[-1], self.cylinder) if self.turn is Player.CUBE else (self.cube, walk[-1])
        after = object.__new__(Position)  # A legal move keeps a position valid: skip the checks.
        after._fill(*pawns, self.turn.opponent, frozenset(wood), iron, self.rules)
        return after

    def _fill(self, *fields: object) -> None:
        for name, value in zip(self.__match_args__, fields, strict=True):
            object.__setattr__(self, name, value)

    def _fault_in(self, move: Move) -> errors.IllegalMoveError | None:
        if self.cube == self.cylinder:
            return errors.GameOverError("the game is over")
        island, bridges = self.pawn(self.turn), self.bridges
        if move.start != island:
            cause = f"the walk starts on {move.start}, but {self.turn.label} stands on {island}"
            return errors.WrongStartError(f"{move}: {cause}", move=move, island=island)
        for number, step in enumerate(move.steps, start=1):
            if step not in ARROWS:
                cause = "joins islands that are not neighbours"
                return _step_fault(errors.NotAdjacentError, move, number, cause)
            if step[1] in move[:number]:
                cause = "returns to an island that this walk has been on"
                return _step_fault(errors.RevisitError, move, number, cause)
            if step[::-1] in bridges:
                return _step_fault(errors.AgainstArrowError, move, number, "goes against the arrow")
        built = not bridges.issuperset(move.steps)
        captures = move.end == self.pawn(self.turn.opponent)
        if built and captures:
            cause = f"a walk that builds may not end on {self.turn.opponent.label}, on {move.end}"
            return errors.OccupiedError(f"{move}: {cause}", move=move, island=move.end)
        if self.must_build and not built and not (captures and self._capture_allowed):
            spell = (
                "a slot is empty" if self.rules.compulsory_bridges == len(SLOTS) else "wood is left"
            )
            cause = (
                f"it builds nothing, and under {self.rules.name} a move must build while {spell}"
            )
            return errors.MustBuildError(f"{move}: {cause}", move=move)
        return None

    def __str__(self) -> str:
        wood, iron = (",".join(sorted(arrows)) or "-" for arrows in (self.wood, self.iron))
        return f"{self.cube}{self.cylinder}/{self.turn:d}/{wood}/{iron}"

    def __repr__(self) -> str:
        rules = "" if self.rules == DEFAULT_RULES else f", {str(self.rules)!r}"
        return f"Position.parse({str(self)!r}{rules})"

    def _repr_svg_(self) -> str:
        """Notebooks call this to show the board."""
        from konigsberg.diagrams import svg

        return svg(self)


def game_over(outcome: Outcome, move: Move | None = None) -> errors.GameOverError:
    sentence = f"the game is over: {outcome}"
    return errors.GameOverError(
        f"{move}: {sentence}" if move else sentence, move=move, reason=outcome.reason
    )


def _step_fault(
    kind: type[errors.IllegalMoveError], move: Move, number: int, cause: str
) -> errors.IllegalMoveError:
    source, target = move[number - 1], move[number]
    sentence = f"{move}: step {number}, {source} to {target}, {cause}"
    return kind(sentence, move=move, step=number, source=source, target=target)
