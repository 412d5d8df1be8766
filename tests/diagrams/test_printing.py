"""The set to print, as a PDF reader shows it."""

import shutil
import subprocess

import pytest
from PIL import Image, ImageOps

from konigsberg import KonigsbergError
from konigsberg.diagrams.printing import fonts, printable_set
from tests.support import run

needs_reader = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="Poppler is not installed")
LONGEST = "2025-06,board=3-4-5-4-3,steps=4,through=no"
MARGIN = 10  # Millimetres that a printer may leave blank.


def pages_of(pdf):
    text = subprocess.run(["pdftotext", "-", "-"], input=pdf, capture_output=True, check=True)
    return [" ".join(page.split()) for page in text.stdout.decode().split("\f")[:-1]]


@needs_reader
@pytest.mark.parametrize(
    ("rules", "paper"),
    [
        ("2025-01", "a4"),
        ("2025-01,board=2-3-2,wood=0", "letter"),
        ("2023,board=6-7-6", "a4"),
        ("2023,board=3-2-3-2-3", "letter"),
        ("2023,board=3-4-3-4-3,wood=1", "a4"),
        (LONGEST, "letter"),
        (f"{LONGEST},turns=together", "letter"),
        ("2025-01,board=2-3-2,players=2v2,sudden-death=yes", "letter"),
        ("2025-01,wood=9,players=2v2", "letter"),
        ("2025-01,wood=12,turns=together", "letter"),
    ],
)
def test_three_grey_pages_within_the_margins(tmp_path, rules, paper):
    pdf = printable_set(rules, paper=paper)
    subprocess.run(["pdftoppm", "-r", "25.4", "-", tmp_path / "page"], input=pdf, check=True)
    pages = [Image.open(path) for path in sorted(tmp_path.iterdir())]
    assert len(pages) == 3
    for page in pages:  # A pixel is a millimetre.
        assert sorted(page.size) == pytest.approx(
            {"a4": [210, 297], "letter": [216, 280]}[paper], abs=1
        )
        assert page.convert("HSV").getextrema()[1] == (0, 0)
        left, top, right, bottom = ImageOps.invert(page).getbbox()
        assert min(left, top, page.width - right, page.height - bottom) >= MARGIN


@needs_reader
def test_the_words_follow_the_rule_set():
    board, pieces, rules = pages_of(printable_set(LONGEST))
    assert set("ABCDEFGHIJKLMNOPQRS") < set(board.split()) and "unofficial" in board
    assert "Wooden bridges: 27" in pieces and "Iron bridges: 15" in pieces
    usual = pages_of(printable_set())[2]
    for words in ("starts on H", "a capture too: 4", "must build", "No walk may", "unofficial"):
        assert words in rules and words not in usual


@needs_reader
@pytest.mark.parametrize(("language", "words"), [("zh-Hant", "鐵橋永不"), ("zh-Hans", "铁桥永不")])
def test_chinese_carries_its_font(tmp_path, language, words):
    done = run("print", "--lang", language, "--rules", LONGEST, "-o", tmp_path / "set.pdf")
    assert (done.returncode, done.stderr) == (0, "")
    pdf = (tmp_path / "set.pdf").read_bytes()
    _, _, rules = pages_of(pdf)
    assert words in rules.replace(" ", "") and b"/FontFile" in pdf


def test_with_no_chinese_font_the_error_says_what_to_do(monkeypatch, tmp_path):
    (tmp_path / "NotoSansCJK-Regular.ttc").write_bytes(b"ttcf, but damaged")
    monkeypatch.setattr(fonts, "_FOLDERS", [tmp_path])
    monkeypatch.setattr(fonts, "_PACKAGE", "absent")
    with pytest.raises(KonigsbergError, match=r"--font.*\[print\]"):
        printable_set(language="zh-Hant")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [(["--paper", "a3"], "a4 or letter"), (["--font", __file__], "not a TrueType")],
)
def test_bad_input_writes_nothing(tmp_path, arguments, words):
    done = run("print", "-o", tmp_path / "set.pdf", *arguments)
    assert done.returncode == 1 and words in done.stderr
    assert not list(tmp_path.iterdir())
