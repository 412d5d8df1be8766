"""Thousands of games at once, in compiled code. Actions and observations are those of `steps`."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from konigsberg.adapters import batch_kernel as kernel
from konigsberg.adapters.batch_kernel import Numbers
from konigsberg.adapters.steps import MAX_MOVES, StepState, action_names
from konigsberg.game.board import Board, Player
from konigsberg.game.dead import is_dead_by_search
from konigsberg.game.errors import IllegalMoveError, KonigsbergError
from konigsberg.game.game import REPETITIONS_TO_DRAW
from konigsberg.game.move import slot_of
from konigsberg.game.position import Position
from konigsberg.game.rules import Rules

__all__ = ["Games"]

MAX_GAMES = 1_000_000

Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]


class Games:
    """`reset` and `step` return new arrays `(observations, legal, rewards, done)`, a row a game.

    Observations and masks are for the player to act next, and a reward is for the player who has
    just acted. A finished game starts again at once, so its row shows the new game. `truncated`
    tells which of those only reached `max_moves`. The game has no chance in it, so the seed
    serves `random_actions` alone.
    """

    def __init__(
        self,
        count: int,
        rules: Rules | str | None = None,
        seed: int | None = None,
        position: Position | str | None = None,
        max_moves: int = MAX_MOVES,
    ) -> None:
        if not isinstance(count, int | np.integer) or not 1 <= count <= MAX_GAMES:
            raise KonigsbergError(f"count is a whole number from 1 to {MAX_GAMES:,}, not {count!r}")
        first = StepState.first(rules, position, max_moves)
        first.position.rules.require_two_by_turns("the compiled games of a batch have")
        self.count, self.start, self.rules = int(count), first.position, first.position.rules
        self._rng = np.random.default_rng(seed)
        self._first_game = _row_of(first)
        self._first_observation = first.observation(self.start.turn)
        self._first_legal = first.mask()
        self._games = np.tile(self._first_game, (count, 1))
        self._observations = np.tile(self._first_observation, (count, 1))
        self._legal = np.tile(self._first_legal, (count, 1))
        self._history = np.empty((max_moves, count), np.int64)
        self._settings = _settings(self.rules, max_moves)
        self._tables = _tables(self.rules.board)
        self._scratch = self._first_game.copy(), np.empty((len(self._first_legal), 4), np.int64)
        self.truncated: Flags = np.zeros(count, np.bool_)

    def reset(self) -> tuple[Floats, Flags, Floats, Flags]:
        self._restart(np.arange(self.count))
        return self._answer(np.full(self.count, kernel.GOES_ON))

    def step(
        self, actions: ArrayLike, where: ArrayLike | None = None
    ) -> tuple[Floats, Flags, Floats, Flags]:
        """One action for each game. If any is illegal, no game changes.

        `where` has a boolean for each game. Those with False wait, and their actions are ignored.
        """
        acting = np.ones(self.count, np.bool_) if where is None else np.asarray(where)
        if acting.shape != (self.count,) or acting.dtype != np.bool_:
            raise KonigsbergError(f"where is {self.count} booleans, one for each game")
        endings = self._advance(acting, self._checked(actions, acting))
        self._restart(np.flatnonzero(endings))
        return self._answer(endings)

    def random_actions(self) -> Numbers:
        """A legal action for each game, each as likely as another."""
        actions = self._rng.integers(1 << 32, size=self.count)
        kernel.pick_actions(self._games, actions)
        return actions

    @property
    def players(self) -> Numbers:
        """Who acts next in each game: 0 for Cube and 1 for Cylinder."""
        return (self._games[:, kernel.MOVES] + self.start.turn - Player.CUBE) % 2

    def _answer(self, endings: NDArray[np.integer]) -> tuple[Floats, Flags, Floats, Flags]:
        self.truncated = endings == kernel.OUT_OF_MOVES
        rewards = (endings == kernel.WON).astype(np.float32)
        return self._observations.copy(), self._legal.copy(), rewards, endings != kernel.GOES_ON

    def _checked(self, actions: ArrayLike, acting: Flags) -> Numbers:
        given, names = np.asarray(actions), action_names(self.rules.board)
        if given.shape != (self.count,) or given.dtype.kind not in "iu":
            raise KonigsbergError(
                f"give {self.count} whole numbers, an action for each game, "
                f"not an array of {given.dtype} with the shape {given.shape}"
            )
        known = given.clip(0, len(names) - 1).astype(np.int64)
        allowed = (known == given) & (self._games[:, kernel.LEGAL] >> known & 1 == 1) | ~acting
        if not allowed.all():
            row = allowed.argmin()
            legal = ", ".join(f"{at} ({names[at]})" for at in np.flatnonzero(self._legal[row]))
            raise IllegalMoveError(
                f"action {given[row]} is illegal in game {row}: the legal ones are {legal}"
            )
        return known

    def _advance(self, acting: Flags, actions: Numbers) -> NDArray[np.int8]:
        """Make legal actions, and say how each game has ended, if it has."""
        endings, rows = np.full(self.count, kernel.GOES_ON, np.int8), np.flatnonzero(acting)
        arrays = self._games, self._history, self._observations, self._legal, endings
        kernel.advance(rows, actions, *arrays, self._settings, *self._tables, *self._scratch)
        # The rules library settles the rare position in which the kernel found no way to an end.
        for row in np.flatnonzero(endings & kernel.MAYBE_DEAD):
            dead = is_dead_by_search(self._position(int(row)))
            endings[row] = kernel.DRAWN if dead else endings[row] ^ kernel.MAYBE_DEAD
        return endings

    def _restart(self, rows: Numbers) -> None:
        self._games[rows] = self._first_game
        self._observations[rows] = self._first_observation
        self._legal[rows] = self._first_legal

    def _position(self, row: int) -> Position:
        """Between moves."""
        game, islands = self._games[row].tolist(), self.rules.board.islands
        wood: list[str] = []
        iron: list[str] = []
        for source, target in self._tables[0].tolist():
            here = kernel.SETS_AN_ISLAND * source
            if game[kernel.BRIDGED + here] >> target & 1:
                bridges = wood if game[kernel.WOODEN + here] >> target & 1 else iron
                bridges.append(islands[source] + islands[target])
        turn = self.start.turn.opponent if game[kernel.MOVES] % 2 else self.start.turn
        pawns = {turn: islands[game[kernel.MOVER]], turn.opponent: islands[game[kernel.WAITER]]}
        return Position(pawns[Player.CUBE], pawns[Player.CYLINDER], turn, wood, iron, self.rules)


def _row_of(first: StepState) -> Numbers:
    position, islands = first.position, first.board.islands
    row = np.zeros(kernel.OPEN + kernel.SETS_AN_ISLAND * len(islands), np.int64)
    row[kernel.MOVER] = row[kernel.END] = islands.index(first.walk)
    row[kernel.WAITER] = islands.index(position.pawn(position.turn.opponent))
    row[kernel.VISITED] = 1 << row[kernel.END]
    row[kernel.LEGAL] = sum(1 << action for action in first.legal_actions)
    row[kernel.MUST_BUILD], row[kernel.WOOD_LEFT] = position.must_build, position.wood_left
    row[kernel.BRIDGES] = len(position.bridges)
    open_arrows = first.board.arrows - {arrow[::-1] for arrow in position.bridges}
    sets = {
        kernel.OPEN: open_arrows,
        kernel.BRIDGED: position.bridges,
        kernel.WOODEN: position.wood,
    }
    for kind, arrows in sets.items():
        for arrow in arrows:
            source, target = map(islands.index, arrow)
            row[kind + kernel.SETS_AN_ISLAND * source] |= 1 << target
    return row


def _settings(rules: Rules, max_moves: int) -> kernel.Settings:
    islands = len(rules.board.islands)
    return kernel.Settings(
        islands=islands,
        slots=len(rules.board.slots),
        steps=rules.steps or islands,
        through=int(rules.through),
        early_capture=int(rules.early_capture),
        compulsory_bridges=rules.compulsory_bridges,
        repetitions=REPETITIONS_TO_DRAW,
        max_moves=int(max_moves),
    )


def _tables(board: Board) -> tuple[Numbers, Numbers]:
    """Each arrow's two islands, and for each two islands their arrow and their slot."""
    arrows = sorted(board.arrows)
    ends = np.array([[*map(board.islands.index, arrow)] for arrow in arrows], np.int64)
    links = np.zeros((len(board.islands), len(board.islands), 2), np.int64)
    for index, arrow in enumerate(arrows):
        links[tuple(ends[index])] = index, board.slots.index(slot_of(arrow))
    return ends, links
