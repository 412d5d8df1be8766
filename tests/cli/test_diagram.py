import html
import re

import pytest
from PIL import Image

from konigsberg import Game, Position
from konigsberg.diagrams import svg
from konigsberg.records import read
from tests.support import run, run_json

GAMES = "1. DE GF *\n1. DEF GJ 2. FB *"


def test_a_position_with_a_walk(tmp_path):
    target = tmp_path / "棋盤.SVG"
    done = run("diagram", "FG/2/ED,FE/-", "--walk", "g-j", "--theme", "dark", "-o", target)
    assert (done.returncode, done.stderr) == (0, "")
    assert target.read_text() == svg(Position.parse("FG/2/ED,FE/-"), "GJ", theme="dark")


def test_a_moment_of_a_game_in_a_file(tmp_path):
    (tmp_path / "games.kgn").write_text(GAMES, encoding="utf-16")
    run("diagram", "games.kgn", "--game", 2, "--ply", 2, "-o", "out.svg", cwd=tmp_path)
    assert (tmp_path / "out.svg").read_text() == svg(Game(moves="DEF GJ").position, last_move="GJ")


@pytest.mark.parametrize(("suffix", "frames"), [("png", 1), ("gif", 5)])
def test_pictures_of_the_first_game(tmp_path, suffix, frames):
    done = run("diagram", "-", "--width", 200, "-o", tmp_path / f"out.{suffix}", stdin=GAMES)
    assert "the first of 2 games" in done.stderr
    with Image.open(tmp_path / f"out.{suffix}") as image:
        assert (image.format, image.size, image.n_frames) == (suffix.upper(), (200, 170), frames)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["DG/1/DF/-", "-o", "out.png"], 1, "there is no slot"),
        (["missing.kgn", "-o", "out.png"], 1, "missing.kgn"),
        (["-", "--game", 3, "-o", "out.gif"], 1, "only 2"),
        (["-", "--ply", 3, "-o", "out.gif"], 1, "has 2 moves"),
        (["-o", "no/such/folder.svg"], 1, "folder.svg"),
        (["-o", "out.jpg"], 2, ".gif"),
    ],
)
def test_bad_input_writes_nothing(tmp_path, arguments, status, words):
    done = run("diagram", *arguments, stdin=GAMES, cwd=tmp_path)
    assert done.returncode == status and words in done.stderr
    assert not list(tmp_path.iterdir())


def test_only_a_fault_in_the_chosen_game_stops_it(tmp_path):
    games, output = "1. DA DA\n1. DEF", tmp_path / "out.svg"
    assert run("diagram", "-", "-o", output, stdin=games).returncode == 1
    done = run("diagram", "-", "--game", 2, "-o", output, stdin=games)
    assert done.returncode == 0 and done.stderr.startswith("warning: game 1, line 1")
    assert output.read_text(encoding="utf-8") == svg(Position().play("DEF"), last_move="DEF")


def test_a_page_to_replay_keeps_comments_and_variations(tmp_path):
    record = '[First "<b>Ann"]\n1. DEF {a </pre> trap} (1. DA) GJ 2. FB 0-1'
    assert run("diagram", "-", "--ply", 2, "-o", tmp_path / "a.html", stdin=record).returncode == 0
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    (kept,) = read(html.unescape(re.search("<pre>(.*?)</pre>", page, re.S)[1]))
    assert (kept.plies, kept.declared) == (read(record)[0].plies[:2], None)
    assert "<title>&lt;b&gt;Ann</title>" in page


def test_with_no_position_the_commands_take_the_boards_start(tmp_path):
    rules = "2025-01,board=2-3-2"
    run("diagram", "--rules", rules, "-o", tmp_path / "out.svg")
    assert (tmp_path / "out.svg").read_text() == svg(Position(rules=rules))
    assert len(run_json("moves", "--rules", rules)[0]["moves"]) == 85


def test_a_large_board_counts_its_moves_and_refuses_to_list_too_many():
    rules, position = "2025-01,board=3-4-5-4-3", "HL/1/-/-"
    assert run_json("perft", 1, position, "--rules", f"{rules},steps=2")[0]["count"] == 14
    for command in (["moves"], ["perft", 2]):
        done = run(*command, position, "--rules", rules)
        assert done.returncode == 1 and "[too-many-moves]" in done.stderr
