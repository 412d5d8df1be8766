"""Real servers on one PostgreSQL, with the options that the container files give them."""

import json
import re

import httpx2

from tests.online.postgres import shared_cluster
from tests.online.support import SHUFFLE
from tests.server.games.support import Pair, news, refusal
from tests.server.support import Server
from tests.support import ROOT, wait_until


def container_options():
    def listed(file, key):
        text = (ROOT / file).read_text(encoding="utf-8")
        return json.loads(re.search(rf"{key} (\[.*\])", text)[1])

    program, command, *options = listed("Containerfile", "ENTRYPOINT")
    assert (program, command) == ("konigsberg", "serve")
    here = {"0.0.0.0": "127.0.0.1", "${PUBLIC_URL:?}": "https://games.example.org"}
    options = options[: options.index("--port")] + listed("compose.yaml", "command:")
    return [here.get(option, option) for option in options]


def test_a_game_goes_on_through_the_loss_of_a_server_and_of_the_database(tmp_path_factory):
    cluster = shared_cluster()
    options = ["--database", cluster.new_database(), *container_options()]
    with (
        Server(tmp_path_factory.mktemp("one"), *options) as one,
        Server(tmp_path_factory.mktemp("two"), *options) as two,
        httpx2.Client(base_url=one.url, timeout=60, trust_env=False) as first,
        httpx2.Client(base_url=two.url, timeout=60, trust_env=False) as second,
    ):
        pair = Pair(second, SHUFFLE[:2], clock={"initial": 600})
        with pair.socket(2) as cylinder:
            pair.http = first
            with pair.socket(1):
                news(cylinder, lambda game: game["players"]["1"]["connected"])
                pair.move(2, "ED")
                news(cylinder, lambda game: game["ply"] == 3)
            one.kill()
            pair.http = second
            assert pair.move(3, "FG").is_success
            cluster.kill()
            try:
                stood = news(cylinder, lambda game: game["paused"])["game"]["clock"]
                assert refusal(pair.move(4, "DE")) == (424, "database-away")
                assert second.get("/health").json() == {"status": "store-away"}
                assert (pair.get()["clock"], stood["running"]) == (stood, None)
            finally:
                cluster.start()
            news(cylinder, lambda game: not game["paused"])
            wait_until(lambda: pair.move(4, "DE").is_success)
            assert news(cylinder, lambda game: game["ply"] == 5)["game"]["moves"] == SHUFFLE[:5]
