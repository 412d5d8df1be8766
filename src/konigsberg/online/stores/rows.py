"""Games and round robins as rows of the database, and back."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json

from konigsberg.game.game import Game
from konigsberg.game.lineup import Pawn
from konigsberg.game.outcome import Outcome, Reason
from konigsberg.game.position import Position
from konigsberg.online.clock import Clock
from konigsberg.online.errors import DamagedDataError
from konigsberg.online.game import Offer, OnlineGame
from konigsberg.online.round_robin import Member, Pairing, RoundRobin
from konigsberg.online.scoresheet import Scoresheet, rules_of
from konigsberg.online.seats import Seat

_CLOCK_FIELDS = ("initial", "increment", "history", "running", "since", "days", "times")


class Row(NamedTuple):
    """`state` holds the whole game or round robin as JSON. Other columns only serve to find it."""

    id: str
    created: float
    state: str
    checksum: int


def checksum(row_id: str, state: str) -> int:
    """A database checks the shape of its pages, but would not notice a changed letter in a move."""
    return zlib.crc32(f"{row_id} {state}".encode())


def game_row(game: OnlineGame) -> Row:
    seats = {pawn: [seat.name, *seat.owners] for pawn, seat in game.seats.items()}
    return _row(
        game,
        seats=seats,
        max_plies=game.max_plies,
        offers=game.offers,
        picks=game.picks,
        takebacks=game.takebacks,
        rematch=game.rematch,
        turn_began=game.turn_began,
        called_off=game.called_off,
        public=game.public,
        club=game.club,
        home=game.home,
    )


def read_game(row: Row) -> OnlineGame:
    """A game stored by schema 1 lacks the fields that have a default here."""
    with _fields_of(row) as fields:
        return OnlineGame(
            id=row.id,
            created=row.created,
            turn_began=fields.get("turn_began", row.created),
            sheet=_sheet(fields),
            seats={Pawn(int(pawn)): Seat(*seat) for pawn, seat in fields["seats"].items()},
            max_plies=fields["max_plies"],
            clock=fields["clock"] and _clock(*fields["clock"]),
            offers={Offer(kind): _pawns(by) for kind, by in fields["offers"].items()},
            picks=_by_pawn(fields.get("picks", {})),
            takebacks=fields["takebacks"],
            rematch=fields["rematch"],
            version=fields["version"],
            called_off=fields.get("called_off", False),
            public=fields.get("public", False),
            club=fields.get("club"),
            home=fields.get("home"),
        )


def club_row(club: RoundRobin) -> Row:
    names = ("title", "organiser", "twice", "members", "pairings", "closed")
    return _row(club, **{name: getattr(club, name) for name in names})


def read_club(row: Row) -> RoundRobin:
    with _fields_of(row) as fields:
        return RoundRobin(
            id=row.id,
            created=row.created,
            sheet=_sheet(fields),
            clock=fields["clock"] and _clock(*fields["clock"]),
            members=tuple(Member(*member) for member in fields["members"]),
            pairings=tuple(Pairing(*pairing) for pairing in fields["pairings"]),
            **{name: fields[name] for name in ("title", "organiser", "twice", "closed", "version")},
        )


def _row(item: OnlineGame | RoundRobin, **more: object) -> Row:
    sheet, outcome, clock = item.sheet, item.sheet.outcome, item.clock
    fields = {
        "rules": sheet.rules,
        "start": sheet.start,
        "moves": " ".join(sheet.moves),
        "position": sheet.position,
        "bars": sheet.bars,
        "movers": sheet.movers,
        "last_turns": sheet.last_turns,
        "reason": outcome and outcome.reason,
        "winner": outcome and outcome.winner,
        "out": outcome and outcome.out,
        "clock": clock and [getattr(clock, name) for name in _CLOCK_FIELDS],
        "version": item.version,
    }
    state = to_json(fields | more).decode()
    return Row(item.id, item.created, state, checksum(item.id, state))


@contextmanager
def _fields_of(row: Row) -> Iterator[dict[str, Any]]:
    try:
        if checksum(row.id, row.state) != row.checksum:
            raise ValueError("it fails its checksum")
        yield from_json(row.state)
    except (ValueError, KeyError, TypeError) as error:
        raise DamagedDataError(f"what is stored of {row.id} is damaged: {error}") from error


def _sheet(fields: dict[str, Any]) -> Scoresheet:
    rules, start, moves = fields["rules"], fields["start"], tuple(fields["moves"].split())
    outcome = fields["reason"] and _outcome(fields)
    if "movers" not in fields:
        return replace(Scoresheet.of(Game(Position.parse(start, rules), moves)), outcome=outcome)
    reached = fields["position"], tuple(fields["bars"]), _pawns(fields["movers"])
    return Scoresheet(rules, start, moves, *reached, _by_pawn(fields["last_turns"]), outcome)


def _outcome(fields: dict[str, Any]) -> Outcome:
    lineup = rules_of(fields["rules"]).lineup
    winner = fields["winner"] and lineup.side_of(fields["winner"])
    out = tuple(map(lineup.side_of, fields.get("out", ())))
    return Outcome(Reason(fields["reason"]), winner, lineup, out)


def _clock(
    initial: float,
    increment: float,
    history: list[list[float]],
    running: list[int] | int | None,
    since: float,
    days: int | None = None,
    times: list[float] | None = None,
) -> Clock:
    turns = tuple(map(tuple, history))
    return Clock(initial, increment, tuple(times or turns[-1]), turns, _pawns(running), since, days)


def _pawns(stored: list[int] | int | None) -> tuple[Pawn, ...]:
    """Schema 1 stored one pawn or none."""
    return (Pawn(stored),) if isinstance(stored, int) else tuple(map(Pawn, stored or ()))


def _by_pawn(stored: dict[str, Any]) -> dict[Pawn, Any]:
    return {Pawn(int(pawn)): value for pawn, value in stored.items()}
