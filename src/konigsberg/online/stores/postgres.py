"""Games in PostgreSQL, for any number of servers."""

import json
import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

from konigsberg.online.errors import DatabaseAwayError, NewerDataError, StoreError
from konigsberg.online.ids import new_id
from konigsberg.online.live import Presence
from konigsberg.online.stores.base import GameStore, Notice, Sql, chunks
from konigsberg.online.stores.postgres_schema import MIGRATIONS

_CHANNEL = "konigsberg"
_IDS_A_NOTICE = 200  # A notice holds 8,000 bytes.
_SILENCE_SECONDS = 10  # A server that has not been heard for this long is taken for dead.
# A database that goes quiet must give an error within seconds. The URL may say otherwise.
_DEFAULTS = {
    "application_name": "konigsberg",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 5000,
}
_SETUP = """
    SET search_path = konigsberg;
    SET lock_timeout = '3s';
    SET idle_in_transaction_session_timeout = '5s';
    SELECT set_config('synchronous_commit', 'on', false)
        WHERE current_setting('synchronous_commit') = 'off'
"""
logging.getLogger("psycopg").setLevel(logging.ERROR)  # We tell of an outage once, and not per try.


class PostgresStore(GameStore):
    shared = True
    threads = 4
    _skip_locked = "FOR UPDATE SKIP LOCKED"

    def __init__(self, url: str) -> None:
        self._options: dict[str, Any] = _DEFAULTS | _parse(url) | {"autocommit": True}
        self._server = new_id()
        self._closed = threading.Event()
        self._listening = threading.Event()
        with _explained(), self._connect() as connection:
            _migrate(connection)
        self._pool = ConnectionPool(
            kwargs=self._options,
            configure=_configure,
            min_size=1,
            max_size=self.threads,
            timeout=2,
            reconnect_timeout=0.5,  # The next beat tries again, so there is no long back-off.
            open=True,
        )

    def close(self) -> None:
        if self._listening.is_set() and not self._closed.is_set():
            with suppress(StoreError), self.session(write=True) as sql:
                self._drop_servers(sql, "id = ?", self._server)
        self._closed.set()
        self._pool.close(timeout=1)

    @contextmanager
    def session(self, *, write: bool = False) -> Iterator[Sql]:
        with _explained(), self._pool.connection() as connection:

            def sql(statement: str, /, *parameters: object) -> psycopg.Cursor:
                return connection.execute(statement.replace("?", "%s").encode(), parameters)

            try:
                with connection.transaction() if write else nullcontext():
                    yield sql
            finally:
                if connection.broken:  # Then so are the idle ones, most likely.
                    self._pool.check()

    def listen(self, on_notice: Callable[[Notice], None]) -> None:
        threading.Thread(target=self._listen, args=[on_notice], name="notices", daemon=True).start()
        self._listening.wait(_SILENCE_SECONDS)

    def share_presence(self, changed: Mapping[str, Presence]) -> bool:
        with self.session(write=True) as sql:
            known = sql("UPDATE servers SET seen = now() WHERE id = ?", self._server).rowcount
            if not known:
                sql("INSERT INTO servers VALUES (?, now())", self._server)
            if changed:
                ids, here = list(changed), json.dumps(changed)
                sql("DELETE FROM presence WHERE server = ? AND game = ANY(?)", self._server, ids)
                rows = "SELECT ?, * FROM jsonb_each(?::jsonb) WHERE value != '[]'"
                sql(f"INSERT INTO presence {rows}", self._server, here)
                self._tell(sql, Notice(presence=ids))
            self._drop_servers(sql, "seen < now() - make_interval(secs => ?)", _SILENCE_SECONDS)
        return bool(known)

    def presence(self, ids: Sequence[str]) -> list[Presence]:
        query = "SELECT game, seats FROM presence WHERE game = ANY(?) AND server != ?"
        found: dict[str, Presence] = dict.fromkeys(ids, ())
        for game_id, seats in self._ask(query, list(ids), self._server):
            found[game_id] += tuple(seats)
        return [found[game_id] for game_id in ids]

    def _drop_servers(self, sql: Sql, condition: str, parameter: object) -> None:
        gone = f"SELECT id FROM servers WHERE {condition} {self._skip_locked}"
        rows = sql(
            f"""WITH gone AS (DELETE FROM servers WHERE id IN ({gone}) RETURNING id)
            DELETE FROM presence WHERE server IN (SELECT id FROM gone) RETURNING game""",
            parameter,
        ).fetchall()
        if rows:
            # With no sender, as this is news to this server too.
            self._notify(sql, "", Notice(presence=[game_id for (game_id,) in rows]))

    def _tell(self, sql: Sql, notice: Notice) -> None:
        self._notify(sql, self._server, notice)

    def _notify(self, sql: Sql, sender: str, notice: Notice) -> None:
        parts = [notice._replace(games=some) for some in chunks(notice.games, _IDS_A_NOTICE)]
        parts += [notice._replace(presence=some) for some in chunks(notice.presence, _IDS_A_NOTICE)]
        for part in parts or [notice]:
            sql("SELECT pg_notify(?, ?)", _CHANNEL, json.dumps([sender, *part]))

    def _take_turn(self, sql: Sql, name: str) -> None:
        sql("SELECT pg_advisory_xact_lock(hashtext(?))", name)

    def _connect(self) -> psycopg.Connection:
        return psycopg.connect(**self._options)

    def _listen(self, on_notice: Callable[[Notice], None]) -> None:
        while not self._closed.is_set():
            with suppress(psycopg.Error), self._connect() as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                if self._listening.is_set():
                    on_notice(Notice(everything=True))
                self._listening.set()
                self._relay(connection, on_notice)
            self._closed.wait(0.25)

    def _relay(self, connection: psycopg.Connection, on_notice: Callable[[Notice], None]) -> None:
        """This server's own beats come back to it, so a long silence means a dead connection."""
        heard = time.monotonic()
        while not self._closed.is_set() and time.monotonic() - heard < _SILENCE_SECONDS:
            for message in connection.notifies(timeout=0.5):
                heard = time.monotonic()
                with suppress(ValueError, TypeError):  # Anyone in the database can notify.
                    sender, *fields = json.loads(message.payload)
                    if sender != self._server:
                        on_notice(Notice(*fields))


def _parse(url: str) -> dict[str, Any]:
    """No refusal quotes the URL, which may hold a password."""
    refusal = StoreError("a database is named as in postgresql://user:password@host:5432/name")
    if not url.strip().startswith(("postgresql://", "postgres://")):
        raise refusal
    try:
        options = conninfo_to_dict(url.strip())
    except (psycopg.Error, UnicodeError):
        raise refusal from None
    # Part of such a password would be taken for the host or the port, and be quoted as that.
    if url.partition("?")[0].count("@") > 1 or str(options.get("port", "")).strip("0123456789,"):
        raise StoreError(f"{refusal}; in a password, write @ as %40 and / as %2F")
    return options


def _configure(connection: psycopg.Connection) -> None:
    connection.execute(_SETUP)


def _migrate(connection: psycopg.Connection) -> None:
    with connection.transaction():
        # Servers that start together take turns.
        connection.execute("SELECT pg_advisory_xact_lock(hashtext('konigsberg'))")
        _configure(connection)
        if connection.execute("SELECT to_regnamespace('konigsberg')").fetchall() == [(None,)]:
            connection.execute("CREATE SCHEMA konigsberg")
        if connection.execute("SELECT to_regclass('schema_version')").fetchall() == [(None,)]:
            connection.execute("CREATE TABLE schema_version AS SELECT 0 AS version")
        ((version,),) = connection.execute("SELECT version FROM schema_version").fetchall()
        if version > len(MIGRATIONS):
            raise NewerDataError(
                f"the database is from a newer konigsberg (schema {version}; this one reads up to "
                f"{len(MIGRATIONS)}) and was left untouched: upgrade"
            )
        for step in MIGRATIONS[version:]:
            connection.execute(step.encode())
            connection.execute("UPDATE schema_version SET version = version + 1")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except psycopg.Error as error:
        cause = " ".join(str(error).partition("\n")[0].split())
        raise DatabaseAwayError(f"cannot use the database: {cause}") from error
