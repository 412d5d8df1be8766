"""What the lab's workers do for the variants. Arguments and results are plain data."""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any

from konigsberg import Game, Position
from konigsberg.engine import SearchStoppedError, Stop
from konigsberg.engine.players.three import duel_of
from konigsberg.game.lineup import GONE
from konigsberg.game.outcome import Reason
from konigsberg.lab import tasks
from konigsberg.lab.variants import ousting

_SOURCE = Path(__file__).read_bytes() + Path(ousting.__file__).read_bytes()
_VERSION = f"{tasks.version()}+{hashlib.sha256(_SOURCE).hexdigest()[:8]}"


def version() -> str:
    return _VERSION


def values(rules: str, starts: list[str], most_nodes: int) -> list[str | None]:
    """Each start's value, or None if it takes more nodes. They share a table."""
    engine, found = tasks.fresh_engine(), dict[str, str]()
    for pawns in starts:
        with suppress(SearchStoppedError):
            start = Position(pawns=pawns, rules=rules)
            found[pawns] = str(engine.value(start, Stop(nodes=most_nodes)))
    return list(map(found.get, starts))


def plies_to_oust(rules: str, victim: int, most_plies: int) -> int | None:
    return ousting.plies_to_oust(Position(rules=rules), victim, most_plies)


def first_clashes(rules: str) -> tuple[int, int]:
    """The pairs of first picks, and how many of them clash."""
    start = Position(rules=rules)
    first, second = (start.view(side).legal_moves() for side in (1, 2))
    clashes = sum(bool(start.clash(f"{one}+{other}")) for one in first for other in second)
    return len(first) * len(second), clashes


def play(rules: str, pawns: str, levels: str, most_plies: int, seeds: list[int]) -> list[Any]:
    """For each seed, the rest of a `Sample`. A game that passes the limit counts as drawn."""
    games, engine, by_side = [], tasks.shared_engine(), dict(enumerate(levels.split(), start=1))
    for seed in seeds:
        game = Game(Position(pawns=pawns, rules=rules))
        while not game.outcome and len(game.moves) < most_plies:
            sides = by_side if game.rules.together else [game.position.turn]
            game.play("+".join(engine.choose(game, by_side[s], seed, side=s).move for s in sides))
        outcome = game.outcome or game.position.outcome_by(Reason.AGREEMENT)
        reason = str(outcome.reason) if game.outcome else tasks.UNFINISHED
        clashes = sum(bool(p.clash(m)) for p, m in zip(game.positions, game.moves, strict=False))
        games.append([seed, outcome.result, reason, " ".join(game.moves), clashes, *_leaving(game)])
    return games


def _leaving(game: Game) -> tuple[int | None, int | None, int | None, str | None]:
    """The first pawn out, the moves and bridges until then, and the value for the other two."""
    for ply, position in enumerate(game.positions):
        if GONE in position.pawns:
            duel = None if position.outcome else duel_of(Game(position))
            value = str(tasks.shared_engine().value(duel.position)) if duel else None
            return position.pawns.index(GONE) + 1, ply, len(position.bridges), value
    return None, None, None, None
