from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from konigsberg.online import stores
from konigsberg.online.stores.sqlite import SqliteStore
from konigsberg.server import Settings, create_app
from tests.server.games.support import GAMES, refusal
from tests.support import run


@pytest.fixture(params=["data-in-use", "storage", "damaged-data"])
def fault(request, tmp_path):
    """The code of a fault, and a data folder that has it."""
    if request.param == "data-in-use":
        with closing(SqliteStore(tmp_path)):
            yield request.param, tmp_path
    else:
        (file := tmp_path / "games.sqlite3").write_text("notes")
        # No folder can be made inside a file, even by a user whom permissions do not stop.
        yield request.param, file / "data" if request.param == "storage" else tmp_path
        assert file.read_text() == "notes"


def test_a_fault_in_the_usual_folder_only_turns_online_play_off(
    fault, monkeypatch, caplog, shared_engine
):
    code, folder = fault
    monkeypatch.setattr(stores, "default_folder", lambda: folder)
    with TestClient(create_app(Settings(), shared_engine), base_url="http://localhost") as client:
        assert client.get("/api/v1/choose?level=easy").json()["move"].startswith("D")
        answer, health = client.post(GAMES, json={}), client.get("/health")
    assert (health.status_code, health.json()) == (503, {"status": "online-off"})
    assert refusal(answer) == (424, "online-off")
    assert answer.json()["details"] == {"cause": code}
    assert "online play is off" in caplog.text
    assert str(folder) in caplog.text


def test_a_fault_in_a_chosen_folder_stops_the_server(fault):
    code, folder = fault
    done = run("serve", "--no-browser", "--port", 0, "--data", folder, timeout=60)
    assert done.returncode == 1
    assert str(folder) in done.stderr
    assert done.stderr.endswith(f"[{code}]\n")
