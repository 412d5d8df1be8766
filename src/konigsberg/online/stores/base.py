"""The queries that both databases run. What a method has returned from is safe from a power cut.

Methods block, so a server calls them through `queued.QueuedStore`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from konigsberg.online.game import OnlineGame, Status
from konigsberg.online.links import Link
from konigsberg.online.live import Presence
from konigsberg.online.round_robin import RoundRobin
from konigsberg.online.stores.rows import Row, club_row, game_row, read_game

ROW = ", ".join(Row._fields)
LINK = ", ".join(Link._fields)
_CHANGING = "status, result, deadline, updated, version, state, checksum"
_IDS_A_QUERY = 500
_FLAGS_A_BEAT = 200
# A move that came in time may still be waiting for the disk when its deadline passes.
_GRACE_SECONDS = 0.25
# The most time that a crash gives back. While only slow clocks run, the disk is left to rest.
_TIME_LAG, _SLOW_TIME_LAG, _SLOW_SECONDS = 0.4, 30, 4 * 3600


class Cursor(Protocol):
    @property
    def rowcount(self) -> int: ...
    def fetchall(self) -> list[Any]: ...


class Sql(Protocol):
    """Runs a statement whose parameters are marked `?`."""

    def __call__(self, statement: str, /, *parameters: object) -> Cursor: ...


class Change(NamedTuple):
    """Saved only if `before` is still the stored version. With None, the game is new."""

    before: OnlineGame | None
    after: OnlineGame
    rematch: OnlineGame | None = None


class Notice(NamedTuple):
    """What another server has changed. With `everything`, notices may have been missed."""

    time: float = 0
    games: Sequence[str] = ()
    presence: Sequence[str] = ()
    links: bool = False
    everything: bool = False


class GameStore(ABC):
    shared = False  # whether other servers may change it
    threads = 1
    # Seconds between a busy server's commits: one costs as much as several moves.
    gathering = 0.008
    _skip_locked = ""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def session(self, *, write: bool = False) -> AbstractContextManager[Sql]:
        """With `write`, one transaction. The database's errors become `StoreError`."""

    def save(self, changes: Sequence[Change], now: float) -> list[bool]:
        """Save in one commit each change that nothing has overtaken, and say which those were."""
        saved = [False] * len(changes)
        with self.session(write=True) as sql:
            # In one order everywhere, so that two servers never wait for each other's rows.
            for number, change in sorted(enumerate(changes), key=lambda each: each[1].after.id):
                saved[number] = _apply(sql, change)
            sql("UPDATE server_time SET seconds = ? WHERE seconds < ?", now, now - 1)
            changed = [each.after.id for each in changes if each.before]
            self._tell(sql, Notice(now, games=changed))
        return saved

    def load(self, ids: Sequence[str]) -> list[Row | None]:
        found: dict[str, Row] = {}
        with self.session() as sql:
            for some in chunks(ids, _IDS_A_QUERY):
                query = f"SELECT {ROW} FROM games WHERE id IN ({marks(some)})"
                found |= {row[0]: Row(*row) for row in sql(query, *some).fetchall()}
        return [found.get(game_id) for game_id in ids]

    def beat(self, now: Callable[[], float], today: float) -> tuple[float, list[str]]:
        """Keep the server's time, and let flags fall. Return that time, and their games."""
        due = f"SELECT {ROW} FROM games WHERE deadline <= ? LIMIT ? {self._skip_locked}"
        with self.session(write=True) as sql:
            query = "SELECT seconds, (SELECT min(deadline) FROM games WHERE deadline IS NOT NULL)"
            ((stored, soonest),) = sql(f"{query} FROM server_time").fetchall()
            time, ended = max(stored, now()), []
            if soonest is not None:
                for row in sql(due, time - _GRACE_SECONDS, _FLAGS_A_BEAT).fetchall():
                    ended += _call_time(sql, Row(*row), time, today)
            # A server that joins others starts from the stored time, so there it is always kept.
            quick = self.shared or (soonest is not None and soonest < time + _SLOW_SECONDS)
            if quick or soonest is not None:
                lag = _TIME_LAG if quick else _SLOW_TIME_LAG
                sql("UPDATE server_time SET seconds = ? WHERE seconds < ?", time, time - lag)
            self._tell(sql, Notice(max(time, now()), games=ended))
        return time, ended

    def server_time(self) -> float:
        return float(self._ask("SELECT seconds FROM server_time")[0][0])

    def delete_invitation(self, game_id: str) -> bool:
        with self.session(write=True) as sql:
            if not sql("DELETE FROM games WHERE id = ? AND status = 'waiting'", game_id).rowcount:
                return False
            sql("DELETE FROM owners WHERE id = ?", game_id)
            sql("DELETE FROM links WHERE game = ?", game_id)
            self._tell(sql, Notice(games=[game_id]))
        return True

    def invitations_before(self, private: float, public: float) -> list[Row]:
        condition = "status = 'waiting' AND (created <= ? OR listed = 1 AND created <= ?)"
        return self._rows(f"games WHERE {condition}", private, public)

    def listed(self, status: Status, most: int) -> list[Row]:
        """The lobby's games, the latest to stir first."""
        condition = "listed = 1 AND status != 'over' AND status = ?"
        return self._rows(f"games WHERE {condition} ORDER BY updated DESC LIMIT ?", status, most)

    def unlist(self, game_id: str) -> bool:
        with self.session(write=True) as sql:
            return bool(sql("UPDATE games SET listed = 0 WHERE id = ?", game_id).rowcount)

    def games_of(self, owner: str, unfinished: int, finished: int) -> list[Row]:
        """The latest so many that go on, and then the latest that are over."""
        source = "games JOIN owners USING (id) WHERE owner = ? AND (status = 'over') = ?"
        source += " ORDER BY updated DESC, id LIMIT ?"
        # Over first, so that a game that ends between the two is not listed twice.
        over = self._rows(source, owner, True, finished)
        return self._rows(source, owner, False, unfinished) + over

    def played(self) -> list[Row]:
        """Every game that had all its players, oldest first."""
        return self._rows("games WHERE status != 'waiting' ORDER BY created, id")

    def spend(self, spender: str, count: int, most: int, today: float) -> bool:
        """Count against an hourly quota, unless that would pass it."""
        with self.session(write=True) as sql:
            self._take_turn(sql, spender)
            query = "SELECT coalesce(sum(count), 0) FROM quotas WHERE spender = ? AND spent > ?"
            if sql(query, spender, today - 3600).fetchall()[0][0] + count > most:
                return False
            sql("INSERT INTO quotas VALUES (?, ?, ?)", spender, today, count)
        return True

    def forget_spending(self, today: float) -> None:
        with self.session(write=True) as sql:
            sql("DELETE FROM quotas WHERE spent <= ?", today - 3600)

    def add_link(self, link: Link) -> None:
        with self.session(write=True) as sql:
            insert_link(sql, link)

    def links(self, token_hashes: Sequence[str]) -> list[Link | None]:
        found: dict[str, Link] = {}
        for some in chunks(token_hashes, _IDS_A_QUERY):
            rows = self._ask(f"SELECT {LINK} FROM links WHERE token_hash IN ({marks(some)})", *some)
            found |= {row[1]: Link(*row) for row in rows}
        return [found.get(token_hash) for token_hash in token_hashes]

    def links_of(self, owner: str) -> list[Link]:
        query = f"SELECT {LINK} FROM links WHERE owner = ? OR maker = ? ORDER BY created, id"
        return [Link(*row) for row in self._ask(query, owner, owner)]

    def revoke(self, link_id: str) -> None:
        with self.session(write=True) as sql:
            sql("DELETE FROM links WHERE id = ? OR parent = ?", link_id, link_id)
            self._tell(sql, Notice(links=True))

    def save_club(
        self, before: RoundRobin | None, after: RoundRobin, games: Iterable[OnlineGame] = ()
    ) -> bool:
        """As `save`: the round robin and its new games, unless it has been overtaken."""
        with self.session(write=True) as sql:
            if before is None:
                insert_club(sql, after)
            else:
                update = "UPDATE clubs SET version = ?, state = ?, checksum = ?"
                values = (after.version, *club_row(after)[2:], before.id, before.version)
                if not sql(f"{update} WHERE id = ? AND version = ?", *values).rowcount:
                    return False
                _set_owners(sql, after.id, after.owners)
            for game in games:
                insert_game(sql, game)
        return True

    def club(self, club_id: str) -> Row | None:
        return next(iter(self._rows("clubs WHERE id = ?", club_id)), None)

    def clubs_of(self, owner: str, most: int) -> list[Row]:
        order = "ORDER BY created DESC LIMIT ?"
        return self._rows(f"clubs JOIN owners USING (id) WHERE owner = ? {order}", owner, most)

    def club_results(self, club_id: str) -> dict[str, tuple[Status, str]]:
        rows = self._ask("SELECT id, status, result FROM games WHERE club = ?", club_id)
        return {game_id: (Status(status), result) for game_id, status, result in rows}

    # Only a shared store has other servers to hear from or to tell.

    def listen(self, on_notice: Callable[[Notice], None]) -> None:  # noqa: B027
        """Call back, on another thread, until the store is closed."""

    def share_presence(self, changed: Mapping[str, Presence]) -> bool:
        """Tell who is here. False if this server had been given up for dead, and must tell all."""
        return True

    def presence(self, ids: Sequence[str]) -> list[Presence]:
        """Who follows each game on other servers."""
        return [()] * len(ids)

    def _tell(self, sql: Sql, notice: Notice) -> None:  # noqa: B027
        """Send the notice to the other servers, if and when the transaction commits."""

    def _take_turn(self, sql: Sql, name: str) -> None:  # noqa: B027
        """Wait until no other transaction has taken this turn."""

    def _rows(self, source: str, *parameters: object) -> list[Row]:
        return [Row(*row) for row in self._ask(f"SELECT {ROW} FROM {source}", *parameters)]

    def _ask(self, query: str, *parameters: object) -> list[Any]:
        with self.session() as sql:
            return sql(query, *parameters).fetchall()


def insert_game(sql: Sql, game: OnlineGame, *, listed: bool = True) -> None:
    values = (game.id, game.created, int(game.public and listed), game.club, *_changing(game))
    columns = f"id, created, listed, club, {_CHANGING}"
    sql(f"INSERT INTO games ({columns}) VALUES ({marks(values)})", *values)
    _add_owners(sql, game.id, _owners_of(game))


def insert_club(sql: Sql, club: RoundRobin) -> None:
    sql(f"INSERT INTO clubs ({ROW}, version) VALUES (?, ?, ?, ?, ?)", *club_row(club), club.version)
    _add_owners(sql, club.id, club.owners)


def insert_link(sql: Sql, link: Link) -> None:
    sql(f"INSERT INTO links ({LINK}) VALUES ({marks(link)})", *link)


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def chunks(items: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    return (items[first : first + size] for first in range(0, len(items), size))


def _apply(sql: Sql, change: Change) -> bool:
    before, after, rematch = change
    if before is None:
        insert_game(sql, after)
        return True
    update = f"UPDATE games SET ({_CHANGING}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ? AND version = ?"
    if not sql(update, *_changing(after), before.id, before.version).rowcount:
        return False
    if after.seats is not before.seats:
        _set_owners(sql, after.id, _owners_of(after))
    if rematch:
        # What the host has taken off the lobby stays off.
        ((listed,),) = sql("SELECT listed FROM games WHERE id = ?", after.id).fetchall()
        insert_game(sql, rematch, listed=bool(listed))
    return True


def _call_time(sql: Sql, row: Row, now: float, today: float) -> list[str]:
    try:
        game = read_game(row)
    except ValueError:  # A damaged game is refused when it is asked for, and stops no other clock.
        sql("UPDATE games SET deadline = NULL WHERE id = ?", row.id)
        return []
    return [game.id] if _apply(sql, Change(game, game.check_time(now).dated(game, today))) else []


def _changing(game: OnlineGame) -> tuple[object, ...]:
    found_by = (str(game.status), game.result, game.deadline, game.turn_began, game.version)
    return (*found_by, *game_row(game)[2:])


def _owners_of(game: OnlineGame) -> set[str]:
    return {owner for seat in game.seats.values() for owner in seat.owners}


def _set_owners(sql: Sql, row_id: str, owners: set[str]) -> None:
    sql("DELETE FROM owners WHERE id = ?", row_id)
    _add_owners(sql, row_id, owners)


def _add_owners(sql: Sql, row_id: str, owners: set[str]) -> None:
    values = [each for owner in sorted(owners) for each in (row_id, owner)]
    sql(f"INSERT INTO owners (id, owner) VALUES {', '.join(['(?, ?)'] * len(owners))}", *values)
