"""Three or four seats over the routes, and the secrecy of picks on real servers."""

import json
from contextlib import ExitStack

import httpx2
import psycopg
import pytest

from konigsberg.game.text import MAX_LENGTH
from tests.online.postgres import shared_cluster
from tests.server.games.support import Pair, bearer, news, refusal
from tests.server.support import Server
from tests.support import run

TOGETHER = "2025-01,turns=together"
SECRET = "DHIJFCBA"  # No id, token or date can spell it.
KEYS = {side: f"key-{side}" * 8 for side in (1, 2)}


def feed(http, token):
    return http.get("/api/v1/feed", headers=bearer(token)).text


def test_four_take_their_seats_from_one_link_and_play_to_a_rematch(client):
    table = Pair(client, rules="2025-01,players=2v2", public=True).seat(4, name="Di", side=4)
    assert refusal(client.post(f"{table.path}/join", json={"side": 4})) == (409, "seat-taken")
    listed = {game["id"]: game for game in client.get("/api/v1/lobby").json()["open"]}
    assert (listed[table.id]["free_seats"], listed[table.id]["host"]) == ([3], 1)
    table.seat(3, name="Cy")
    for ply, walk in enumerate(["AB", "JG"]):
        table.post(ply + 1, "moves", ply=ply, move=walk)
    assert refusal(table.post(1, "moves", ply=2, move="HI")) == (409, "not-your-turn")
    assert [table.get()[name] for name in ("turn", "awaited")] == [1, [3]]
    assert "Your move against 小明 and Di" in feed(client, table.tokens[3])
    assert "<entry>" not in feed(client, table.tokens[1])
    assert table.post(3, "resign").json()["result"] == "0-1"
    for side in (4, 1, 2):
        game = table.post(side, "offers", kind="rematch").json()
    assert (game["offers"], game["yet_to_agree"]) == ({"rematch": 4}, {"rematch": [3]})
    assert ["offered by Di" in feed(client, table.tokens[side]) for side in (2, 3)] == [False, True]
    table.id = table.post(3, "offers", kind="rematch", action="accept").json()["rematch"]
    assert [seat["name"] for seat in table.get()["players"].values()] == ["Di", "Ann", "小明", "Cy"]
    link = client.post(
        "/api/v1/links", json={"scope": "game", "game": table.id}, headers=bearer(table.tokens[3])
    )
    seat = client.get(f"{table.path}/seat", headers=bearer(link.json()["token"]))
    assert seat.json() == {"side": 4}


def test_a_guest_who_leaves_loses_the_seat_and_its_socket_and_the_host_may_withdraw(client):
    table = Pair(client, rules="2025-01,players=3")
    headers = bearer(table.tokens[2])
    with client.websocket_connect(f"ws://localhost{table.path}/socket", headers=headers) as socket:
        assert socket.receive_json()["you"] == 2
        assert client.delete(table.path, headers=headers).status_code == 204
        assert socket.receive_json()["error"] == "wrong-token"
    assert table.get()["free_seats"] == [2, 3]
    assert client.get("/api/v1/me", headers=headers).json()["games"] == []
    table.seat(2)
    assert client.delete(table.path, headers=bearer(table.tokens[1])).status_code == 204
    assert client.get(table.path).status_code == 404


def test_a_round_robin_of_teams_is_refused_with_the_reason(client):
    answer = client.post("/api/v1/clubs", json={"player": KEYS[1], "rules": "2025-01,players=2v2"})
    assert (*refusal(answer), answer.json()["details"]) == (
        400,
        "unsupported-rules",
        {"cause": "round-robin"},
    )


def test_a_game_of_three_is_exported_with_its_names_and_its_withdrawal(serving, tmp_path):
    with serving() as client:
        table = Pair(client, rules="2025-01,players=3")
        table.seat(3, name="Cy").post(1, "moves", ply=0, move="AB")
        assert table.post(2, "resign").json()["awaited"] == [3]
        assert refusal(table.post(2, "resign")) == (409, "out")
        table.post(1, "resign")
    exported = run("games", "export", "--data", tmp_path).stdout
    game = json.loads(run("replay", "-", "--json", stdin=exported).stdout)
    assert (game["moves"], game["result"]) == (["AB", "resign:2"], "0-0-1")
    assert (game["tags"]["Third"], game["reason"]) == ("Cy", "resignation")


@pytest.fixture(params=["sqlite", "postgres"])
def hosting(request, tmp_path_factory):
    """The server that takes the pick, the one that the others use, and where they keep games."""
    url = shared_cluster().new_database() if request.param == "postgres" else None
    with ExitStack() as stack:
        options = ["--database", url] if url else []
        one = stack.enter_context(Server(tmp_path_factory.mktemp("one"), *options))
        two = stack.enter_context(Server(tmp_path_factory.mktemp("two"), *options)) if url else one
        yield one, two, options or ["--data", one.data]


def club_game(http):
    """A round robin's game has the most ways out: its table and its file too."""
    club = http.post("/api/v1/clubs", json={"player": KEYS[1], "rules": TOGETHER}).json()["id"]
    for side, key in KEYS.items():
        http.post(f"/api/v1/clubs/{club}/join", json={"name": f"P{side}", "player": key})
    started = http.post(f"/api/v1/clubs/{club}/start", headers=bearer(KEYS[1])).json()
    (pairing,) = started["pairings"]
    pair = Pair(http, join=False)
    pair.id, pair.tokens = (
        pairing["game"],
        {1: KEYS[1 + pairing["first"]], 2: KEYS[1 + pairing["second"]]},
    )
    return pair, f"/api/v1/clubs/{club}"


def test_a_pick_outlives_its_server_and_reaches_nobody_else_until_both_are_in(hosting):
    one, two, place = hosting
    with ExitStack() as stack:
        first, second = (
            stack.enter_context(httpx2.Client(base_url=each.url, timeout=60, trust_env=False))
            for each in (one, two)
        )
        if one is not two:
            database = stack.enter_context(psycopg.connect(place[1], autocommit=True))
            database.execute("LISTEN konigsberg")
        public, (pair, club) = Pair(first, rules=TOGETHER, public=True), club_game(first)
        told = []
        for each in (public, pair):
            each.post(1, "moves", ply=0, move="DE")
            each.post(2, "moves", ply=0, move="GFE")  # They clash.
            each.http = second
            with each.socket(2) as opponent, each.socket() as watcher, each.socket(1) as owner:
                each.http = first
                assert each.post(1, "moves", ply=1, move=SECRET).json()["pick"] == SECRET
                assert news(owner, lambda game: "pick" in game)["game"]["pick"] == SECRET
                for socket in (opponent, watcher):
                    told.append(news(socket, lambda game: game["awaited"] == [2]))
                    socket.send("?")
                    told.append(news(socket))
        one.kill()
        one.start()

        own, theirs = bearer(pair.tokens[1]), bearer(pair.tokens[2])
        link = first.post("/api/v1/links", json={"scope": "player"}, headers=own).json()["token"]
        assert SECRET in first.get("/api/v1/me", headers=bearer(link)).text
        again = pair.post(1, "moves", ply=1, move=SECRET).json()
        assert (again["pick"], again["version"]) == (SECRET, told[-1]["game"]["version"])

        reader = first.post("/api/v1/links", json={"scope": "feed"}, headers=own).json()["token"]
        paths = [pair.path, public.path, f"{pair.path}/seat", club, f"{club}/games.kgn", "/metrics"]
        paths += ["/api/v1/lobby", "/api/v1/me", "/api/v1/feed", f"/api/v1/feed?token={reader}"]
        for pair.http in (first, second):
            told += [pair.http.get(path, headers=theirs).raise_for_status().text for path in paths]
            told.append(pair.http.get("/api/v1/me", headers=bearer(reader)).text)
            told += [pair.post(2, "moves", ply=ply, move="GD").text for ply in (0, 1, 2)]
            # The longest text that is a walk would be too long as half of a round.
            too_long = ("GF" * MAX_LENGTH)[:MAX_LENGTH]
            told += [pair.post(2, "moves", ply=1, move=bad).text for bad in (too_long, "GFE", "+")]
            told += [pair.post(2, "offers", kind=kind).text for kind in ("draw", "takeback")]
            told.append(pair.post(2, "call-off").text)
        told.append(public.post(2, "resign").text)
        told += [public.get(), run("games", "export", *place).stdout, one.output(), two.output()]
        if one is not two:
            notices = [notice.payload for notice in database.notifies(timeout=0.1)]
            assert any(pair.id in payload for payload in notices)
            told += notices
        assert [each for each in told if SECRET[:3] in json.dumps(each)] == []

        game = pair.post(2, "moves", ply=1, move="GJ").json()
        assert (game["moves"], "pick" in game) == (["DE+GFE", f"{SECRET}+GJ"], False)
        assert SECRET in second.get(f"{club}/games.kgn").text
