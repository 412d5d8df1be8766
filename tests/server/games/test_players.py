"""Keys, private links, the feed, the lobby and round robins, over HTTP."""

import secrets
from xml.etree import ElementTree

import pytest

from konigsberg.records import read
from tests.online.support import SHUFFLE, TRAP
from tests.server.games.support import GAMES, Pair, bearer, refusal

API = "/api/v1"
ATOM = {"": "http://www.w3.org/2005/Atom"}
MARKUP = "<b>尹卂</b> & ]]>\uffff"


@pytest.fixture
def key():
    return secrets.token_hex(32)


def link(client, token, scope, game=None):
    return client.post(f"{API}/links", json={"scope": scope, "game": game}, headers=bearer(token))


def mine(client, token):
    games = client.get(f"{API}/me", headers=bearer(token)).json()["games"]
    return {each["game"]["id"]: each["you"] for each in games}


def test_a_key_opens_the_seats_taken_with_it_or_given_to_it(client, key):
    made, joined, older = Pair(client, player=key), Pair(client, guest_key=key), Pair(client)
    assert refusal(client.get(f"{older.path}/seat", headers=bearer(key))) == (403, "wrong-token")
    assert older.post(2, "seat", player=key).json() == {"side": 2}
    assert mine(client, key) == {made.id: 1, joined.id: 2, older.id: 2}
    made.tokens[1] = key
    assert made.move(0, "DE").is_success
    own = Pair(client, join=False, player=key)
    answer = client.post(f"{own.path}/join", json={"player": key})
    assert refusal(answer) == (409, "own-invitation")


def test_a_link_to_one_game_plays_it_and_its_rematch_until_it_is_revoked(client, key):
    pair, other = Pair(client, player=key), Pair(client, player=key)
    given = link(client, key, "game", pair.id).json()
    pair.tokens[1] = other.tokens[1] = token = given["token"]
    assert given["links"][0]["url"].endswith(f"/online?game={pair.id}#seat={token}")
    assert refusal(other.move(0, "DE")) == (403, "wrong-token")
    for attempt in (
        link(client, token, "player"),
        link(client, token, "game", pair.id),
        pair.post(1, "seat", player="x" * 32),
        client.post(GAMES, json={"player": token}),
    ):
        assert refusal(attempt) == (403, "not-allowed")
    pair.post(1, "resign")
    rematch = [pair.post(side, "offers", kind="rematch") for side in (1, 2)][1].json()["rematch"]
    assert mine(client, token) == {pair.id: 1, rematch: 2}
    path = f"{API}/links/{given['id']}"
    assert client.delete(path, headers=bearer(pair.tokens[2])).status_code == 403
    assert client.delete(path, headers=bearer(key)).status_code == 204
    assert refusal(pair.post(1, "resign")) == (403, "no-such-link")


def test_a_link_to_all_games_shares_new_ones_and_cannot_revoke_its_siblings(client, key):
    phone, tablet = (link(client, key, "player").json() for _ in range(2))
    at_home, away = Pair(client, player=key), Pair(client, player=phone["token"])
    assert mine(client, key) == mine(client, tablet["token"]) == {at_home.id: 1, away.id: 1}
    listed = client.get(f"{API}/links", headers=bearer(phone["token"])).json()
    assert [each["id"] for each in listed] == [phone["id"]]
    answer = client.delete(f"{API}/links/{tablet['id']}", headers=bearer(phone["token"]))
    assert answer.status_code == 403


def test_the_feed_lists_what_waits_and_its_token_does_nothing_else(client, key):
    token = link(client, key, "feed").json()["token"]

    def entries(lang="en"):
        feed = ElementTree.fromstring(client.get(f"{API}/feed?token={token}&lang={lang}").content)
        found = feed.findall("entry", ATOM)
        return {
            each.findtext("id", None, ATOM): each.findtext("title", None, ATOM) for each in found
        }

    pair = Pair(client, guest=MARKUP, player=key, clock={"days": 1})
    Pair(client, join=False, player=key)
    first = entries()
    assert [*first.values()] == [f"Your move against {MARKUP[:-1]}"]
    pair.move(0, "DE")
    assert entries() == {}
    pair.move(1, "GF")
    pair.post(2, "offers", kind="draw")
    assert len(entries("zh-Hant").keys() - first.keys()) == 2
    assert refusal(client.get(f"{API}/feed?token={key}")) == (403, "not-allowed")
    pair.tokens[1] = token
    assert refusal(pair.move(2, "ED")) == (403, "not-allowed")


def test_the_lobby_lists_only_public_games_that_go_on(client):
    Pair(client), Pair(client, join=False), Pair(client, TRAP, public=True)
    challenge = Pair(client, join=False, public=True, name=MARKUP)
    live = Pair(client, SHUFFLE[:1], public=True)
    lobby = client.get(f"{API}/lobby").json()
    assert (lobby["open"], lobby["live"]) == ([challenge.get()], [live.get()])
    assert challenge.get()["expires"] == challenge.get()["created"] + 3600
    client.delete(challenge.path, headers=bearer(challenge.tokens[1]))
    assert client.get(f"{API}/lobby").json()["open"] == []


def test_the_host_can_turn_the_lobby_off(serving):
    with serving() as client:
        Pair(client, public=True)
    with serving(lobby=False) as client:
        assert client.get(f"{API}/lobby").json() == {"open": [], "live": [], "enabled": False}
        assert refusal(client.post(GAMES, json={"public": True})) == (403, "lobby-off")


def test_a_round_robin_from_one_link_to_its_table_and_file(client, key):
    body = {"title": "冬季賽", "player": key, "clock": {"days": 2}}
    path = f"{API}/clubs/{client.post(f'{API}/clubs', json=body).json()['id']}"
    keys = [secrets.token_hex(32) for _ in range(3)]
    for name, each in zip(("Ann", "小明", '"]=1'), keys, strict=True):
        client.post(f"{path}/join", json={"name": name, "player": each})
    assert refusal(client.post(f"{path}/start", headers=bearer(keys[0]))) == (403, "not-allowed")
    pairings = client.post(f"{path}/start", headers=bearer(key)).json()["pairings"]
    for each in pairings[:2]:
        for ply, seat in enumerate(("first", "second")):
            move, headers = {"ply": ply, "move": TRAP[ply]}, bearer(keys[each[seat]])
            client.post(f"{GAMES}/{each['game']}/moves", json=move, headers=headers)
    club = client.get(path, headers=bearer(keys[1])).json()
    assert (club["status"], club["you"], club["organiser"]) == ("playing", 1, False)
    assert [each["result"] for each in club["pairings"]] == ["0-1", "0-1", "*"]
    assert [row["points"] for row in club["standings"]] == [1, 1, 0]
    assert client.post(f"{path}/close", headers=bearer(key)).json()["status"] == "over"
    records = read(client.get(f"{path}/games.kgn").text).records
    assert [(each.tags["Event"], each.tags["Round"], [*each.moves]) for each in records] == [
        ("冬季賽", "1", TRAP),
        ("冬季賽", "2", TRAP),
    ]
    assert refusal(client.get(f"{API}/clubs/%00")) == (404, "no-such-club")


def test_a_class_behind_one_address_plays_round_after_round(serving):
    with serving("192.0.2.7", host="0.0.0.0") as client:
        for pair in [Pair(client) for _ in range(15)]:
            for _ in range(5):
                pair.post(1, "resign")
                pair.post(1, "offers", kind="rematch")
                pair.id = pair.post(2, "offers", kind="rematch").json()["rematch"]
            assert pair.get()["status"] == "playing"


def test_a_host_at_the_shared_address_can_be_led_home(serving):
    home, shared = "http://localhost", {"host": "192.0.2.7:1736"}
    for visitor, recognised in (("192.0.2.7", True), ("192.0.2.8", False)):
        with serving(visitor, host="0.0.0.0") as client:
            made = client.post(GAMES, json={}, headers={"origin": home}).json()
            assert client.get(f"{GAMES}/{made['id']}").json()["home"] == f"{home}/"
            assert client.get(f"{API}/online", headers=shared).json()["same_machine"] is recognised
