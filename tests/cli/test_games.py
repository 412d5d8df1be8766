from contextlib import closing

import pytest

from konigsberg.online.rows import to_row
from konigsberg.online.seats import Seat
from konigsberg.online.store import Store, played_games
from konigsberg.records import load, read
from tests.online.support import CUBE, SHUFFLE, TRAP, invitation, played
from tests.support import run

AWKWARD_NAME = '"] {尹卂} \\'


@pytest.fixture
def data(tmp_path):
    """A data folder that a server holds."""
    resigned = invitation(start="AJ/2/-/-").join(Seat.taken_by(AWKWARD_NAME, "t")).resign(CUBE, 0)
    timed_out = played(SHUFFLE[:3], clock=(60, 2)).check_time(99)
    with closing(Store(tmp_path / "data")) as store:
        tables = [invitation(), played(TRAP), resigned, timed_out, played(SHUFFLE[:1])]
        store.save(map(to_row, tables), 0)
        yield store.path.parent


def test_export_writes_every_played_game(data, tmp_path):
    records = read(run("games", "export", "--data", data).stdout).records
    outcomes = [record.game().outcome for record in records]
    reasons = [outcome and outcome.reason for outcome in outcomes]
    assert reasons == ["trapped", "resignation", "time", None]
    assert (list(records[0].moves), records[0].tags["Second"]) == (TRAP, "小明")
    assert (str(records[1].start), records[1].tags["Second"]) == ("AJ/2/-/-", AWKWARD_NAME)
    assert records[2].tags["TimeControl"] == "60+2"
    assert "4 games" in run("games", "export", "--data", data, "-o", tmp_path / "all.kgn").stdout
    assert load(tmp_path / "all.kgn").records == records


def test_a_backup_restores_as_the_manual_says(data, tmp_path):
    assert "5 games" in run("games", "backup", tmp_path / "copy.sqlite3", "--data", data).stdout
    (restored := tmp_path / "restored").mkdir()
    (tmp_path / "copy.sqlite3").rename(restored / "games.sqlite3")
    with closing(Store(restored)):
        assert [*map(to_row, played_games(restored))] == [*map(to_row, played_games(data))]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("backup data/games.sqlite3 --data data", "a server's own files"),
        ("export -o data/games.sqlite3-wal --data data", "a server's own files"),
        ("backup data --data data", "is a folder"),
        ("backup missing/copy --data data", "missing"),
        ("export --data elsewhere", "there is no database"),
    ],
)
def test_mistakes_are_refused_and_harm_nothing(data, tmp_path, arguments, cause):
    done = run("games", *arguments.split(), cwd=tmp_path)
    assert (done.returncode, cause in done.stderr) == (1, True), done.stderr
    assert [*tmp_path.iterdir()] == [data]
    assert len([*played_games(data)]) == 4
