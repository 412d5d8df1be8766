"""What is special to a data folder. `test_service.py` holds what both stores must do."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from konigsberg.online.errors import DamagedDataError, DataInUseError, NewerDataError, StoreError
from konigsberg.online.stores import sqlite_file as database
from konigsberg.online.stores.sqlite import SqliteStore
from konigsberg.online.stores.transfer import back_up
from tests.online.support import RELEASED, SHUFFLE, TRAP, keep, played, stored


@pytest.fixture
def path(tmp_path):
    """A closed database as the release wrote it, with an invitation and four games."""
    return shutil.copyfile(RELEASED / database.FILE_NAME, tmp_path / database.FILE_NAME)


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def ask(path, query):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute(query).fetchone()[0]


def contents(folder):
    files = (file for file in folder.glob("games*") if not file.name.endswith("-shm"))
    return {file.name: file.read_bytes() for file in files}


def test_what_is_saved_is_there_after_reopening(tmp_path):
    folder, game = tmp_path / "a #new% 資料夾?", played(SHUFFLE[:3], every=1, clock=(60, 0))
    with closing(SqliteStore(folder)) as store:
        keep(store, game, now=3.5)
    assert sorted(file.name for file in folder.iterdir()) == ["games.sqlite3", "server.lock"]
    with closing(SqliteStore(folder)) as store:
        assert (stored(store, game.id), store.server_time()) == (game, 3.5)


def test_an_upgrade_keeps_the_games_and_a_copy_from_before(path, monkeypatch):
    steps = ("ALTER TABLE games ADD COLUMN note TEXT", "UPDATE games SET note = 'kept'")
    version = len(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, *steps))
    for _ in range(2):
        SqliteStore(path.parent).close()
    assert ask(path, "PRAGMA user_version") == version + 2
    assert ask(path, "SELECT count(*) FROM games WHERE note = 'kept'") == 5
    assert ask(path.with_name("games-before-v2.sqlite3"), "PRAGMA user_version") == 1


def test_an_upgrade_that_fails_changes_nothing(path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "DELETE FROM games", "OOPS"))
    with pytest.raises(StoreError):
        SqliteStore(path.parent)
    assert (ask(path, "PRAGMA user_version"), ask(path, "SELECT count(*) FROM games")) == (1, 5)


def rewrite(edit):
    return lambda path: path.write_bytes(edit(path.read_bytes()))


def lose_all_but_the_log(path):
    path.rename(f"{path}-wal")


FAULTS = {
    "text": rewrite(lambda _: b"not a database\n" * 99),
    "empty": rewrite(lambda _: b""),
    "cut off": rewrite(lambda data: data[: len(data) // 2]),
    "page overwritten": rewrite(lambda data: data[:8192] + b"\xff" * 4096 + data[12288:]),
    "letter changed": rewrite(lambda data: data.replace(b"DE GF", b"DA GF")),
    "not UTF-8": rewrite(lambda data: data.replace(b"DE GF", b"\xff\xfe GF")),
    "schema not UTF-8": rewrite(lambda data: data.replace(b"CREATE TABLE", b"CR\xffATE TABLE")),
    "another program's": lambda path: run_sql(path, "PRAGMA application_id = 0"),
    "no version": lambda path: run_sql(path, "PRAGMA user_version = 0"),
    "table dropped": lambda path: run_sql(path, "DROP TABLE games"),
    "only the log": lose_all_but_the_log,
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_database_is_refused_and_left_untouched(path, fault):
    SqliteStore(path.parent).close()
    FAULTS[fault](path)
    before = contents(path.parent)
    with pytest.raises(DamagedDataError, match="left untouched"):
        SqliteStore(path.parent)
    assert contents(path.parent) == before


@pytest.mark.parametrize("crashed", [False, True])
def test_a_newer_database_is_refused_and_left_untouched(path, tmp_path_factory, crashed):
    folder = tmp_path_factory.mktemp("newer")
    with closing(sqlite3.connect(path)) as newer:
        newer.executescript("PRAGMA journal_mode = WAL; PRAGMA user_version = 99")
        if not crashed:
            newer.close()
        shutil.copytree(path.parent, folder, dirs_exist_ok=True)
    before = contents(folder)
    assert len(before) == 1 + crashed
    with pytest.raises(NewerDataError, match="schema 99"):
        SqliteStore(folder)
    assert contents(folder) == before


def test_a_read_only_database_is_refused_at_the_start(path):
    SqliteStore(path.parent).close()
    path.chmod(0o400)
    if os.access(path, os.W_OK):
        # Permissions do not stop this user. A file format that SQLite may only read does.
        rewrite(lambda data: data[:18] + b"\x03" + data[19:])(path)
    with pytest.raises(StoreError, match="readonly"):
        SqliteStore(path.parent)


@pytest.mark.parametrize("lock", ["kept", "deleted", "junk"])
def test_a_folder_serves_one_server_at_a_time_whatever_becomes_of_its_lock(tmp_path, lock):
    def meddle():
        if lock == "deleted" and os.name == "posix":
            (tmp_path / "server.lock").unlink()
        elif lock == "junk":
            (tmp_path / "server.lock").write_text("12345\n" * 999)

    with closing(SqliteStore(tmp_path)):
        meddle()
        with pytest.raises(DataInUseError):
            SqliteStore(tmp_path)
    (tmp_path / "server.lock").touch()
    meddle()
    SqliteStore(tmp_path).close()


@pytest.fixture
def crashed(tmp_path):
    """The folder of a server that died with five games in its log."""
    with closing(SqliteStore(tmp_path / "live")) as store:
        for _ in range(5):
            keep(store, played(TRAP))
        return shutil.copytree(tmp_path / "live", tmp_path / "crashed")


def flip(place):
    def edit(data):
        at = int(place * len(data)) if place < 1 else place
        return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]

    return rewrite(edit)


LOG_FAULTS = {
    "header": flip(17),
    "junk": rewrite(lambda data: b"x" * len(data)),
    "middle": flip(0.5),
    "last commit": flip(0.9999),
    "cut off": rewrite(lambda data: data[: len(data) // 2]),
    "emptied": rewrite(lambda _: b""),
    "deleted": lambda log: log.unlink(),
}


@pytest.mark.parametrize(
    ("fault", "counted"),
    [*((fault, True) for fault in LOG_FAULTS), *((fault, False) for fault in [*LOG_FAULTS][:3])],
)
def test_a_damaged_log_is_refused_until_the_host_accepts_the_loss(crashed, fault, counted):
    LOG_FAULTS[fault](crashed / "games.sqlite3-wal")
    if not counted:  # As a crash of the release leaves it.
        (crashed / "games.sqlite3-count").unlink()
    before = contents(crashed)
    for use in (
        SqliteStore,
        lambda at: SqliteStore(at, hold=False),
        lambda at: back_up(at, at / "copy"),
    ):
        with pytest.raises(DamagedDataError, match=r"games\.sqlite3-wal is damaged or missing"):
            use(crashed)
    assert contents(crashed).items() >= before.items()
    assert contents(database.recover(crashed)).items() >= before.items()
    with closing(SqliteStore(crashed)) as store:
        assert len(store.played()) < 5


@pytest.mark.parametrize("counted", [True, False])
def test_a_whole_log_is_taken_without_a_word(crashed, counted, caplog):
    if not counted:
        (crashed / "games.sqlite3-count").write_text("junk")
    with closing(SqliteStore(crashed)) as store:
        assert (len(store.played()), caplog.text) == (5, "")


def test_a_last_commit_that_may_never_have_been_answered_gets_a_warning(crashed, caplog):
    (crashed / "games.sqlite3-count").unlink()
    LOG_FAULTS["last commit"](crashed / "games.sqlite3-wal")
    with closing(SqliteStore(crashed)) as store:
        assert len(store.played()) == 4
    assert "is incomplete and is left out" in caplog.text
