"""The page's files, and what other sites may do with them."""

import re

import pytest

from konigsberg.site.contents import contents

SAFARI = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/{}.0 Mobile/15E148 Safari/604.1"
CHROME = "Mozilla/5.0 (Linux; Android 9; wv) Version/4.0 Chrome/{}.0.0.0 Mobile Safari/537.36"
RELEASED = "/ /play /learn /puzzles /analysis /review /editor /invite /online /games /rules"


def policy(client, path, browser=""):
    return client.get(path, headers={"user-agent": browser}).headers["content-security-policy"]


@pytest.mark.parametrize("path", [*RELEASED.split(), "/index.html"])
def test_each_released_address_gives_the_page(client, path):
    page = client.get(path).text
    assert 'name="konigsberg-server"' in page
    for file in re.findall(r'(?:src|href)="([^"]+)"', page):
        assert client.head(f"/{file}").status_code == 200, file


def test_other_origins_may_load_the_element_and_its_engine(client):
    for path in ("konigsberg.js", *contents().assets.values()):
        response = client.get(f"/{path}", headers={"origin": "https://blog.example"})
        assert (response.status_code, response.headers["access-control-allow-origin"]) == (200, "*")


def test_only_a_name_with_a_hash_is_cached_for_good(client):
    [script] = (path for path in contents().files if re.fullmatch(r"static/main-.*\.js", path))
    hashed, plain = client.get(f"/{script}"), client.get("/static/main.js")
    assert hashed.content == plain.content
    assert hashed.headers["content-encoding"] == "gzip"
    assert "immutable" in hashed.headers["cache-control"]
    assert plain.headers["cache-control"] == "no-cache"
    again = client.get("/static/main.js", headers={"if-none-match": plain.headers["etag"]})
    assert again.status_code == 304
    assert client.get("/static/main-0123456789.js").status_code == 404


def test_only_online_games_cannot_be_framed(client):
    for path in ("/online?id=a", "/invite", "/?screen=online", "/index.html?screen=invite"):
        assert "frame-ancestors 'none'" in policy(client, path)
    for path in ("/", "/analysis"):
        assert "frame-ancestors" not in policy(client, path)


def test_only_a_browser_that_needs_eval_for_webassembly_is_allowed_it(client):
    for browser in (SAFARI.format(15), CHROME.format(96)):
        assert "'unsafe-eval'" in policy(client, "/", browser)
    for browser in (SAFARI.format(16), CHROME.format(97), "Gecko/20100101 Firefox/102.0"):
        assert re.findall(r"'[\w-]*unsafe[\w-]*'", policy(client, "/", browser)) == [
            "'wasm-unsafe-eval'"
        ]


def test_a_diagram_may_be_another_site_s_image(client):
    headers = {"sec-fetch-site": "cross-site", "sec-fetch-dest": "image"}
    response = client.get("/api/v1/diagram.svg", headers=headers)
    assert response.status_code == 200
    assert response.headers["cross-origin-resource-policy"] == "cross-origin"
