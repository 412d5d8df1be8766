import json
import socket
from types import SimpleNamespace

import psutil
import pytest
import segno
from prometheus_client.parser import text_string_to_metric_families

from konigsberg.online.limits import ServerLimits
from tests.online.support import SHUFFLE, TRAP
from tests.server.games.support import GAMES, Pair, bearer, refusal


def test_a_whole_game_by_the_contract(client):
    pair = Pair(client, TRAP[:1])
    answer = pair.move(1, "g-c-b-f-i-h-e-d").json()
    assert answer == pair.get() == pair.move(1, TRAP[1]).json()
    assert (answer["moves"], answer["result"], answer["reason"]) == (TRAP, "0-1", "trapped")
    assert answer["position"].startswith("HD/1/")
    assert refusal(pair.move(2, "HI")) == (400, "game-over")


def test_the_host_picks_side_rules_start_and_clock(client):
    settings = {"side": 2, "rules": "2023,wood=9", "position": "AJ/1/-/-"}
    game = Pair(client, clock={"initial": 300, "increment": 2}, **settings).get()
    assert (game["rules"], game["start"]) == ("2023,wood=9", "AJ/1/-/-")
    assert [game["players"][side]["name"] for side in "12"] == ["小明", "Ann"]
    left = {"1": 300, "2": 300}
    assert game["clock"] == {"initial": 300, "increment": 2, "left": left, "running": None}
    assert {client.post(GAMES, json={}).json()["side"] for _ in range(40)} == {1, 2}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"side": 3}, (422, "invalid-request")),
        ({"side": True}, (422, "invalid-request")),
        ({"clok": {"initial": 60}}, (422, "invalid-request")),
        ({"name": "x" * 41}, (400, "invalid-name")),
        ({"name": "\ud800"}, (400, "invalid-name")),
        ({"rules": "1999"}, (400, "invalid-rules")),
        ({"position": "DG/3/-/-"}, (400, "invalid-position")),
        ({"position": "EE/1/-/-"}, (400, "finished-start")),
        ({"clock": {"initial": float("nan")}}, (400, "invalid-clock")),
        ({"clock": {"days": 15}}, (400, "invalid-clock")),
        ({"clock": {"days": 1, "initial": 60}}, (400, "invalid-clock")),
        ({"player": "short"}, (422, "invalid-request")),
    ],
)
def test_bad_settings_are_refused(client, body, expected):
    headers = {"content-type": "application/json"}
    assert refusal(client.post(GAMES, content=json.dumps(body), headers=headers)) == expected


@pytest.mark.parametrize(
    ("rules", "moves", "refused", "code"),
    [
        ("board=3-4-5-4-3", ["HDABCGKOSRQ", "LP"], "QT", "malformed"),
        ("board=4-5-4,steps=2", ["EJK", "IM"], "KFGH", "too-long"),
        ("board=2-3-2,through=no", ["CD", "EB"], "DBA", "blocked"),
    ],
)
def test_other_boards_are_played_online(client, rules, moves, refused, code):
    pair = Pair(client, moves, rules=f"2025-01,{rules}")
    assert (pair.get()["rules"], pair.get()["moves"]) == (f"2025-01,{rules}", moves)
    assert refusal(pair.move(2, refused)) == (400, code)


def test_a_slow_game_is_called_off_while_a_side_has_not_moved(client):
    idle, going = (Pair(client, SHUFFLE[:n], clock={"days": 3}) for n in (1, 2))
    assert (idle.get()["may_call_off"], going.get()["days_a_move"]) == ([1, 2], 3)
    game = idle.post(1, "call-off").json()
    assert (game["status"], game["result"], game["called_off"]) == ("over", "*", True)
    assert refusal(idle.move(1, "GF")) == (409, "called-off")
    assert refusal(going.post(2, "call-off")) == (409, "under-way")


def test_health_metrics_and_the_sub_path(serving):
    with serving(public_url="https://games.example.org/k/") as client:
        Pair(client, SHUFFLE[:3])
        assert client.get("/health").json() == {"status": "ok"}
        families = text_string_to_metric_families(client.get("/metrics").text)
        assert client.get("/api/v1/openapi.json").json()["servers"] == [{"url": "/k"}]
    counts = {each.name: each.value for family in families for each in family.samples}
    names = ("games_total", "moves_total", "save_seconds_count", "store_up")
    assert [counts[f"konigsberg_{name}"] for name in names] == [1, 3, 4, 1]


def test_refused_moves_change_nothing(client):
    pair = Pair(client, SHUFFLE[:2])
    before, moves, body = pair.get(), f"{pair.path}/moves", {"ply": 2, "move": "ED"}
    foreign = bearer(Pair(client).tokens[1])
    assert refusal(client.post(moves, json=body)) == (401, "no-token")
    assert refusal(client.post(moves, json=body, headers=foreign)) == (403, "wrong-token")
    assert refusal(pair.post(2, "moves", **body)) == (409, "not-your-turn")
    assert refusal(pair.move(0, "DA")) == refusal(pair.move(4, "ED")) == (409, "stale")
    assert refusal(pair.move(2, "EG")) == (400, "not-adjacent")
    assert refusal(pair.move(2, "?")) == (400, "malformed")
    assert refusal(client.get(f"{GAMES}/%00'--%ff")) == (404, "no-such-game")
    assert pair.get() == before


def test_only_joining_takes_the_seat_and_a_lost_answer_can_be_asked_for_again(client):
    pair = Pair(client, join=False)
    assert client.get(f"/online?game={pair.id}").status_code == 200
    assert pair.get()["status"] == "waiting"
    first, again, other = (
        client.post(f"{pair.path}/join", json={"secret": letter * 32}) for letter in "aab"
    )
    assert first.json()["token"] == again.json()["token"]
    assert refusal(other) == (409, "seat-taken")


def test_only_the_host_withdraws_and_only_an_invitation(client):
    waiting, playing = Pair(client, join=False), Pair(client)
    assert client.delete(waiting.path, headers=bearer(playing.tokens[1])).status_code == 403
    assert client.delete(playing.path, headers=bearer(playing.tokens[1])).status_code == 409
    assert client.delete(waiting.path, headers=bearer(waiting.tokens[1])).status_code == 204
    assert waiting.get()["error"] == "no-such-game"


def test_offers_and_a_rematch(client):
    pair = Pair(client, SHUFFLE[:3])
    assert pair.post(1, "offers", kind="takeback").json()["offers"] == {"takeback": 1}
    assert pair.post(2, "offers", kind="takeback", action="accept").json()["ply"] == 2
    assert refusal(pair.post(1, "moves", ply=2, move="ED", takebacks=0)) == (409, "stale")
    pair.post(2, "offers", kind="draw")
    pair.post(1, "offers", kind="draw", action="decline")
    assert refusal(pair.post(1, "offers", kind="draw", action="accept")) == (409, "no-offer")
    assert pair.post(2, "resign").json()["result"] == "1-0"
    pair.post(2, "offers", kind="rematch")
    pair.id = pair.post(1, "offers", kind="rematch", action="accept").json()["rematch"]
    assert pair.post(2, "moves", ply=0, move="DE").json()["players"]["1"]["name"] == "小明"


@pytest.mark.parametrize(
    ("visitor", "host", "allowed"),
    [
        ("127.0.0.1", "localhost", 5),
        ("127.0.0.1", "games.example.org", 2),
        ("192.0.2.7", "localhost", 2),
    ],
)
def test_games_are_counted_for_all_but_the_hosts_own_machine(serving, visitor, host, allowed):
    with serving(visitor, host="0.0.0.0", limits=ServerLimits(games_per_hour=2)) as client:
        answers = [client.post(GAMES, json={}, headers={"host": host}) for _ in range(5)]
    assert [answer.status_code for answer in answers] == [200] * allowed + [429] * (5 - allowed)


INTERFACES = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "eth0": "10.0.0.5",
    "eth1": "169.254.3.3",
    "unplugged": "192.168.9.9",
    "wlan0": "192.168.1.20",
}
LAN = [f"http://{INTERFACES[name]}:1736" for name in ("wlan0", "eth0", "docker0")]
PUBLIC = "https://games.example.org/k"


@pytest.mark.parametrize(
    ("settings", "asked", "interfaces", "reach", "bases"),
    [
        ({}, "localhost", INTERFACES, "loopback", ["http://127.0.0.1:1736"]),
        ({"public_url": PUBLIC}, "localhost", INTERFACES, "public", [PUBLIC]),
        ({"public_url": "http://[::1]:81"}, "localhost", [], "loopback", ["http://[::1]:81"]),
        ({"host": "0.0.0.0"}, "localhost", INTERFACES, "network", LAN),
        ({"host": "0.0.0.0"}, "0.0.0.0:1736", INTERFACES, "network", LAN),
        ({"host": "10.0.0.5"}, "localhost", INTERFACES, "network", LAN[1:2]),
        ({"host": "0.0.0.0"}, "pi.local:80", INTERFACES, "network", ["http://pi.local:80"]),
        ({"host": "0.0.0.0"}, "localhost", ["lo"], "no-network", ["http://127.0.0.1:1736"]),
    ],
)
def test_an_invitation_names_addresses_that_other_devices_can_use(
    serving, monkeypatch, settings, asked, interfaces, reach, bases
):
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=INTERFACES[name])]
        for name in interfaces
    }
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {"unplugged": SimpleNamespace(isup=False)})
    with serving(**settings) as client:
        pair = Pair(client, join=False)
        invitation = pair.invitation(host=asked)
        assert client.get(f"{pair.path}/invitation").status_code == 401
    urls = [f"{base}/online?game={pair.id}" for base in bases]
    codes = [segno.make_qr(url, mask=2).svg_data_uri(light="#fff") for url in urls]
    links = [{"url": url, "qr": code} for url, code in zip(urls, codes, strict=True)]
    assert invitation == {"reach": reach, "links": links}
