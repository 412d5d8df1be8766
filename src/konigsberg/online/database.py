"""The database file: where it is, its schema, and the checks that come before any write."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from konigsberg.online.errors import DamagedDataError, DataInUseError, NewerDataError, StoreError
from konigsberg.online.rows import checksum

FILE_NAME = "games.sqlite3"
_LOCK_NAME = "server.lock"
_APPLICATION_ID = int.from_bytes(b"KBRG")

# Step N turns schema version N into N + 1. Add steps at the end, and never change a released one.
MIGRATIONS: Sequence[str] = (
    f"""
    PRAGMA application_id = {_APPLICATION_ID};
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created REAL NOT NULL,
        status TEXT NOT NULL,
        deadline REAL,
        state TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
    CREATE INDEX invitations ON games (created) WHERE status = 'waiting';
    CREATE TABLE server_time (seconds REAL NOT NULL);
    INSERT INTO server_time VALUES (0);
    """,
)


def default_folder() -> Path:
    return platformdirs.user_data_path("konigsberg", appauthor=False)


def belongs_to_a_server(file: Path, folder: Path) -> bool:
    """Whether writing the file would harm the games in this data folder, or in another."""
    file = file.resolve()
    own_names = (FILE_NAME, f"{FILE_NAME}-wal", f"{FILE_NAME}-shm", _LOCK_NAME)
    in_data_folder = file.parent == folder.resolve() or (file.parent / _LOCK_NAME).exists()
    return in_data_folder and file.name.lower() in own_names


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn the errors of SQLite and of the system into refusals that name the file."""
    try:
        yield
    except sqlite3.Error as error:
        primary_code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
        if primary_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise _damaged(path, str(error)) from error
        raise StoreError(f"cannot use {path}: {error}") from error
    except UnicodeDecodeError as error:
        raise _damaged(path, "its schema is not text") from error
    except OSError as error:
        raise StoreError(f"cannot use {path}: {error.strerror or error}") from error


def claim(folder: Path) -> sqlite3.Connection:
    """Keep other servers out of the folder until the result is closed or the process dies."""
    with explained(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # An exclusive transaction on an empty file is a lock that works on every system.
        lock = sqlite3.connect(folder / _LOCK_NAME, timeout=0.5, check_same_thread=False)
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            lock.close()
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise DataInUseError(
                f"another konigsberg server is using {folder}: stop it, or give this one "
                "another folder with --data"
            ) from None
        return lock


def open_for_writing(path: Path) -> sqlite3.Connection:
    """Create, check and upgrade as needed. The caller holds the folder's claim."""
    with explained(path):
        if not path.exists():
            _create(path)
        with reading(path) as reader:
            version = _version(reader)
            if version < len(MIGRATIONS):
                copy(reader, path.with_name(f"{path.stem}-before-v{version + 1}{path.suffix}"))
        connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
        try:
            # FULL and fullfsync make a commit wait for the disk itself, on macOS too.
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
            )
            # SQLite opens a read-only file without a word, so try a write.
            connection.executescript("BEGIN; UPDATE server_time SET seconds = 0; ROLLBACK")
            _migrate(connection, version)
        except sqlite3.Error:
            connection.close()
            raise
        return connection


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A checked snapshot that changes no byte of the database. Safe beside a running server."""
    with explained(path):
        if not path.is_file():
            raise StoreError(f"there is no database of games at {path}")
        # With no log, the file is whole and no server has it open: leave no side files either.
        mode = "mode=ro" if _log_of(path).exists() else "immutable=1"
        if not path.stat().st_size:
            raise _damaged(path, "the file is empty")
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as reader:
            reader.execute("BEGIN")
            _check(reader, path)
            yield reader


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Write the database as one file, which appears whole or not at all."""
    with explained(target), _new_database(target) as connection:
        source.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")


def _create(path: Path) -> None:
    if _log_of(path).exists():
        raise _damaged(path, f"it is missing, though its log {_log_of(path).name} is there")
    with _new_database(path) as connection:
        _migrate(connection, 0)


@contextmanager
def _new_database(target: Path) -> Iterator[sqlite3.Connection]:
    handle, name = tempfile.mkstemp(dir=target.parent, prefix=".konigsberg-")
    os.close(handle)
    try:
        with closing(sqlite3.connect(name)) as connection:
            yield connection
        Path(name).replace(target)
    finally:
        Path(name).unlink(missing_ok=True)


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    if steps := MIGRATIONS[version:]:
        script = ";".join(("BEGIN", *steps, f"PRAGMA user_version = {len(MIGRATIONS)}", "COMMIT"))
        connection.executescript(script)


def _check(reader: sqlite3.Connection, path: Path) -> None:
    version = _version(reader)
    if reader.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID or version < 1:
        raise _damaged(path, "it is not a database of Königsberg games")
    if version > len(MIGRATIONS):
        raise NewerDataError(
            f"{path} is from a newer konigsberg (schema {version}; this one reads up to "
            f"{len(MIGRATIONS)}) and was left untouched: upgrade, or choose a folder with --data"
        )
    if (verdict := reader.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise _damaged(path, " ".join(verdict.split()))
    if reader.execute("SELECT count(*) FROM server_time").fetchone()[0] != 1:
        raise _damaged(path, "the server's time is missing")
    for game_id, state, stored in reader.execute("SELECT id, state, checksum FROM games"):
        if checksum(game_id, state) != stored:
            raise _damaged(path, f"the game {game_id!r} fails its checksum")


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _log_of(path: Path) -> Path:
    return path.with_name(path.name + "-wal")


def _damaged(path: Path, cause: str) -> DamagedDataError:
    return DamagedDataError(
        f"{path} is damaged ({cause[:120]!a}) and was left untouched: "
        "restore a backup, or choose another folder with --data"
    )
