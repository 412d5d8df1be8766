"""A level's move: from `kernel/choice`, which serves the page too, or from an inexact player."""

import ctypes
import random
from contextlib import suppress
from functools import partial

from konigsberg.engine.book import Book
from konigsberg.engine.hosts.request import Request
from konigsberg.engine.kernel.interface import WINS, Job
from konigsberg.engine.players.ladder import STYLES, Level
from konigsberg.engine.players.mixing import mixed_pick
from konigsberg.engine.players.sampling import sampled_move
from konigsberg.engine.players.three import duel_of, three_way_move
from konigsberg.engine.results import Choice
from konigsberg.engine.solver import VALUES, Solver
from konigsberg.engine.stop import SearchStoppedError
from konigsberg.game.errors import KonigsbergError
from konigsberg.game.game import Game
from konigsberg.game.position import Position


def choose(
    request: Request,
    book: Book,
    game: Game,
    level: Level,
    seed: int | None,
    avoid_repetition: bool,
    side: int | None,
) -> Choice:
    if seed is None:
        seed = random.SystemRandom().getrandbits(64)
    game = duel_of(game) or game
    rules, stopped = game.rules, request.stop.is_set
    if rules.together:
        if side not in rules.lineup.sides:
            raise KonigsbergError("in simultaneous play, say which side picks: 1 or 2")
        move = mixed_pick(game, side, level.rung, seed, stopped)
    elif not rules.solvable:
        solves = STYLES[level]["care"] and not rules.board.large
        wins = partial(_wins, Solver(request, book)) if solves else None
        move = three_way_move(game, level.rung, seed, stopped, wins)
    elif rules.board.large:
        move = sampled_move(game, level.rung, seed, stopped)
    else:
        return _kernels_choice(request, book, game, level, seed, avoid_repetition)
    return Choice(move, None, request.nodes, request.seconds)


def _wins(solver: Solver, position: Position) -> bool:
    with suppress(SearchStoppedError):
        return solver.holds(position, WINS)
    return False


def _kernels_choice(
    request: Request, book: Book, game: Game, level: Level, seed: int, avoid_repetition: bool
) -> Choice:
    style, subject = STYLES[level], request.prepare(game)
    if style["care"] and (entry := book.entry(game.position)):
        letters = ctypes.create_string_buffer(entry[1].encode(), subject.packing.shape.walks)
        request.run(request.prepare(entry[0]), Job.TEACH, letters=ctypes.addressof(letters))
    luck = {"seed": seed, "plies": len(game.moves), "avoid_repetition": avoid_repetition}
    answer = request.run(subject, Job.CHOOSE, **style, **luck)
    assert answer.move
    return Choice(answer.move, VALUES.get(answer.number), request.nodes, request.seconds)
