"""Games on disk. What a method has returned from is safe from a crash or a power cut."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from konigsberg.online import database
from konigsberg.online.rows import Row, from_row
from konigsberg.online.table import Table

_COLUMNS = ", ".join(Row._fields)
_SAVE = f"""
    INSERT INTO games ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET status = excluded.status, deadline = excluded.deadline,
        state = excluded.state, checksum = excluded.checksum
"""


class Store:
    """A server's own hold on a data folder. Use it from one thread at a time."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / database.FILE_NAME
        with ExitStack() as stack:
            stack.enter_context(closing(database.claim(folder)))
            self._connection = stack.enter_context(closing(database.open_for_writing(self.path)))
            self.close = stack.pop_all().close

    def save(self, rows: Iterable[Row], server_time: float) -> None:
        """Write all of them or none."""
        with database.explained(self.path), self._connection:
            self._connection.executemany(_SAVE, rows)
            self._connection.execute("UPDATE server_time SET seconds = ?", (server_time,))

    def load(self, game_id: str) -> Table | None:
        rows = self._run(f"SELECT {_COLUMNS} FROM games WHERE id = ?", game_id)
        return from_row(Row(*rows[0])) if rows else None

    def delete_invitation(self, game_id: str) -> None:
        self._run("DELETE FROM games WHERE id = ? AND status = 'waiting'", game_id)

    def invitations_before(self, created: float) -> list[str]:
        query = "SELECT id FROM games WHERE status = 'waiting' AND created <= ?"
        return [game_id for (game_id,) in self._run(query, created)]

    def deadlines(self) -> dict[str, float]:
        """When each running clock runs out, in server time."""
        return dict(self._run("SELECT id, deadline FROM games WHERE deadline IS NOT NULL"))

    def server_time(self) -> float:
        return float(self._run("SELECT seconds FROM server_time")[0][0])

    def _run(self, statement: str, *parameters: object) -> list[Any]:
        with database.explained(self.path), self._connection:
            return self._connection.execute(statement, parameters).fetchall()


def played_games(folder: Path) -> Iterator[Table]:
    """Every game that had two players, oldest first. A server may be running."""
    query = f"SELECT {_COLUMNS} FROM games WHERE status != 'waiting' ORDER BY created, rowid"
    with database.reading(folder / database.FILE_NAME) as reader:
        for row in reader.execute(query):
            yield from_row(Row(*row))


def back_up(folder: Path, target: Path) -> int:
    """Copy the database as it is now, and return its number of games. A server may be running."""
    with database.reading(folder / database.FILE_NAME) as reader:
        database.copy(reader, target)
        return int(reader.execute("SELECT count(*) FROM games").fetchone()[0])
