import os
import select
import signal
import subprocess
import sys

import pytest

from konigsberg import Game, Position
from konigsberg.records import load
from tests.adapters.samples import TRAP
from tests.support import COMMAND, run

HUMANS = ("--second", "human")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder by XDG")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Saved games go here, while the compiled kernel stays where it is."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def play(*arguments, typed=()):
    done = run("play", *arguments, stdin="".join(f"{line}\n" for line in typed))
    assert done.returncode == 0, done.stderr
    return done.stdout


def autosaved(home):
    (file,) = (home / "data").rglob("*.kgn")
    return load(file).records[0]


def test_a_whole_game_with_refusals_and_a_hint(home):
    typed = [
        "",
        "DF",
        "what",
        "moves d-e-f-g",
        "ｄａｂｃｆｇｊｉｅｈ",
        "hint",
        TRAP[1],
        "HI",
        "hint",
    ]
    shown = play(*HUMANS, typed=typed)
    assert "DF: step 1, D to F, joins islands that are not neighbours" in shown
    assert "Type help for the commands" in shown
    assert "DEFGC DEFGJ" in shown
    assert "With best play this is a win for you" in shown
    assert "Game over, 0-1: Cylinder wins by trapping." in shown
    assert shown.count("the game is over") == 2
    assert "\x1b" not in shown
    assert autosaved(home).moves == TRAP


def test_two_levels_play_to_the_end(home):
    shown = play("--first", "easy", "--second", "easy", "--seed", 1, "--rules", "2025-06")
    game = autosaved(home).game()
    assert f"Game over, {game.result}: {game.outcome}." in shown
    assert str(game.rules) == "2025-06"


def test_undo_takes_back_the_computers_answer_too(home):
    shown = play("--first", "easy", "--seed", 1, typed=["undo"])
    assert "there is no move to undo" in shown
    assert len(autosaved(home).moves) == 1
    play("--second", "easy", "--save", "game.kgn", typed=["DE", "undo", "DH", "resign", "undo"])
    game = load("game.kgn").records[0].game()
    assert (game.moves[0], len(game.moves), game.outcome) == ("DH", 2, None)


def test_the_end_of_input_loses_nothing_and_resume_goes_on(home):
    assert "The game is saved in" in play("AJ/1/-/-", *HUMANS, "--rules", "2023", typed=["AB"])
    play("--resume", typed=["JI"])
    expected = Game(Position.parse("AJ/1/-/-", "2023"), ["AB", "JI"])
    assert autosaved(home).game().positions == expected.positions


@pytest.mark.parametrize("name", ["SIGINT", "SIGKILL"])
def test_a_signal_loses_nothing(home, name):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "play", *HUMANS], text=True, **pipes) as process:
        print("DEF", file=process.stdin, flush=True)
        assert any("Cube plays DEF" in line for line in process.stdout)
        process.send_signal(getattr(signal, name))
        assert process.stderr.read() == ""
    assert process.returncode == {"SIGINT": 130, "SIGKILL": -9}[name]
    assert autosaved(home).moves == ["DEF"]


def test_where_nothing_can_be_saved_the_game_is_printed(home):
    (home / "data").write_text("a file in the folder's way")
    assert "1. DEF" in play(*HUMANS, typed=["DEF"]).partition("Here is the game:")[2]


def test_save_and_load(home):
    play(*HUMANS, typed=["DEF", "save 'my game.kgn'", "GC", "save my game.kgn"])
    shown = play(
        typed=["load nothing.kgn", "load \0", "load my game.kgn", "FB", "save my game.kgn"]
    )
    assert "nothing.kgn: No such file" in shown
    assert load("my game.kgn").records[0].moves == ["DEF", "GC", "FB"]


def test_saving_replaces_other_work_only_when_told_to(home):
    notes = home / "notes.kgn"
    notes.write_text("1. DEF {my notes} *\n")
    shown = play("--load", notes, *HUMANS, typed=["GC", "save notes.kgn"])
    assert "To replace it: save! notes.kgn" in shown
    assert run("play", "--save", notes).returncode == 1
    assert "my notes" in notes.read_text()
    play("--load", notes, *HUMANS, typed=["GC", "save! notes.kgn"])
    assert load(notes).records[0].moves == ["DEF", "GC"]


def test_colour_can_be_forced_and_typed_text_stays_text():
    shown = play("--color", typed=["load [bold]\x1b[2J"])
    assert "\x1b[1;37;41m" in shown
    assert r"[bold]\u001b[2J" in shown


def test_there_may_be_nothing_to_resume():
    done = run("play", "--resume")
    assert (done.returncode, "no game to resume" in done.stderr) == (1, True)


def test_a_hint_counts_repetition():
    start = "AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE"
    shown = play(start, *HUMANS, typed=[*["IF", "AD", "FI", "DA", "IF", "AD", "FI"], "hint"])
    assert "Try DA. With best play this is a draw for you. The position alone is a loss" in shown


def test_the_largest_board_against_a_numbered_level(home):
    rules = "2025-01,board=3-4-5-4-3"
    shown = play("--rules", rules, "--second", "2", typed=["moves HI", "HM", "hint"])
    assert f"Cylinder (2), rules {rules} (unofficial)" in shown
    assert "at least 29,940 more" in shown and "this is a guess" in shown
    (file,) = (home / "data").rglob("*.kgn")
    assert '[Second "2"]' in file.read_text() and "1. HM L" in file.read_text()


def test_three_people_play_on_after_one_resigns(home):
    typed = ["AB", "resign", "HI", "undo", "undo", "GF", "help"]
    shown = play("--rules", "2025-01,players=3", *HUMANS, "--third", "human", typed=typed)
    assert "Cylinder resigns.\n" in shown
    assert "<-> Pyramid" not in shown
    assert "(-) Cylinder, out" in shown
    assert "Pyramid plays HI" in shown
    assert autosaved(home).moves == ["AB", "GF"]
    assert autosaved(home).tags["Third"] == "human"


def test_a_position_may_begin_with_a_pawn_that_has_left():
    shown = play("-GH/3/-/-", "--rules", "2025-01,players=2v1", "--third", "human")
    assert "Cube (human) and Pyramid (human) against Cylinder (medium)" in shown
    assert "Pyramid>" in shown


def test_simultaneous_picks_are_typed_unseen(home):
    parent, child = os.openpty()
    command = [COMMAND, "play", "--rules", "2025-01,turns=together", *HUMANS, "--no-color"]
    streams = dict.fromkeys(("stdin", "stdout", "stderr"), child)
    with subprocess.Popen(command, **streams, start_new_session=True) as process:

        def answer(prompt, line):
            shown = b""
            while prompt.encode() not in shown:
                assert select.select([parent], [], [], 60)[0], shown
                shown += os.read(parent, 4096)
            os.write(parent, f"{line}\n".encode())
            return shown.decode()

        try:
            answer("Cube (typed unseen)>", "DEF")
            assert "DEF" not in answer("Cylinder (typed unseen)>", "GF")
            assert "Cube picks DEF and Cylinder GF. They clash at F" in answer("Cube (t", "DEF")
            assert "barred" in answer("Cube (t", "quit")
            process.wait(60)
        finally:
            process.kill()
            os.close(parent)
            os.close(child)
    assert autosaved(home).moves == ["DEF+GF"]
