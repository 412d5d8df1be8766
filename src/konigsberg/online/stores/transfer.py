"""Copying games: to a backup, and from a folder into PostgreSQL."""

import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from konigsberg.game.errors import KonigsbergError
from konigsberg.online.errors import DamagedDataError
from konigsberg.online.links import Link
from konigsberg.online.stores import sqlite_file
from konigsberg.online.stores.base import (
    LINK,
    ROW,
    GameStore,
    insert_club,
    insert_game,
    insert_link,
)
from konigsberg.online.stores.rows import Row, read_club, read_game
from konigsberg.online.stores.sqlite import SqliteStore
from konigsberg.online.stores.sqlite_log import LOG_MAGIC

_SQLITE_HEADER = b"SQLite format 3\0"


class Copied(NamedTuple):
    games: int
    already_there: int


@contextmanager
def snapshot(folder: Path, *, alone: bool = False) -> Iterator[SqliteStore]:
    """A passing copy in today's schema. With `alone`, no server may use the folder meanwhile."""
    claim = sqlite_file.claim(folder) if alone and folder.is_dir() else nullcontext()
    with claim, tempfile.TemporaryDirectory() as scratch:
        with sqlite_file.reading(folder / sqlite_file.FILE_NAME) as reader:
            sqlite_file.copy(reader, Path(scratch) / sqlite_file.FILE_NAME)
        with closing(SqliteStore(Path(scratch))) as store:
            yield store


def copy_games(source: GameStore, target: GameStore) -> Copied:
    """Add every game, round robin and link that the target lacks: all of them, or none."""
    with source.session(write=True) as sql:
        if source.shared:
            sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        ((source_time,),) = sql("SELECT seconds FROM server_time").fetchall()
        game_rows = sql(f"SELECT {ROW}, listed FROM games ORDER BY created, id").fetchall()
        club_rows = sql(f"SELECT {ROW} FROM clubs").fetchall()
        link_rows = sql(f"SELECT {LINK} FROM links").fetchall()
    games = [(read_game(Row(*row)), bool(listed)) for *row, listed in game_rows]
    with target.session(write=True) as sql:
        query = "SELECT id FROM games UNION SELECT id FROM clubs UNION SELECT id FROM links"
        present = {row_id for (row_id,) in sql(query).fetchall()}
        # Each database has a time of its own, and every clock must keep what it had left.
        shift = sql("SELECT seconds FROM server_time").fetchall()[0][0] - source_time
        new = [(game, listed) for game, listed in games if game.id not in present]
        for game, listed in new:
            clock = game.clock and replace(game.clock, since=game.clock.since + shift)
            insert_game(sql, replace(game, clock=clock), listed=listed)
        for row in club_rows:
            if row[0] not in present:
                insert_club(sql, read_club(Row(*row)))
        for row in link_rows:
            if row[0] not in present:
                insert_link(sql, Link(*row))
    return Copied(len(new), len(games) - len(new))


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as it is now, and return its number of games. A server may be running."""
    with sqlite_file.reading(folder / sqlite_file.FILE_NAME) as reader:
        ids = {game_id for (game_id,) in reader.execute("SELECT id FROM games")}
        _spare_older_backup(target, ids)
        sqlite_file.copy(reader, target)
    return len(ids)


def back_up_store(store: GameStore, target: Path) -> int:
    """As `back_up`, from any store. The file is one that a server with no PostgreSQL can use."""
    with tempfile.TemporaryDirectory() as scratch:
        with closing(SqliteStore(Path(scratch))) as copy:
            copy_games(store, copy)
        return back_up(Path(scratch), target)


def is_database(path: Path) -> bool:
    """Whether the file is an SQLite database or its log, under whatever name."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)).startswith((_SQLITE_HEADER, LOG_MAGIC))


def _spare_older_backup(target: Path, ids: set[str]) -> None:
    """Played games are kept for good, so a backup that has more is not of this database."""
    if target.exists() and not target.is_file():
        raise KonigsbergError(f"{target} is not a plain file: choose another name")
    if not is_database(target):
        return
    try:
        with sqlite_file.reading(target) as older:
            rows = older.execute("SELECT id, status FROM games").fetchall()
    except DamagedDataError:
        raise KonigsbergError(
            f"{target} is a damaged backup or another program's database: choose another name"
        ) from None
    lost = sum(game_id not in ids and (status != "waiting" or not ids) for game_id, status in rows)
    if lost:
        raise KonigsbergError(
            f"{target} holds games that this database lacks ({lost:,} of them), so it was kept: "
            "check --data, or choose another name"
        )
