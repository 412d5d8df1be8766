"""A position, its legal moves and what a move does."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice

from konigsberg.game.board import Player
from konigsberg.game.errors import GameOverError, KonigsbergError, TooManyMovesError
from konigsberg.game.faults import fault_at_the_end, fault_on_the_way
from konigsberg.game.move import Move, steps_of
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.rules import DEFAULT_RULES, Rules, as_rules
from konigsberg.game.setup import Setup

MAX_LISTED_MOVES = 30_000


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """Pawns, bridges and the player to move, under one rule set. `Position()` is the start."""

    cube: str
    cylinder: str
    turn: Player
    wood: frozenset[str]
    iron: frozenset[str]
    rules: Rules = field(hash=False)

    def __init__(
        self,
        cube: str | None = None,
        cylinder: str | None = None,
        turn: int = Player.CUBE,
        wood: Collection[str] = frozenset(),
        iron: Collection[str] = frozenset(),
        rules: Rules | str = DEFAULT_RULES,
    ) -> None:
        rules = as_rules(rules)
        cube = rules.board.start[0] if cube is None else cube
        cylinder = rules.board.start[1] if cylinder is None else cylinder
        Setup(cube, cylinder, turn, wood, iron).check(rules)
        self._fill(cube, cylinder, Player(turn), frozenset(wood), frozenset(iron), rules)

    @classmethod
    def parse(cls, text: str, rules: Rules | str = DEFAULT_RULES) -> "Position":
        """Read `PAWNS/SIDE/WOOD/IRON`, such as `FG/2/ED,FE/-`."""
        rules = as_rules(rules)
        return cls(*Setup.parse(text, rules.board), rules)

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
        rules, bridges = self.rules, self.bridges
        barrier = None if rules.through else self.pawn(Player(player).opponent)
        found = [self.pawn(player)]
        distances = {found[0]: 0}
        for island in found:
            if island != barrier and distances[island] != rules.steps:
                for target, arrow, _ in rules.board.exits[island]:
                    if arrow in bridges and target not in distances:
                        found.append(target)
                        distances[target] = distances[island] + 1
        return set(found)

    def can_capture(self) -> bool:
        """Whether the player to move can capture at once."""
        if self.cube == self.cylinder or not self._capture_allowed:
            return False
        return self.pawn(self.turn.opponent) in self.reach(self.turn)

    def legal_moves(self) -> list[Move]:
        """Every legal move, in alphabetical order. Past `MAX_LISTED_MOVES` it refuses."""
        return list(map(_known_move, self._listed()))

    def captures(self) -> list[Move]:
        """The moves that capture, shortest first."""
        if not self.can_capture():
            return []
        target, strolls = self.pawn(self.turn.opponent), self._walks(may_build=False)
        return sorted((_known_move(walk) for walk in strolls if walk[-1] == target), key=len)

    def successors(self) -> Iterator[tuple[Move, "Position"]]:
        """Each of `legal_moves()` with the position after it."""
        return ((_known_move(walk), self.after(walk)) for walk in self._listed())

    def walks(self, begun: str = "") -> Iterator[Move]:
        """The legal moves that begin so, one by one however many, in alphabetical order."""
        if begun and fault_on_the_way(self, begun):
            return iter(())
        return map(_known_move, self._walks(begun))

    def next_steps(self, walk: str = "") -> list[str]:
        """The islands that may follow a half-made walk, on the way to some legal move."""
        walk = walk or self.pawn(self.turn)
        around = self.rules.board.neighbours.get(walk[-1], "")
        return [island for island in around if any(self.walks(walk + island))]

    def play(self, move: Move | str) -> "Position":
        """The position after the move, or a refusal that names the first step at fault."""
        move = Move(str(move), self.rules.board)  # A `Move` may be of another board.
        fault = fault_on_the_way(self, move) or fault_at_the_end(self, move)
        if (fault or self.cube == self.cylinder) and (outcome := self.outcome):
            raise game_over(outcome, move)
        if fault:
            raise fault
        return self.after(move)

    def after(self, walk: str) -> "Position":
        """As `play` with no checks: for a move known to be legal, or the beginning of one."""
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

    def perft(self, depth: int) -> int:
        """The number of move sequences of exactly this length."""
        if depth < 0:
            raise KonigsbergError(f"a depth is 0 or more, not {depth}")
        if depth <= 1:
            return sum(1 for _ in self._walks()) if depth else 1
        return sum(self.after(walk).perft(depth - 1) for walk in self._listed())

    @property
    def _capture_allowed(self) -> bool:
        return self.rules.early_capture or not self.must_build

    def _listed(self) -> Iterable[str]:
        if not self.rules.board.large:
            return self._walks()
        walks = list(islice(self._walks(), MAX_LISTED_MOVES + 1))
        if len(walks) > MAX_LISTED_MOVES:
            sentence = f"this position has more than {MAX_LISTED_MOVES} moves, too many to list"
            raise TooManyMovesError(sentence, cause="listing", limit=MAX_LISTED_MOVES)
        return walks

    def _walks(self, begun: str = "", may_build: bool = True) -> Iterator[str]:
        if self.cube == self.cylinder:
            return
        rules, bridges, opponent = self.rules, self.bridges, self.pawn(self.turn.opponent)
        may_capture, may_stroll = self._capture_allowed, not self.must_build
        exits, longest = rules.board.exits, rules.steps and rules.steps + 1
        barred = bridges if may_build else rules.board.arrows - {a[::-1] for a in bridges}
        built = not bridges.issuperset(steps_of(begun)) if begun else False
        unfinished = [(begun or self.pawn(self.turn), built)]
        while unfinished:
            walk, built = unfinished.pop()
            end = walk[-1]
            if end == opponent:
                if may_capture and not built:
                    yield walk
                if not rules.through:
                    continue
            elif len(walk) > 1 and (built or may_stroll):
                yield walk
            if longest and len(walk) == longest:
                continue
            for target, arrow, against in reversed(exits[end]):
                if target not in walk and against not in barred:
                    unfinished.append((walk + target, built or arrow not in bridges))

    def _fill(self, *fields: object) -> None:
        for name, value in zip(self.__dataclass_fields__, fields, strict=True):
            object.__setattr__(self, name, value)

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


def game_over(outcome: Outcome, move: Move | None = None) -> GameOverError:
    sentence = f"the game is over: {outcome}"
    return GameOverError(
        f"{move}: {sentence}" if move else sentence, move=move, reason=outcome.reason
    )


def _known_move(walk: str) -> Move:
    """A walk of our own making needs no reading."""
    return str.__new__(Move, walk)
