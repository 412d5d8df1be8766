"""The pictures and examples in the manual are what the code gives today."""

import re
import runpy

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from konigsberg.records import read, write
from tests.support import ROOT

DOCS = ROOT / "docs"
STALE = "run python docs/images/draw.py"


def blocks(page, language):
    text = (DOCS / "reference" / page).read_text(encoding="utf-8")
    found = re.findall(rf"```{language}\n(.*?)```", text, re.S)
    assert found
    return found


def frames(path):
    with Image.open(path) as animation:
        return [frame.convert("RGB") for frame in ImageSequence.Iterator(animation)]


def test_the_pictures_are_current_and_both_manuals_use_them_all(tmp_path):
    runpy.run_path(DOCS / "images/draw.py")["draw"](tmp_path)
    for fresh in tmp_path.glob("*.svg"):
        assert (DOCS / "images" / fresh.name).read_text() == fresh.read_text(), STALE
    # A GIF's bytes depend on the libraries' versions, so its frames are compared.
    pairs = zip(
        *(frames(each / "rules-game.gif") for each in (DOCS / "images", tmp_path)), strict=True
    )
    for kept, fresh in pairs:
        assert max(ImageStat.Stat(ImageChops.difference(kept, fresh)).mean) < 2, STALE
    for page in ("rules.md", "rules.zh-Hant.md"):
        used = re.findall(
            r"\(../images/(.*?)\)", (DOCS / "guides" / page).read_text(encoding="utf-8")
        )
        assert set(used) == {path.name for path in tmp_path.iterdir()}


@pytest.mark.parametrize("page", ["diagrams.md", "records.md"])
def test_the_python_examples_hold(page):
    for example in blocks(page, "python"):
        exec(example, {})


def test_the_sample_record_is_in_the_written_form():
    (sample,) = blocks("records.md", "kgn")
    assert write(read(sample)) == sample
