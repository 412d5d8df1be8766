"""Games in a folder, for one server."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from konigsberg.online.stores import sqlite_file
from konigsberg.online.stores.base import GameStore, Sql
from konigsberg.online.stores.sqlite_log import CommitWitness

# In memory, so that no trace of a visitor's address reaches the disk.
_QUOTAS = """
    PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE quotas (spender TEXT, spent REAL, count INTEGER);
    CREATE INDEX temp.spenders ON quotas (spender);
"""


class SqliteStore(GameStore):
    """Use it from one thread at a time. Without `hold`, it is a visit beside any running server."""

    gathering = 0.02

    def __init__(self, folder: Path, *, hold: bool = True) -> None:
        self.path = folder / sqlite_file.FILE_NAME
        self._witness = None
        with ExitStack() as stack:
            if hold:
                stack.enter_context(sqlite_file.claim(folder))
                sqlite_file.prepare(self.path)
                with sqlite_file.explained(self.path):
                    self._witness = stack.enter_context(closing(CommitWitness(self.path)))
            else:  # Writing would fold a damaged log into the database without a word.
                sqlite_file.check(self.path)
            self._connection = stack.enter_context(closing(sqlite_file.connect(self.path)))
            self._connection.executescript(_QUOTAS)
            if self._witness:
                self._witness.note(sqlite_file.commits(self._connection))
            self._closing = stack.pop_all()

    def close(self) -> None:
        self._closing.close()

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[Sql]:
        connection, commits = self._connection, None
        changed = False

        def sql(statement: str, /, *parameters: object) -> sqlite3.Cursor:
            nonlocal changed
            cursor = connection.execute(statement, parameters)
            changed |= cursor.rowcount > 0 and " quotas " not in statement  # on disk, that is
            return cursor

        # Python begins the transaction before the first statement that writes.
        with sqlite_file.explained(self.path), connection:
            yield sql
            if changed:
                connection.execute("UPDATE server_time SET commits = commits + 1")
                commits = sqlite_file.commits(connection)
        if commits and self._witness:
            self._witness.note(commits)
