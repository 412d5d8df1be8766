import io

import pytest
from PIL import Image

from konigsberg import Game
from konigsberg.diagrams import svg


def test_svg_shows_the_position_after_the_moves(client):
    response = client.get("/api/v1/diagram.svg?moves=DEF&walk=GJ&theme=dark&width=300")
    assert response.headers["content-type"] == "image/svg+xml"
    assert response.text == svg(Game(moves=["DEF"]).position, "GJ", theme="dark", width=300)


@pytest.mark.parametrize(("kind", "frames"), [("png", 1), ("gif", 3)])
def test_pictures(client, kind, frames):
    response = client.get(f"/api/v1/diagram.{kind}?moves=DEF&width=200")
    image = Image.open(io.BytesIO(response.content))
    assert response.headers["content-type"] == image.get_format_mimetype() == f"image/{kind}"
    assert (image.width, image.n_frames) == (200, frames)


@pytest.mark.parametrize(
    ("query", "code"),
    [
        ("png?walk=DF", "not-adjacent"),
        ("svg?walk=<script>", "malformed"),
        ("png?width=99999", "invalid-request"),
        ("gif?seconds=nan", "invalid-request"),
    ],
)
def test_refusals(client, query, code):
    response = client.get(f"/api/v1/diagram.{query}")
    assert response.is_client_error and response.json()["error"] == code
