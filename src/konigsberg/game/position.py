"""A position, its legal moves and what a move does."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import Any, Self

from konigsberg.game.board import Player
from konigsberg.game.errors import GameOverError, KonigsbergError, TooManyMovesError
from konigsberg.game.faults import fault_at_the_end, fault_on_the_way
from konigsberg.game.lineup import GONE, Pawn
from konigsberg.game.move import Move, steps_of
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.rules import DEFAULT_RULES, Rules, as_rules
from konigsberg.game.setup import Setup

MAX_LISTED_MOVES = 30_000
_PAWNS = tuple(Pawn)
_CUBE, _CYLINDER = Player.CUBE, Player.CYLINDER  # An enum is slow to look into.


@dataclass(frozen=True, slots=True, init=False)
class Position:
    """Pawns, bridges and the player to move, under one rule set. `Position()` is the start.

    This is the game for two. More pawns (`crowd`) and simultaneous play (`rounds`) override a few
    of its parts, and the rules decide which kind is made. With slots, `super()` would fail.
    """

    cube: str
    cylinder: str
    turn: Player
    wood: frozenset[str]
    iron: frozenset[str]
    rules: Rules = field(hash=False)

    _kind_of_move = Move

    def __new__(
        cls,
        cube: str | None = None,
        cylinder: str | None = None,
        turn: int = Player.CUBE,
        wood: Collection[str] = frozenset(),
        iron: Collection[str] = frozenset(),
        rules: Rules | str = DEFAULT_RULES,
        pawns: str | None = None,
    ) -> "Position":
        """With more pawns, `pawns` has them all, and `turn` is the place in their order."""
        rules = as_rules(rules)
        islands = list(rules.start if pawns is None else pawns)
        for index, island in enumerate((cube, cylinder)):
            if island is not None:
                islands[index : index + 1] = [island]
        setup = Setup(islands, turn, wood, iron)
        setup.check(rules)
        return (_variant(rules) or cls)._set_up(setup, rules)

    @classmethod
    def parse(cls, text: str, rules: Rules | str = DEFAULT_RULES) -> "Position":
        """Read `PAWNS/SIDE/WOOD/IRON`, such as `FG/2/ED,FE/-`."""
        rules = as_rules(rules)
        pawns, turn, wood, iron = Setup.parse(text, rules)
        return cls(None, None, turn, wood, iron, rules, "".join(pawns))

    @property
    def pawns(self) -> str:
        """Each pawn's island, or `-` for one of three or four that has left."""
        return self.cube + self.cylinder

    def pawn(self, player: int) -> str:
        if not 1 <= player <= len(pawns := self.pawns):
            raise KonigsbergError(f"there is no pawn {player}: Cube is 1 and Cylinder is 2")
        return pawns[player - 1]

    @property
    def place(self) -> int:
        """Whose turn it is, as a place in the order of pawns, from 1. `turn` is its side."""
        return int(self.turn)

    @property
    def mover(self) -> Pawn:
        return _PAWNS[self.turn - 1]

    @property
    def prey(self) -> str:
        """The islands of the mover's opponents."""
        return self.cylinder if self.turn is _CUBE else self.cube

    @property
    def sides_in(self) -> tuple[Player, ...]:
        """The sides that have not gone out by losing pawns, which only three or four pawns do."""
        return self.rules.lineup.sides

    @property
    def bars(self) -> tuple[str, ...]:
        """The islands and slots that clashes have barred, in simultaneous play."""
        return ()

    def view(self, side: int) -> "Position":
        """In simultaneous play, the position in which this side picks. Otherwise itself."""
        return self

    def clash(self, move: str) -> tuple[str, ...]:
        """The bars that a move adds, in simultaneous play."""
        return ()

    @property
    def bridges(self) -> frozenset[str]:
        return self.wood | self.iron

    @property
    def wood_left(self) -> int:
        return max(0, self.rules.wood - len(self.wood))

    @property
    def iron_left(self) -> int:
        return len(self.rules.board.slots) - len(self.wood) - len(self.iron) - self.wood_left

    @property
    def must_build(self) -> bool:
        return len(self.wood) + len(self.iron) < self.rules.compulsory_bridges

    @property
    def outcome(self) -> Outcome | None:
        """A capture or a trap. The other endings belong to a `Game`."""
        if self._over:
            return Outcome(Reason.CAPTURE, self.turn.opponent)
        if next(self._walks(), None) is None:
            return Outcome(Reason.TRAPPED, self.turn.opponent)
        return None

    def outcome_by(self, reason: Reason, winner: Player | None = None) -> Outcome:
        """A win for that side, or a draw among those still in."""
        lineup = self.rules.lineup
        out = () if winner else tuple(side for side in lineup.sides if side not in self.sides_in)
        return Outcome(reason, winner, lineup, out)

    def reach(self, player: int) -> set[str]:
        """The islands where the player's pawn can walk without building, its own included."""
        start = self.pawn(player)
        return set() if start == GONE else set(self._stroll(start))

    def can_capture(self) -> bool:
        """Whether the player to move can capture at once."""
        if self._over or not self._capture_allowed:
            return False
        prey = self.prey
        return self._stroll(self.pawn(self.mover), until=prey)[-1] in prey

    @property
    def captures_end_game(self) -> bool:
        """Whether a capture now would end the game, as it always does between two pawns."""
        return self.rules.sudden_death or len(self.prey) == 1

    def has_final_capture(self) -> bool:
        return self.captures_end_game and self.can_capture()

    def legal_moves(self) -> list[Move]:
        """Every legal move, in alphabetical order. Past `MAX_LISTED_MOVES` it refuses."""
        return list(map(self._known_move, self._listed()))

    def captures(self) -> list[Move]:
        """The moves that capture, shortest first."""
        if not self.can_capture():
            return []
        prey, strolls = self.prey, self._walks(may_build=False)
        return sorted((self._known_move(walk) for walk in strolls if walk[-1] in prey), key=len)

    def successors(self) -> Iterator[tuple[Move, "Position"]]:
        """Each of `legal_moves()` with the position after it."""
        return ((self._known_move(walk), self.after(walk)) for walk in self._listed())

    def walks(self, begun: str = "") -> Iterator[Move]:
        """The legal moves that begin so, one by one however many, in alphabetical order."""
        if begun and fault_on_the_way(self, begun):
            return iter(())
        return map(self._known_move, self._walks(begun))

    def next_steps(self, walk: str = "") -> list[str]:
        """The islands that may follow a half-made walk, on the way to some legal move."""
        walk = walk or self.pawn(self.mover)
        around = self.rules.board.neighbours.get(walk[-1], "")
        return [island for island in around if any(self.walks(walk + island))]

    def read(self, text: str) -> Move:
        """The text as a move of these rules, legal or not."""
        return self._kind_of_move(str(text), self.rules.board)  # A `Move` may be of another board.

    def play(self, move: Move | str) -> "Position":
        """The position after the move, or a refusal that names the first step at fault."""
        move = self.read(move)
        fault = fault_on_the_way(self, move) or fault_at_the_end(self, move)
        if (fault or self._over) and (outcome := self.outcome):
            raise game_over(outcome, move)
        if fault:
            raise fault
        return self.after(move)

    def after(self, walk: str) -> "Position":
        """As `play` with no checks, for a move known to be legal."""
        wood, iron = crossed(self.wood, self.iron, walk, self.rules.wood)
        if self.turn is _CUBE:
            return Position._made(walk[-1], self.cylinder, _CYLINDER, wood, iron, self.rules)
        return Position._made(self.cube, walk[-1], _CUBE, wood, iron, self.rules)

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

    @property
    def _over(self) -> bool:
        return self.cube == self.cylinder

    @property
    def _closed(self) -> frozenset[str]:
        """The arrows that no walk may follow, whatever the bridges."""
        return frozenset()

    def _stroll(self, start: str, until: str = "") -> str:
        """The islands that a pawn reaches without building, nearest first, to any in `until`."""
        rules, bridges, closed = self.rules, self.wood | self.iron, self._closed
        exits, barriers = rules.board.exits, "" if rules.through else self.pawns
        seen = last = start
        for _ in range(rules.steps or len(exits)):
            islands, last = last, ""
            for island in islands:
                for target, arrow, _ in exits[island]:
                    if arrow in bridges and target not in seen and arrow not in closed:
                        seen += target
                        if target in until:
                            return seen
                        if target not in barriers:
                            last += target
            if not last:
                break
        return seen

    def _known_move(self, walk: str) -> Move:
        """A walk of our own making needs no reading."""
        return str.__new__(self._kind_of_move, walk)

    def _listed(self) -> Iterable[str]:
        if not (self.rules.board.large or self.rules.together):
            return self._walks()
        walks = list(islice(self._walks(), MAX_LISTED_MOVES + 1))
        if len(walks) > MAX_LISTED_MOVES:
            sentence = f"this position has more than {MAX_LISTED_MOVES} moves, too many to list"
            raise TooManyMovesError(sentence, cause="listing", limit=MAX_LISTED_MOVES)
        return walks

    def _walks(self, begun: str = "", may_build: bool = True) -> Iterator[str]:
        if self._over:
            return
        rules, bridges, start, prey = self.rules, self.bridges, self.pawn(self.mover), self.prey
        others = self.pawns.replace(start, "")
        may_capture, may_stroll = self._capture_allowed, not self.must_build
        exits, longest = rules.board.exits, rules.steps and rules.steps + 1
        barred = bridges if may_build else rules.board.arrows - {a[::-1] for a in bridges}
        barred |= self._closed
        built = not bridges.issuperset(steps_of(begun)) if begun else False
        unfinished = [(begun or start, built)]
        while unfinished:
            walk, built = unfinished.pop()
            end = walk[-1]
            if end in others:
                if may_capture and not built and end in prey:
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

    @classmethod
    def _set_up(cls, setup: Setup, rules: Rules) -> "Position":
        return cls._made(*setup.pawns, Player(setup.turn), *setup.bridges, rules)

    @classmethod
    def _made(cls, *fields: object) -> Self:
        """From its fields, with no checks: a legal move keeps a position valid."""
        position = object.__new__(cls)
        setters = _setters(cls)  # type: ignore[arg-type]  # A class is hashable.
        for fill, value in zip(setters, fields):  # noqa: B905 (it would be slow)
            fill(position, value)
        return position

    def __reduce__(self) -> tuple[Any, ...]:
        return self._made, tuple(getattr(self, name) for name in self.__dataclass_fields__)

    def __str__(self) -> str:
        wood, iron = ",".join(sorted(self.wood)), ",".join(sorted(self.iron))
        return f"{self.pawns}/{self.place}/{wood or '-'}/{iron or '-'}"

    def __repr__(self) -> str:
        rules = "" if self.rules == DEFAULT_RULES else f", {str(self.rules)!r}"
        return f"Position.parse({str(self)!r}{rules})"

    def _repr_svg_(self) -> str:
        """Notebooks call this to show the board."""
        from konigsberg.diagrams import svg

        return svg(self)


@cache
def _setters(kind: Any) -> list[Callable[[Position, object], None]]:
    return [getattr(kind, name).__set__ for name in kind.__dataclass_fields__]


def game_over(outcome: Outcome, move: Move | None = None) -> GameOverError:
    sentence = f"the game is over: {outcome}"
    return GameOverError(
        f"{move}: {sentence}" if move else sentence, move=move, reason=outcome.reason
    )


def crossed(
    wood: frozenset[str], iron: frozenset[str], walk: str, supply: int
) -> tuple[frozenset[str], frozenset[str]]:
    """The wood and the iron after a walk."""
    laid, source = {*wood}, walk[0]
    for target in walk[1:]:
        arrow = source + target
        if arrow in laid or len(laid) < supply:
            laid.discard(arrow)
            laid.add(target + source)  # Crossed wood turns round, new or old.
        elif arrow not in iron:
            iron |= {arrow}
        source = target
    return frozenset(laid), iron


def _variant(rules: Rules) -> type[Position] | None:
    """The kind of position for these rules, unless it is the game for two."""
    if rules.together:
        from konigsberg.game.rounds import RoundPosition

        return RoundPosition
    if len(rules.lineup.pawns) > 2:
        from konigsberg.game.crowd import CrowdPosition

        return CrowdPosition
    return None
