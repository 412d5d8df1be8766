"""Hosts, origins, sizes and headers, on the application in this process."""

import pytest
from fastapi.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from konigsberg import KonigsbergError
from konigsberg.server import Settings, create_app
from konigsberg.server.guards import MAX_BODY_BYTES

STATUS = "/api/v1/status"


def started(tmp_path, **settings):
    return TestClient(create_app(Settings(data=tmp_path, **settings)), base_url="http://localhost")


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:80", "127.0.0.1:1736", "[::1]:1736"])
def test_loopback_names_are_served(client, host):
    assert client.get("/", headers={"host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["other.example", "localhost.other.example", "other.example@localhost", "[::1", ""]
)
def test_foreign_hosts_are_refused_on_loopback(client, host):
    for path in ("/", STATUS, "/static/icon.svg"):
        response = client.get(path, headers={"host": host})
        assert (response.status_code, response.json()["error"]) == (403, "foreign-host")


def test_a_server_on_the_network_answers_to_any_name(tmp_path):
    with started(tmp_path, host="0.0.0.0") as client:
        assert client.get(STATUS, headers={"host": "study.example:1736"}).status_code == 200


def test_the_public_url_allows_its_host_and_its_origin(tmp_path):
    with started(tmp_path, public_url="https://Games.Example:443/k/") as client:
        for host in ("games.example", "127.0.0.1:1736"):
            headers = {"host": host, "origin": "https://games.example"}
            assert client.get(STATUS, headers=headers).status_code == 200
        assert client.get(STATUS, headers={"host": "other.example"}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://other.example"},
        {"origin": "http://localhost:9"},
        {"origin": "null"},
        {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"},
    ],
)
def test_other_sites_may_not_use_the_api(client, headers):
    response = client.get(STATUS, headers=headers)
    assert (response.status_code, response.json()["error"]) == (403, "foreign-origin")


def test_other_sites_may_link_to_the_page(client):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "document"}
    assert client.get("/?moves=DE", headers=headers).status_code == 200


def test_a_socket_from_another_site_is_closed_before_it_reaches_a_route(client):
    foreign = {"host": "localhost", "origin": "http://other.example"}
    with (
        pytest.raises(WebSocketDisconnect) as closed,
        client.websocket_connect(STATUS, headers=foreign),
    ):
        pass
    assert closed.value.code == 1008


def test_a_large_body_is_refused_with_or_without_its_length(client):
    for body in (b"x" * (MAX_BODY_BYTES + 1), iter([b"x" * MAX_BODY_BYTES, b"x"])):
        response = client.post(STATUS, content=body)
        assert (response.status_code, response.json()["error"]) == (413, "too-large")
    assert client.post(STATUS, content=b"x" * MAX_BODY_BYTES).status_code == 405


@pytest.mark.parametrize("path", ["/static/icon.svg", STATUS, "/nothing"])
def test_every_answer_has_a_strict_policy(client, path):
    policy = client.get(path).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert not any(word in policy for word in ("unsafe", "*", "http"))


@pytest.mark.parametrize("path", ["/static/%2e%2e/app.py", "/static/%00", "/static/" + "a" * 999])
def test_only_the_page_s_files_are_served(client, path):
    assert client.get(path).status_code == 404


@pytest.mark.parametrize(
    "url",
    ["games.example", "ftp://games.example", "http://", "http://a:b", "http://a/?b", "http://a b"],
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(KonigsbergError, match="the public URL is an address such as"):
        Settings(public_url=url)
