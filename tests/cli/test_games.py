import os
import shutil
from contextlib import closing

import pytest

from konigsberg.online.game import Status
from konigsberg.online.seats import Seat
from konigsberg.online.stores import open_store
from konigsberg.online.stores.sqlite import SqliteStore
from konigsberg.records import load, read
from tests.online.postgres import shared_cluster
from tests.online.support import CUBE, RELEASED, SHUFFLE, TRAP, invitation, keep, played
from tests.support import run

AWKWARD_NAME = '"] {尹卂} \\'


def fill(store):
    guest = Seat.taken_by(AWKWARD_NAME, "t")
    resigned = invitation(start="AJ/2/-/-", created=2).join(guest).resign(CUBE, 0)
    timed_out = played(SHUFFLE[:3], clock=(60, 2), created=3).check_time(99)
    going = played(SHUFFLE[:1], created=4, public=True)
    keep(store, invitation(), played(TRAP, created=1), resigned, timed_out, going)
    return store


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    """A store that a server holds, and the options that name it."""
    url = shared_cluster().new_database() if request.param == "postgres" else None
    with closing(open_store(tmp_path / "data", url)) as store:
        yield fill(store), ("--database", url) if url else ("--data", tmp_path / "data")


def test_export_writes_every_played_game(place, tmp_path):
    _, options = place
    records = read(run("games", "export", *options).stdout).records
    outcomes = [record.game().outcome for record in records]
    reasons = [outcome and outcome.reason for outcome in outcomes]
    assert reasons == ["trapped", "resignation", "time", None]
    assert (list(records[0].moves), records[0].tags["Second"]) == (TRAP, "小明")
    assert (str(records[1].start), records[1].tags["Second"]) == ("AJ/2/-/-", AWKWARD_NAME)
    assert records[2].tags["TimeControl"] == "60+2"
    assert "4 games" in run("games", "export", *options, "-o", tmp_path / "all.kgn").stdout
    assert load(tmp_path / "all.kgn").records == records


def test_a_backup_is_renewed_and_restores_as_the_manual_says(place, tmp_path):
    store, options = place
    for expected in ("5 games", "6 games"):
        latest = store.played()
        assert expected in run("games", "backup", tmp_path / "copy.sqlite3", *options).stdout
        keep(store, played())
    (restored := tmp_path / "restored").mkdir()
    (tmp_path / "copy.sqlite3").rename(restored / "games.sqlite3")
    with closing(SqliteStore(restored)) as copy:
        assert [row.id for row in copy.played()] == [row.id for row in latest]


def test_the_host_unlists_a_game_by_its_link_while_the_server_runs(place):
    store, (option, where) = place
    (row,) = store.listed(Status.PLAYING, 9)
    link = f"https://games.example.org/online?game={row.id}"
    if option == "--database":
        run("games", "unlist", link, env=os.environ | {"KONIGSBERG_DATABASE": where})
    else:
        run("games", "unlist", link, option, where)
    assert store.listed(Status.PLAYING, 9) == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup data/games.sqlite3 --data data", "a server's own files"),
        ("export -o data/games.sqlite3-wal --data data", "a server's own files"),
        ("backup data --data data", "is a folder"),
        ("backup missing/copy --data data", "missing"),
        ("export --data elsewhere", "there is no database"),
        ("backup older --data empty", "holds games that this database lacks (5 of them)"),
        ("backup older --data data", "holds games that this database lacks (4 of them)"),
        ("export -o older --data data", "is a database"),
        ("export -o empty/games.sqlite3 --data data", "a server's own files"),
        ("unlist nothing --data data", "there is no game"),
        ("recover --data data", "another konigsberg server"),
        ("migrate --data data --database postgresql:///unused", "another konigsberg server"),
        ("export --database mysql://ann:secret@localhost", "postgresql://user"),
        ("export --database postgresql://ann:se@cret@localhost", "%40"),
    ],
)
def test_mistakes_are_refused_and_harm_nothing(tmp_path, arguments, cause):
    def files():
        found = (file for file in tmp_path.rglob("*") if file.is_file())
        return {file: file.read_bytes() for file in found if not file.name.endswith("-shm")}

    shutil.copyfile(RELEASED / "games.sqlite3", tmp_path / "older")
    SqliteStore(tmp_path / "empty").close()
    with closing(fill(SqliteStore(tmp_path / "data"))):
        before = files()
        done = run("games", *arguments.split(), cwd=tmp_path)
        assert files() == before
    assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert "cret" not in done.stderr
