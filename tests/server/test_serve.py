"""The real command, as a process."""

import http.client
import os
import signal
import socket
from contextlib import closing

import httpx2
import psutil
import pytest

from konigsberg.diagrams.raster import MAX_GIF_WIDTH
from konigsberg.server.running import _listen
from tests.server.support import Server
from tests.support import has_ended, random_game, run, wait_until

# Every move's value here takes the engine far longer than any test waits.
LONG = "rules=2025-01,wood=19&position=AJ/1/-/-"
posix_only = pytest.mark.skipif(os.name != "posix", reason="sends a POSIX signal")


def status(server):
    return httpx2.get(f"{server.url}/api/v1/status", trust_env=False).json()


def begin(server, route):
    """A request whose answer nobody waits for."""
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", f"/api/v1/{route}")
    wait_until(lambda: status(server)["searches"] == 1)
    return closing(connection)


def is_idle(server):
    return psutil.Process(server.process.pid).cpu_percent(interval=0.2) < 3


@posix_only
def test_a_search_blocks_nothing_and_stops_when_its_client_leaves_or_on_ctrl_c(tmp_path):
    with Server(tmp_path, "--threads", 1) as server:
        wait_until(lambda: status(server)["engine_ready"], seconds=300)
        for route in (f"solve?{LONG}", f"solve/stream?{LONG}"):
            with begin(server, route):
                assert httpx2.get(f"{server.url}/api/v1/state", trust_env=False).status_code == 200
                assert status(server)["searches"] == 1
            wait_until(lambda: status(server)["searches"] == 0, seconds=20)
            wait_until(lambda: is_idle(server), seconds=20)
        with begin(server, f"solve?{LONG}") as connection:
            server.process.send_signal(signal.SIGINT)
            assert connection.getresponse().status == 503
            assert server.process.wait(20) == 0


@posix_only
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_a_drawing_ends_with_its_client_and_with_the_server(tmp_path, how):
    moves = ",".join(random_game(14, plies=100).moves)
    route = f"diagram.gif?width={MAX_GIF_WIDTH}&moves={moves}"

    def worker():
        children = psutil.Process(server.process.pid).children()
        return next((each for each in children if "workers" in each.cmdline()[-1]), None)

    with Server(tmp_path) as server:
        with begin(server, route):
            first = wait_until(worker)
        wait_until(lambda: has_ended(first.pid), seconds=20)
        with begin(server, route) as connection:
            second = wait_until(worker)
            server.process.send_signal(getattr(signal, how))
            assert how == "SIGKILL" or connection.getresponse().status == 503
            wait_until(lambda: has_ended(second.pid), seconds=20)


@posix_only
def test_the_server_answers_and_stops_while_the_engine_compiles(tmp_path):
    with Server(tmp_path, env={"KONIGSBERG_CACHE": str(tmp_path / "cold")}) as server:
        with httpx2.Client(base_url=server.url, trust_env=False) as client:
            assert "<html" in client.get("/").text
            assert "DE" in client.get("/api/v1/state").json()["legal"]
        compilers = wait_until(psutil.Process(server.process.pid).children)
        assert not status(server)["engine_ready"]
        with begin(server, f"solve?{LONG}"):
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(20) == 0
        wait_until(lambda: all(has_ended(each.pid) for each in compilers), seconds=10)


def test_a_chosen_port_in_use_is_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = run("--port", port, "--no-browser", "--data", tmp_path)
    assert done.returncode == 1
    assert done.stderr == f"error: port {port} is in use: choose another with --port\n"


def test_the_default_port_gives_way_to_a_free_one():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with _listen("127.0.0.1", [port, 0]) as listener:
            assert listener.getsockname()[1] != port


@pytest.mark.parametrize("option", [("--host", "a..b"), ("--public-url", "games")])
def test_a_bad_address_is_one_clear_line(tmp_path, option):
    done = run("serve", "--port", 0, "--no-browser", "--data", tmp_path, *option)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert repr(option[1]) in done.stderr


@posix_only
def test_it_listens_on_loopback_and_opens_the_page_in_the_user_s_browser(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with Server(tmp_path, env={"BROWSER": str(browser)}, browser=True) as server:
        assert wait_until(lambda: opened.exists() and opened.read_text()) == f"{server.url}/\n"
        sockets = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
