"""Where online games are kept: one set of queries, on SQLite or on PostgreSQL."""

from pathlib import Path

from konigsberg.online.errors import StoreError
from konigsberg.online.stores.base import GameStore
from konigsberg.online.stores.sqlite import SqliteStore
from konigsberg.online.stores.sqlite_file import default_folder


def open_store(folder: Path | None, url: str | None = None) -> GameStore:
    """The database at the URL, or else the one in the folder or in the user's data folder."""
    if url is None:
        return SqliteStore(folder or default_folder())
    try:
        from konigsberg.online.stores.postgres import PostgresStore
    except ImportError as error:
        raise StoreError(
            f"PostgreSQL needs its driver ({error}). "
            "In the project's folder, run: pip install '.[postgres]'"
        ) from None
    return PostgresStore(url)
