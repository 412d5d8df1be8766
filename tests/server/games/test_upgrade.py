"""A folder that the release wrote, served as it is and after moving it into PostgreSQL."""

import json
import shutil

import pytest

from konigsberg.online.limits import ServerLimits
from konigsberg.online.stores import open_store
from tests.online.postgres import shared_cluster
from tests.online.support import RELEASED, keep
from tests.server.games.support import GAMES, bearer
from tests.support import run

RELEASED_GAMES = json.loads((RELEASED / "games.json").read_text(encoding="utf-8"))


@pytest.fixture(params=["sqlite", "postgres"])
def place(request, tmp_path):
    before = shutil.copyfile(RELEASED / "games.sqlite3", tmp_path / "games.sqlite3").read_bytes()
    if request.param == "sqlite":
        return {}
    url = shared_cluster().new_database()
    store = open_store(None, url)
    keep(store, now=1e6)  # This database has been in use, and its time is far ahead.
    store.close()
    said = [run("games", "migrate", "--data", tmp_path, "--database", url).stdout for _ in "12"]
    assert ("Copied 5 games" in said[0], "had 5 games already" in said[1]) == (True, True)
    assert (tmp_path / "games.sqlite3").read_bytes() == before
    return {"database": url}


def test_every_game_and_seat_is_as_the_release_left_it(serving, place):
    with serving(**place, limits=ServerLimits(invitation_hours=10**6)) as client:
        for game in RELEASED_GAMES.values():
            then, now = game["view"], client.get(f"{GAMES}/{game['id']}").json()
            if then["clock"]:
                assert now["clock"]["left"] == pytest.approx(then["clock"]["left"], abs=60)
                now["clock"]["left"] = then["clock"]["left"]
            assert {name: now[name] for name in then} == then | {"expires": now["expires"]}
            for side, token in game["tokens"].items():
                games = client.get("/api/v1/me", headers=bearer(token)).json()["games"]
                assert (game["id"], int(side)) in [(g["game"]["id"], g["you"]) for g in games]
        timed = RELEASED_GAMES["timed"]
        move, headers = {"ply": 3, "move": "FG", "takebacks": 1}, bearer(timed["tokens"]["2"])
        assert client.post(f"{GAMES}/{timed['id']}/moves", json=move, headers=headers).is_success
