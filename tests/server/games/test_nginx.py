"""The manual's nginx configuration, in a real nginx with TLS, on loopback."""

import re
import shutil
import socket
import ssl
import subprocess
import sys

import httpx2
import pytest

from konigsberg.server.guards import MAX_QUERY_BYTES
from tests.server.games.support import GAMES, Pair, bearer, news
from tests.server.support import Server
from tests.support import ROOT, wait_until

NAME = "games.example.org"
NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


def documented(page):
    text = (ROOT / "docs/guides" / page).read_text(encoding="utf-8")
    return re.search(r"```nginx\n(.*?)```", text, re.DOTALL)[1]


def test_both_manuals_give_one_configuration():
    assert documented("hosting.md") == documented("hosting.zh-Hant.md")


@pytest.fixture
def proxy(tmp_path):
    """The port of an nginx in front of a server, and a TLS context that trusts it."""
    if not (NGINX and shutil.which("openssl") and sys.platform == "linux"):
        pytest.skip("needs nginx and openssl on Linux")
    certify = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes "
    certify += f"-subj /CN={NAME} -addext subjectAltName=IP:127.0.0.1 "
    certify += "-keyout privkey.pem -out fullchain.pem"
    subprocess.run(certify.split(), cwd=tmp_path, check=True, capture_output=True)
    with Server(tmp_path, "--public-url", f"https://{NAME}", "--limit=games-per-hour=2") as server:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        site = documented("hosting.md").replace(f"/etc/letsencrypt/live/{NAME}", str(tmp_path))
        site = site.replace("/var/log/nginx/konigsberg.log", "access.log")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
        site = site.replace("127.0.0.1:1736", f"127.0.0.1:{server.port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path scratch;" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; events {} "
            f"http {{ {scratch} {site} }}"
        )
        with subprocess.Popen([NGINX, "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]) as nginx:
            try:
                wait_until(lambda: (tmp_path / "nginx.pid").exists() or nginx.poll() is not None)
                yield port, ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
            finally:
                nginx.terminate()


def test_a_game_goes_through_nginx(proxy, tmp_path):
    port, tls = proxy
    origin = f"https://{NAME}"

    def visitor(address):
        return httpx2.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"host": NAME, "origin": origin},
            transport=httpx2.HTTPTransport(verify=tls, local_address=address),
            timeout=60,
            trust_env=False,
        )

    with visitor("127.0.0.2") as one, visitor("127.0.0.3") as another:
        pair = Pair(one)
        assert pair.invitation()["links"][0]["url"] == f"{origin}/online?game={pair.id}"
        assert one.get(f"/online?game={pair.id}").status_code == 200
        with pair.socket(2, ssl=tls, origin=origin) as guest:
            pair.move(0, "DEF")
            assert news(guest, lambda game: game["ply"])["game"]["position"] == "FG/2/ED,FE/-"
        longest = f"/api/v1/state?moves=DE{'+' * (MAX_QUERY_BYTES - 8)}"
        assert one.get(longest, headers={"referer": origin + longest}).status_code == 200
        feed = one.post("/api/v1/links", json={"scope": "feed"}, headers=bearer(pair.tokens[1]))
        pair.tokens["feed"] = feed.json()["token"]
        assert one.get(feed.json()["links"][0]["url"].removeprefix(origin)).status_code == 200
        assert (one.get("/health").status_code, one.get("/metrics").status_code) == (200, 404)
        claim = {"x-forwarded-for": "192.0.2.1"}  # A visitor's own word counts for nothing.
        assert one.post(GAMES, json={}).status_code == 200
        assert one.post(GAMES, json={}, headers=claim).status_code == 429
        assert another.post(GAMES, json={}).status_code == 200
    log = tmp_path / "access.log"
    wait_until(lambda: "/socket" in log.read_text())
    assert not any(token in log.read_text() for token in pair.tokens.values())
