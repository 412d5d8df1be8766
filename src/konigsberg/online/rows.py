"""A table as a row of the database, and back."""

import json
import zlib
from typing import Any, NamedTuple

from konigsberg.game.board import Player
from konigsberg.game.game import Game
from konigsberg.game.outcome import Reason
from konigsberg.game.position import Position
from konigsberg.online.clock import Clock
from konigsberg.online.errors import DamagedDataError
from konigsberg.online.seats import Seat
from konigsberg.online.table import Offer, Table


class Row(NamedTuple):
    """`state` holds the whole game as JSON. The columns before it are for finding games."""

    id: str
    created: float
    status: str
    deadline: float | None
    state: str
    checksum: int


def to_row(table: Table) -> Row:
    game, outcome, clock = table.game, table.outcome, table.clock
    fields = {
        "rules": str(game.rules),
        "start": str(game.start),
        "moves": " ".join(game.moves),
        "reason": outcome and outcome.reason,
        "winner": outcome and outcome.winner,
        "seats": {side: [seat.name, seat.token_hash] for side, seat in table.seats.items()},
        "max_plies": table.max_plies,
        "clock": clock
        and [clock.initial, clock.increment, clock.history, clock.running, clock.since],
        "offers": table.offers,
        "takebacks": table.takebacks,
        "rematch": table.rematch,
        "version": table.version,
    }
    state = json.dumps(fields, separators=(",", ":"))
    return Row(
        table.id, table.created, table.status, table.deadline, state, checksum(table.id, state)
    )


def checksum(game_id: str, state: str) -> int:
    """SQLite checks the shape of its pages, but would not notice a changed letter in a move."""
    return zlib.crc32(f"{game_id} {state}".encode())


def from_row(row: Row) -> Table:
    """Every move is replayed under the rules."""
    try:
        fields = json.loads(row.state)
        return Table(
            id=row.id,
            created=row.created,
            game=_game(fields),
            seats={Player(int(side)): Seat(*seat) for side, seat in fields["seats"].items()},
            max_plies=fields["max_plies"],
            clock=fields["clock"] and _clock(*fields["clock"]),
            offers={Offer(kind): Player(side) for kind, side in fields["offers"].items()},
            takebacks=fields["takebacks"],
            rematch=fields["rematch"],
            version=fields["version"],
        )
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedDataError(f"the stored game {row.id} is damaged: {error}") from error


def _game(fields: dict[str, Any]) -> Game:
    game = Game(Position.parse(fields["start"], fields["rules"]), fields["moves"].split())
    match fields["reason"]:
        case Reason.AGREEMENT:
            game.agree_draw()
        case Reason.RESIGNATION:
            game.resign(Player(fields["winner"]).opponent)
        case Reason.TIME:
            game.lose_on_time(Player(fields["winner"]).opponent)
    return game


def _clock(
    initial: float, increment: float, history: list[list[float]], running: int | None, since: float
) -> Clock:
    times = tuple((cube, cylinder) for cube, cylinder in history)
    return Clock(initial, increment, times, Player(running) if running else None, since)
