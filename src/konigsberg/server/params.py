"""What routes read from a request: its game, its client and the server's settings."""

from collections.abc import Sequence
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from konigsberg import Game, KonigsbergError, Position, Rules
from konigsberg.game.text import plain_signs, tidy
from konigsberg.server.errors import HttpError
from konigsberg.server.settings import Settings
from konigsberg.study.analysis import require_values

MAX_MOVES = 1000


def as_typed(move: str, rules: Rules) -> str:
    """In an address, a round's + arrives as a space unless it was escaped."""
    return "+".join(move.split()) if rules.together and "+" not in plain_signs(move) else move


def read_game(rules: str | None, position: str | None, moves: Sequence[str] = ()) -> Game:
    """The game after the moves. A refused move's `details` gain `ply`, the moves before it."""
    if len(moves) > MAX_MOVES:
        message = f"a game has at most {MAX_MOVES} moves here"
        raise HttpError(400, "too-many-moves", message, limit=MAX_MOVES)
    rule_set = Rules.parse(rules) if rules else Rules()
    game = Game(Position.parse(position, rule_set) if position else Position(rules=rule_set))
    for ply, move in enumerate(moves):
        try:
            game.play(as_typed(move, rule_set))
        except KonigsbergError as error:
            error.details["ply"] = ply
            raise
    return game


def moves_in_query(connection: HTTPConnection) -> list[str]:
    """HTTP libraries send a list by repeating `moves`. The declared parameter has only the last."""
    lists = map(tidy, connection.query_params.getlist("moves"))
    return [move for listed in lists if listed for move in listed.split(",")]


def _game_in_query(
    connection: HTTPConnection,
    rules: Annotated[str, Query(description="Such as `2025-06,wood=9`.")] = "",
    position: Annotated[str, Query(description="Such as `FG/2/ED,FE/-`.")] = "",
    moves: Annotated[str, Query(description="Played from `position`, such as `DE,GF`.")] = "",
) -> Game:
    return read_game(rules, position, moves_in_query(connection))


async def _settings(connection: HTTPConnection) -> Settings:
    settings: Settings = connection.app.state.settings
    return settings


def client_of(connection: HTTPConnection) -> str:
    """Whom a limit counts against: the address, or the one that a proxy on this machine reports."""
    host = connection.client.host if connection.client else ""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    if address.ipv4_mapped or address.is_loopback:
        return str(address.ipv4_mapped or address)
    # One household has a whole /64 to choose addresses from.
    return str(IPv6Network((int(address), 64), strict=False))


GameParam = Annotated[Game, Depends(_game_in_query)]


def _solvable(game: GameParam) -> Game:
    require_values(game.rules)
    return game


SolvableParam = Annotated[Game, Depends(_solvable)]
SettingsParam = Annotated[Settings, Depends(_settings)]
