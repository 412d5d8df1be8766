"""The browser's PNG and GIF show what Python's do."""

import base64
import io
import subprocess

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageSequence

from konigsberg import Game, Position
from konigsberg.diagrams import gif, png
from tests.support import ROOT

RULES, MOVES = "2025-01,board=4-3-4,wood=5", ["EABFIJ", "GDCB", "JK"]
GAME = Game(Position(rules=RULES), MOVES)
ENTRY = f"""
import * as pictures from "./src/konigsberg/web/pictures/index.js";
import {{ Game, Position }} from "./src/konigsberg/web/rules/index.js";
const game = new Game(Position.start("{RULES}"), {MOVES});
const text = async (blob) => btoa(String.fromCharCode(...new Uint8Array(await blob.arrayBuffer())));
Object.assign(window, pictures, {{ game, text }});
"""


@pytest.fixture(scope="module")
def blank_page(browser):
    bundler = [ROOT / "node_modules/.bin/esbuild", "--bundle"]
    script = subprocess.run(
        bundler, input=ENTRY.encode(), cwd=ROOT, capture_output=True, check=True
    )
    page = browser.new_page()
    page.add_script_tag(content=script.stdout.decode())
    return page


def assert_alike(encoded, expected):
    ours, theirs = (Image.open(io.BytesIO(data)) for data in (base64.b64decode(encoded), expected))
    assert (ours.format, ours.size) == (theirs.format, theirs.size)
    for a, b in zip(ImageSequence.Iterator(ours), ImageSequence.Iterator(theirs), strict=True):
        gap = ImageChops.difference(a.convert("RGB"), b.convert("RGB"))
        # Edges and the choice of a GIF's colours differ. A bridge or a pawn would show.
        assert gap.filter(ImageFilter.BoxBlur(2)).convert("L").getextrema()[1] < 32
        for key in ("duration", "loop"):
            assert a.info.get(key) == b.info.get(key)


def test_a_png(blank_page):
    drawn = "png(game.position, {lastMove: 'JK', theme: 'dark', width: 240}).then(text)"
    expected = png(GAME.position, last_move="JK", theme="dark", width=240)
    assert_alike(blank_page.evaluate(drawn), expected)


def test_a_gif(blank_page):
    drawn = "gif(game, {width: 240, seconds: 1}).then(text)"
    assert_alike(blank_page.evaluate(drawn), gif(GAME, width=240, seconds=1))


def test_a_gif_lets_other_tasks_run_and_stops_when_told(blank_page):
    stopped = """async () => {
      const [stop, shares] = [new AbortController(), []];
      const onProgress = (share) => shares.push(share) === 2 && setTimeout(() => stop.abort());
      const error = await gif(game, { signal: stop.signal, onProgress }).catch((error) => error);
      return [error.name, shares.length];
    }"""
    assert blank_page.evaluate(stopped) == ["AbortError", 2]
