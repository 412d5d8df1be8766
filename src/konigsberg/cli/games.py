import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from konigsberg import KonigsbergError
from konigsberg.cli.common import warn
from konigsberg.cli.declare import Argument, Group, Option, UsageError
from konigsberg.game.text import quoted

if TYPE_CHECKING:
    from konigsberg.online.stores.base import GameStore

_VARIABLE = "KONIGSBERG_DATABASE"
DataOption = Annotated[
    Path | None,
    Option(metavar="DIR", help="The server's data folder. Default: your data folder."),
]
DatabaseOption = Annotated[
    str | None,
    Option(metavar="URL", help=f"Games are in this PostgreSQL database. Default: ${_VARIABLE}."),
]


def database_url(data: Path | None, database: str | None) -> str | None:
    """None for a folder. An option counts before the environment."""
    if data and database is not None:
        raise UsageError("give --data or --database, not both")
    return database if data or database is not None else os.environ.get(_VARIABLE) or None


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="The copy to write.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Check the database and copy it to one file. The server may be running."""
    from konigsberg.online.stores import open_store
    from konigsberg.online.stores.transfer import back_up, back_up_store

    url = database_url(data, database)
    _spare_server_files(file, _folder(data))
    if url is None:
        count = back_up(_folder(data), file)
    else:
        with closing(open_store(None, url)) as store:
            count = back_up_store(store, file)
    print(f"Backed up {_games(count)} to {file}")


def export(
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="Default: standard output."),
    ] = None,
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Write every game that began as .kgn, oldest first. The server may be running."""
    from konigsberg.online.stores.rows import read_game
    from konigsberg.online.stores.transfer import is_database
    from konigsberg.records import Record, save, write

    if output:
        _spare_server_files(output, _folder(data))
        if is_database(output):
            raise KonigsbergError(f"{output} is a database: choose another name")
    with _visit(data, database) as store:
        games = map(read_game, store.played())
        records = [Record.from_game(game.sheet.game(), game.tags) for game in games]
    if not records:
        warn("no games have been played there, so nothing was written")
    elif output:
        save(records, output)
        print(f"Exported {_games(len(records))} to {output}")
    else:
        sys.stdout.buffer.write(write(records).encode())


def migrate(data: DataOption = None, database: DatabaseOption = None) -> None:
    """Copy every game and seat from a stopped server's folder into PostgreSQL."""
    from konigsberg.online.stores import open_store
    from konigsberg.online.stores.transfer import copy_games, snapshot

    if (url := database_url(None, database)) is None:
        raise UsageError(f"name the database with --database, or in {_VARIABLE}")
    folder = _folder(data)
    # A server still running there would take moves that the copy lacks.
    with snapshot(folder, alone=True) as source, closing(open_store(None, url)) as target:
        copied = copy_games(source, target)
    print(f"Copied {_games(copied.games)} into the database. {folder} was left as it is.")
    if copied.already_there:
        print(f"It had {_games(copied.already_there)} already, and kept its own.")


def unlist(
    game: Annotated[str, Argument(metavar="GAME", help="The game's id, or its link.")],
    data: DataOption = None,
    database: DatabaseOption = None,
) -> None:
    """Take a challenge or a game off the lobby, with its rematches. The server may be running."""
    from konigsberg.online.ids import is_id

    game_id = game.rpartition("game=")[2].partition("&")[0].strip().lower()
    unknown = KonigsbergError(f"there is no game {quoted(game_id)}")
    if not is_id(game_id):
        raise unknown
    with _visit(data, database, write=True) as store:
        if not store.unlist(game_id):
            raise unknown
    print(f"{game_id} is off the lobby. Its own link still works.")


def recover(data: DataOption = None) -> None:
    """Go on with what can be read of a database whose log is damaged. Stop the server first."""
    from konigsberg.online.stores import sqlite_file

    kept = sqlite_file.recover(_folder(data))
    print(f"The server can start again. The files as they were are in {kept}")


@contextmanager
def _visit(
    data: Path | None, database: str | None, *, write: bool = False
) -> Iterator["GameStore"]:
    from konigsberg.online.stores import open_store
    from konigsberg.online.stores.sqlite import SqliteStore
    from konigsberg.online.stores.transfer import snapshot

    url = database_url(data, database)
    if url is None and not write:
        with snapshot(_folder(data)) as copy:
            yield copy
    else:
        store = SqliteStore(_folder(data), hold=False) if url is None else open_store(None, url)
        with closing(store):
            yield store


def _folder(data: Path | None) -> Path:
    from konigsberg.online.stores.sqlite_file import default_folder

    return data or default_folder()


def _spare_server_files(target: Path, folder: Path) -> None:
    from konigsberg.online.stores.sqlite_file import belongs_to_a_server

    if target.is_dir():
        raise KonigsbergError(f"{target} is a folder: name a file to write")
    if belongs_to_a_server(target, folder):
        raise KonigsbergError(f"{target} is one of a server's own files: choose another name")


def _games(count: int) -> str:
    return "1 game" if count == 1 else f"{count:,} games"


command = Group(
    "Back up, export or look after a server's online games.",
    {each.__name__: each for each in (backup, export, migrate, unlist, recover)},
)
