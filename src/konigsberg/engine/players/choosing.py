"""Asks the kernel for a level's move. `kernel/choice` makes the choice, for the page too."""

import ctypes
import random

from konigsberg.engine.book import Book
from konigsberg.engine.hosts.request import Request
from konigsberg.engine.kernel.interface import Job
from konigsberg.engine.players.ladder import STYLES, Level
from konigsberg.engine.players.sampling import sampled_move
from konigsberg.engine.results import Choice
from konigsberg.engine.solver import VALUES
from konigsberg.game.game import Game


def choose(
    request: Request, book: Book, game: Game, level: Level, seed: int | None, avoid_repetition: bool
) -> Choice:
    if seed is None:
        seed = random.SystemRandom().getrandbits(64)
    if game.rules.board.large:
        move = sampled_move(game, level.rung, seed, request.stop.is_set)
        return Choice(move, None, request.nodes, request.seconds)
    style, subject = STYLES[level], request.prepare(game)
    if style["care"] and (entry := book.entry(game.position)):
        letters = ctypes.create_string_buffer(entry[1].encode(), subject.packing.shape.walks)
        request.run(request.prepare(entry[0]), Job.TEACH, letters=ctypes.addressof(letters))
    luck = {"seed": seed, "plies": len(game.moves), "avoid_repetition": avoid_repetition}
    answer = request.run(subject, Job.CHOOSE, **style, **luck)
    assert answer.move
    return Choice(answer.move, VALUES.get(answer.number), request.nodes, request.seconds)
