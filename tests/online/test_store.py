import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from konigsberg.online import database
from konigsberg.online.errors import DamagedDataError, DataInUseError, NewerDataError, StoreError
from konigsberg.online.rows import to_row
from konigsberg.online.store import Store, back_up, played_games
from tests.online.support import CYLINDER, SHUFFLE, TRAP, invitation, played


@pytest.fixture
def path(tmp_path):
    """A closed database as schema 1 wrote it, with an invitation and three games."""
    path = tmp_path / database.FILE_NAME
    run_sql(path, Path(__file__).with_name("schema-1.sql").read_text(encoding="utf-8"))
    return path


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
    folder = tmp_path / "a #new% 資料夾?"
    timed, waiting = played(SHUFFLE[:3], every=1, clock=(60, 0)), invitation(created=5)
    with closing(Store(folder)) as store:
        store.save([to_row(timed), to_row(waiting)], server_time=3.5)
    with closing(Store(folder)) as store:
        assert to_row(store.load(timed.id)) == to_row(timed)
        assert store.load("unknown") is None
        assert (store.server_time(), store.deadlines()) == (3.5, {timed.id: 63})
        assert store.invitations_before(4) == []
        assert store.invitations_before(2e9) == [waiting.id]


def test_a_database_of_schema_1_still_opens(path):
    with closing(Store(path.parent)) as store:
        tables = list(played_games(path.parent))
        assert [table.game.result for table in tables] == ["0-1", "1-0", "*"]
        assert tables[2].player("bob's token") is CYLINDER
        assert tables[2].clock.left(store.server_time()) == (52, 55)


def test_an_upgrade_keeps_the_games_and_a_copy_from_before(path, monkeypatch):
    steps = ("ALTER TABLE games ADD COLUMN note TEXT", "UPDATE games SET note = 'kept'")
    version = len(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, *steps))
    for _ in range(2):
        Store(path.parent).close()
    assert ask(path, "PRAGMA user_version") == version + 2
    assert ask(path, "SELECT count(*) FROM games WHERE note = 'kept'") == 4
    assert ask(path.with_name("games-before-v2.sqlite3"), "PRAGMA user_version") == 1


def test_an_upgrade_that_fails_changes_nothing(path, monkeypatch):
    monkeypatch.setattr(database, "MIGRATIONS", (*database.MIGRATIONS, "DELETE FROM games", "OOPS"))
    with pytest.raises(StoreError):
        Store(path.parent)
    assert (ask(path, "PRAGMA user_version"), ask(path, "SELECT count(*) FROM games")) == (1, 4)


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
    Store(path.parent).close()
    FAULTS[fault](path)
    before = contents(path.parent)
    with pytest.raises(DamagedDataError, match="left untouched"):
        Store(path.parent)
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
        Store(folder)
    assert contents(folder) == before


def test_a_read_only_database_is_refused_at_the_start(path):
    Store(path.parent).close()
    path.chmod(0o400)
    if os.access(path, os.W_OK):
        # Permissions do not stop this user. A file format that SQLite may only read does.
        rewrite(lambda data: data[:18] + b"\x03" + data[19:])(path)
    with pytest.raises(StoreError, match="readonly"):
        Store(path.parent)


def test_a_folder_serves_one_server_at_a_time(tmp_path):
    with closing(Store(tmp_path)), pytest.raises(DataInUseError):
        Store(tmp_path)
    Store(tmp_path).close()


def test_a_backup_beside_a_running_server_has_the_latest_game(tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with closing(Store(tmp_path / "live")) as store:
        store.save([to_row(table := played(TRAP))], 0)
        assert back_up(tmp_path / "live", restored / database.FILE_NAME) == 1
    assert [file.name for file in restored.iterdir()] == [database.FILE_NAME]
    with closing(Store(restored)) as store:
        assert store.load(table.id).game.moves == tuple(TRAP)
