"""The database file: where it is, its schema, and the checks that come before any write."""

import os
import shutil
import sqlite3
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import platformdirs

from konigsberg.files import replacing
from konigsberg.online.errors import DamagedDataError, DataInUseError, NewerDataError, StoreError
from konigsberg.online.stores.rows import checksum
from konigsberg.online.stores.sqlite_log import log_is_damaged, log_of, witness_of, witnessed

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
    """
    ALTER TABLE games ADD COLUMN version INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN updated REAL NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN result TEXT NOT NULL DEFAULT '*';
    ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE games ADD COLUMN club TEXT;
    UPDATE games SET version = json_extract(state, '$.version'), updated = created,
        result = CASE WHEN status != 'over' THEN '*' ELSE
            CASE json_extract(state, '$.winner') WHEN 1 THEN '1-0' WHEN 2 THEN '0-1'
            ELSE '1/2-1/2' END END;
    CREATE INDEX deadlines ON games (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX lobby ON games (updated) WHERE listed = 1 AND status != 'over';
    CREATE INDEX club_games ON games (club) WHERE club IS NOT NULL;
    CREATE TABLE owners (id TEXT, owner TEXT, PRIMARY KEY (id, owner)) WITHOUT ROWID;
    CREATE INDEX owned ON owners (owner);
    INSERT OR IGNORE INTO owners
        SELECT games.id, json_extract(value, '$[1]') FROM games, json_each(state, '$.seats');
    CREATE TABLE links (
        id TEXT PRIMARY KEY, token_hash TEXT NOT NULL UNIQUE, scope TEXT NOT NULL,
        owner TEXT NOT NULL, maker TEXT NOT NULL, parent TEXT, game TEXT, created REAL NOT NULL
    );
    CREATE INDEX link_owners ON links (owner);
    CREATE INDEX link_makers ON links (maker);
    CREATE TABLE clubs (
        id TEXT PRIMARY KEY, created REAL NOT NULL, version INTEGER NOT NULL,
        state TEXT NOT NULL, checksum INTEGER NOT NULL
    );
    ALTER TABLE server_time ADD COLUMN commits INTEGER NOT NULL DEFAULT 0;
    """,
)


def default_folder() -> Path:
    return platformdirs.user_data_path("konigsberg", appauthor=False)


def belongs_to_a_server(file: Path, folder: Path) -> bool:
    """Whether writing the file would harm the games in this data folder, or in another."""
    file = file.resolve()
    own_names = [_LOCK_NAME, *(FILE_NAME + end for end in ("", "-wal", "-shm", "-count"))]
    signs = (file.parent / _LOCK_NAME, log_of(file.parent / FILE_NAME))
    in_data_folder = file.parent == folder.resolve() or any(sign.exists() for sign in signs)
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


@contextmanager
def claim(folder: Path) -> Iterator[None]:
    """Keep other servers out of the folder until the end, or until the process dies."""
    in_use = DataInUseError(
        f"another konigsberg server is using {folder}: stop it, or give this one "
        "another folder with --data"
    )
    with ExitStack() as stack:
        with explained(folder):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not _lock_folder(folder, stack) or not _lock_file(folder / _LOCK_NAME, stack):
                raise in_use
        yield


def _lock_folder(folder: Path, stack: ExitStack) -> bool:
    """Nobody can delete this lock. On Windows the file's is enough, as an open file stays."""
    if sys.platform != "win32":
        import fcntl

        handle = os.open(folder, os.O_RDONLY)
        stack.callback(os.close, handle)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        except OSError:  # Not every file system locks folders.
            pass
    return True


def _lock_file(path: Path, stack: ExitStack) -> bool:
    """An exclusive transaction on an empty file is a lock that works on every system."""
    with suppress(FileNotFoundError):
        if path.stat().st_size:  # Whatever is in it means nothing.
            os.truncate(path, 0)
    lock = stack.enter_context(closing(sqlite3.connect(path, timeout=0.5, check_same_thread=False)))
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def prepare(path: Path) -> None:
    """Create, check and upgrade as needed. The caller holds the folder's claim."""
    with explained(path):
        if not path.exists():
            _create(path)
        with reading(path) as reader:
            version = _version(reader)
            if version < len(MIGRATIONS):
                copy(reader, path.with_name(f"{path.stem}-before-v{version + 1}{path.suffix}"))
        if version < len(MIGRATIONS):
            with closing(sqlite3.connect(path, timeout=1)) as connection:
                _migrate(connection, version)


def connect(path: Path) -> sqlite3.Connection:
    """A connection for writing, to a database of today's schema."""
    _require_file(path)
    with explained(path), ExitStack() as stack:
        connection = sqlite3.connect(path, timeout=2, check_same_thread=False)
        stack.callback(connection.close)
        if _version(connection) != len(MIGRATIONS):
            raise StoreError(f"{path} is from another version: start this version's server on it")
        # FULL and fullfsync make a commit wait for the disk itself, on macOS too.
        connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON"
        )
        # SQLite opens a read-only file without a word, so try a write.
        connection.executescript("BEGIN; UPDATE server_time SET seconds = 0; ROLLBACK")
        stack.pop_all()
    return connection


@contextmanager
def reading(path: Path, *, accept_loss: bool = False) -> Iterator[sqlite3.Connection]:
    """A checked snapshot that changes no byte of the database. Safe beside a running server."""
    _require_file(path)
    with explained(path):
        # With no log, the file is whole and no server has it open: leave no side files either.
        mode = "mode=ro" if log_of(path).exists() else "immutable=1"
        if not path.stat().st_size:
            raise _damaged(path, "the file is empty")
        expected = 0 if accept_loss else witnessed(path)
        if expected is None and log_is_damaged(path):
            raise _lost(path)
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as reader:
            reader.execute("BEGIN")
            _check(reader, path)
            if expected and commits(reader) < expected:
                raise _lost(path)
            yield reader


def check(path: Path) -> None:
    with reading(path):
        pass


def recover(folder: Path) -> Path:
    """Go on with what can still be read. Return the folder that keeps the files as they were."""
    path = folder / FILE_NAME
    _require_file(path)
    with claim(folder), explained(path):
        kept = Path(tempfile.mkdtemp(dir=folder, prefix="damaged-"))
        with reading(path, accept_loss=True) as reader:
            copy(reader, kept / "readable")
        shutil.copy2(path, kept)
        for file in (log_of(path), witness_of(path), path.with_name(f"{path.name}-shm")):
            with suppress(FileNotFoundError):
                file.replace(kept / file.name)
        (kept / "readable").replace(path)
    return kept


def copy(source: sqlite3.Connection, target: Path) -> None:
    """Write the database as one file, which appears whole or not at all."""
    with explained(target), _new_database(target) as connection:
        source.backup(connection)
        connection.execute("PRAGMA journal_mode = DELETE")


def _create(path: Path) -> None:
    if log_of(path).exists():
        raise _damaged(path, f"it is missing, though its log {log_of(path).name} is there")
    with _new_database(path) as connection:
        _migrate(connection, 0)


@contextmanager
def _new_database(target: Path) -> Iterator[sqlite3.Connection]:
    with replacing(target, 0o600) as scratch, closing(sqlite3.connect(scratch)) as connection:
        yield connection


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


def commits(connection: sqlite3.Connection) -> int:
    if _version(connection) == 1:
        return 0
    return int(connection.execute("SELECT commits FROM server_time").fetchone()[0])


def _require_file(path: Path) -> None:
    with explained(path):
        if not path.is_file():
            raise StoreError(f"there is no database of games at {path}")


def _lost(path: Path) -> DamagedDataError:
    return DamagedDataError(
        f"{path} has lost its latest changes, as {log_of(path).name} is damaged or missing, and "
        "was left untouched: restore a backup, or go on without them by `konigsberg games recover`"
    )


def _damaged(path: Path, cause: str) -> DamagedDataError:
    return DamagedDataError(
        f"{path} is damaged ({cause[:120]!a}) and was left untouched: "
        "restore a backup, or choose another folder with --data"
    )
