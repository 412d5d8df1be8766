"""Online play on a real server: sockets, restarts, and a disk that fills."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx2
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.online.postgres import shared_cluster
from tests.online.support import SHUFFLE
from tests.server.games.support import GAMES, Pair, news, refusal
from tests.server.support import Server
from tests.support import ROOT


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    limits = ("games-per-hour=2", "sockets-per-client=2", "watchers-per-game=3")
    options = (f"--limit={limit}" for limit in limits)
    with Server(
        tmp_path_factory.mktemp("online"), *options, "--trusted-proxy=10.1.0.0/16"
    ) as server:
        yield server


@pytest.fixture
def http(server):
    with httpx2.Client(base_url=server.url, timeout=60, trust_env=False) as http:
        yield http


def test_moves_and_presence_reach_players_and_watchers(http):
    pair = Pair(http)
    with pair.socket(1) as cube, pair.socket() as watcher:
        assert not news(cube)["game"]["players"]["2"]["connected"]
        with pair.socket(2) as cylinder:
            news(cube, lambda game: game["players"]["2"]["connected"] and game["watchers"] == 1)
            pair.move(0, "DE")
            seen = [news(each, lambda game: game["ply"]) for each in (cube, cylinder, watcher)]
        assert [message["you"] for message in seen] == [1, 2, None]
        assert [message["game"]["position"] for message in seen] == ["EG/2/ED/-"] * 3
        news(cube, lambda game: not game["players"]["2"]["connected"])
        cube.send("again")
        assert news(cube)["game"]["moves"] == ["DE"]


def test_a_socket_takes_a_move_only_from_the_player_whose_turn_it_is(http):
    pair = Pair(http)
    with pair.socket(1) as cube, pair.socket(2) as cylinder, pair.socket() as watcher:
        for socket in (watcher, cylinder, cube):
            news(socket, lambda game: game["watchers"])
        for socket, text in ((watcher, "DA"), (cylinder, "DH"), (cube, 'D"')):
            socket.send(f'moves {{"ply": 0, "move": "{text}"}}')
            assert news(socket)["game"]["moves"] == []
        cube.send('moves {"ply": 0, "move": "DE", "takebacks": 0}')
        assert news(watcher)["game"]["moves"] == pair.get()["moves"] == ["DE"]


def test_a_socket_takes_offers_and_a_resignation_and_goes_on_to_the_rematch(http):
    pair = Pair(http)
    with pair.socket(1) as cube, pair.socket(2) as cylinder, pair.socket() as watcher:
        cube.send("rematch")  # There is none yet.
        watcher.send("resign")
        cylinder.send("resign")
        assert news(cube, lambda game: game["status"] == "over")["game"]["result"] == "1-0"
        for socket in (cube, cylinder):
            socket.send('offers {"kind": "rematch"}')
        rematch = news(cube, lambda game: game["rematch"])["game"]["rematch"]
        for socket, seat in ((watcher, None), (cube, 2), (cylinder, 1)):
            socket.send("rematch")
            assert news(socket, lambda game: game["id"] == rematch)["you"] == seat
        cylinder.send('moves {"ply": 0, "move": "DE"}')
        game = news(watcher, lambda game: game["ply"])["game"]
        assert (game["id"], game["watchers"], pair.get()["watchers"]) == (rematch, 1, 0)


def test_tokens_are_in_no_view_log_or_file(http, server):
    pair = Pair(http, SHUFFLE[:2])
    with pair.socket(2) as socket:
        shown = f"{news(socket)} {socket.response.headers} {pair.get()} {pair.invitation()}"
    stored = b"".join(file.read_bytes() for file in server.data.glob("games*"))
    assert pair.id.encode() in stored
    for token in pair.tokens.values():
        assert len(token) == 64
        assert token not in shown + server.output() + stored.decode("latin-1")


def test_sockets_refuse_other_sites_wrong_tokens_and_long_messages(http):
    pair = Pair(http)
    with pytest.raises(InvalidStatus, match="403"), pair.socket(origin="https://example.org"):
        pass
    with pair.socket(1) as socket, pytest.raises(ConnectionClosed, match="1009"):
        socket.send("x" * 20_000)
        news(socket, lambda game: False)
    pair.tokens[1] = "0" * 64
    with pair.socket(1) as socket:
        assert news(socket)["error"] == "wrong-token"


def test_watchers_are_limited_and_never_keep_a_player_out(http):
    pair = Pair(http)
    with ExitStack() as stack:
        answers = [news(stack.enter_context(pair.socket(side))) for side in (*[None] * 4, 1)]
    assert [answer.get("error") for answer in answers] == [*[None] * 3, "too-many-sockets", None]


def test_behind_a_proxy_each_visitor_has_their_own_limits(http):
    def make(visitor):
        return http.post(GAMES, json={}, headers={"x-forwarded-for": visitor}).status_code

    assert [make("192.0.2.1") for _ in range(3)] == [200, 200, 429]
    assert make("127.0.0.1, 192.0.2.1") == make("::ffff:192.0.2.1") == 429
    assert make("192.0.2.1, 10.1.2.3") == 429
    assert make("192.0.2.2") == make("192.0.2.1, 10.2.2.3") == 200
    assert [make(f"2001:db8::{n}") for n in (1, 2, 3)] == [200, 200, 429]
    pair, visitor = Pair(http), {"x-forwarded-for": "192.0.2.3"}
    with ExitStack() as stack:
        sockets = (stack.enter_context(pair.socket(1, additional_headers=visitor)) for _ in "abc")
        assert [news(each).get("error") for each in sockets] == [None, None, "too-many-sockets"]


def test_of_many_who_join_at_once_exactly_one_gets_the_seat(http):
    pair = Pair(http, join=False)
    with ThreadPoolExecutor(20) as pool:
        answers = pool.map(lambda n: http.post(f"{pair.path}/join", json={"name": n}), "x" * 20)
    assert sorted(answer.status_code for answer in answers) == [200] + [409] * 19


def test_a_watcher_sees_a_loss_on_time(http):
    pair = Pair(http, SHUFFLE[:2], clock={"initial": 1})
    with pair.socket() as watcher:
        game = news(watcher, lambda game: game["reason"])["game"]
    assert (game["result"], game["reason"]) == ("0-1", "time")
    assert game["clock"]["left"] == {"1": 0, "2": 1}


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of another process")
def test_a_full_disk_refuses_the_move_and_loses_nothing(http, server):
    pair, process = Pair(http, SHUFFLE[:2]), psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
    try:
        assert refusal(pair.move(2, "ED")) == refusal(http.post(GAMES, json={})) == (424, "storage")
        assert pair.get()["moves"] == SHUFFLE[:2]
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)
    assert pair.move(2, "EA").is_success
    server.kill()
    server.start()
    assert pair.get()["moves"] == ["DE", "GF", "EA"]


def test_a_few_kills_of_servers_and_of_postgresql_lose_no_acknowledged_move():
    shared_cluster()  # Skips where there is no PostgreSQL.
    command = [sys.executable, "-m", "benchmarks.kills", "--quick"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
