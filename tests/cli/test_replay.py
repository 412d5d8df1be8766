import os

import pytest

from konigsberg.records import load
from tests.support import ROOT, run, run_json

SAMPLES = ROOT / "tests/vectors/records/saved"


def test_json_gives_the_main_line_of_each_game():
    games = b'[First "Ann"] 1. DEF (1. DA) *\n[Rules "2025-01"] DABCFGJIEH GCBFIHED'
    first, second = run_json("replay", "-", "--rules", "2025-06", stdin=games)
    assert first == {
        "rules": "2025-06",
        "tags": {"First": "Ann"},
        "moves": ["DEF"],
        "position": "FG/2/ED,FE/-",
        "result": "*",
        "reason": None,
    }
    assert (second["rules"], second["result"], second["reason"]) == ("2025-01", "0-1", "trapped")


def test_a_guessed_encoding_warns_and_a_clean_copy_is_saved(tmp_path):
    done = run("replay", SAMPLES / "big5.kgn", "-o", tmp_path / "clean.kgn")
    assert "big5" in done.stderr and "--encoding" in done.stderr
    assert "立方 v 圓柱" in done.stdout and "1-0 (Cube wins by capture)" in done.stdout
    copy = load(tmp_path / "clean.kgn")
    assert (copy.encoding, copy[0].moves) == ("utf-8", load(SAMPLES / "clean.kgn")[0].moves)
    assert run("replay", SAMPLES / "big5.kgn", "--encoding", "big5").stderr == ""


def test_a_bad_game_is_named_and_hides_no_other(tmp_path):
    file, text = tmp_path / "games.kgn", "1. DE *\n1. DE DA\n1. DH *"
    file.write_text(text)
    done = run("replay", file, "-o", file)
    assert (done.returncode, file.read_text()) == (1, text)
    assert [line[:6] for line in done.stdout.splitlines() if line[0] != " "] == ["Game 1", "Game 3"]
    assert done.stderr.startswith("error: game 2, line 2: move 1... DA: the walk starts on D")
    assert run("replay", tmp_path / "missing.kgn").returncode == 1


def test_a_name_cannot_command_the_terminal():
    done = run("replay", "-", stdin='[First "\\u001b[2JAnn"] \x1b[31m\nDE')
    assert "Ann" in done.stdout and "\x1b" not in done.stdout + done.stderr


@pytest.mark.skipif(os.name != "posix", reason="it closes a file descriptor")
def test_closed_input_is_empty_input():
    done = run("replay", "-", preexec_fn=lambda: os.close(0))
    assert done.returncode == 1 and "[empty]" in done.stderr
