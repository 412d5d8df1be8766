import json
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from konigsberg import Game, Player, Position
from konigsberg.arena.match.score import Score, wilson_interval
from konigsberg.records import load
from tests.support import COMMAND, run, run_json

QUICK = ("--opening-plies", 0, "--seed", 1, "--memory", 16)


def test_colours_swap_openings_vary_and_the_file_holds_the_games(tmp_path):
    file = tmp_path / "match.kgn"
    *games, total = run_json("match", "perfect", "easy", "-n", 4, "--seed", 1, "-o", file)
    assert [game["first"] for game in games] == ["perfect", "easy"] * 2
    openings = [tuple(game["moves"][:2]) for game in games]
    assert openings[0::2] == openings[1::2]
    assert len(set(openings)) == 2
    records = load(file).records
    assert [record.moves for record in records] == [game["moves"] for game in games]
    results = [record.game().outcome.winner for record in records]
    wins = sum(winner is side for winner, side in zip(results, [*Player] * 2, strict=True))
    assert (total["wins"], total["draws"], total["losses"]) == (wins, 4 - wins, 0)
    assert total["interval"][0] < total["score"] <= total["interval"][1]


def test_a_seed_repeats_a_match_and_the_file_grows(tmp_path):
    file = tmp_path / "match.kgn"
    first, again = (run("match", "easy", "easy", "-n", 2, "-o", file, *QUICK) for _ in range(2))
    assert first.stdout == again.stdout
    assert "easy (1) against easy (2): +" in first.stdout
    assert len(load(file).records) == 4


def test_numbered_levels_play_on_the_largest_board():
    rules = "2025-01,board=3-4-5-4-3,steps=5,through=no"
    engine = shlex.join([COMMAND, "ugi", "--level", "1"])
    *games, _ = run_json(
        "match", engine, "2", "-n", 2, "--rules", rules, "--margin", 60_000, "--seed", 1
    )
    for game in games:
        assert game["forfeit"] is None
        assert Game(Position(rules=rules), game["moves"]).result == game["result"]


def test_our_own_ugi_engine_is_told_the_rules_and_the_start():
    engine = shlex.join([COMMAND, "ugi", "--level", "easy"])
    setting = ("--rules", "2023,wood=4", "--position", "AJ/2/-/-", "--margin", 60_000)
    *games, _ = run_json("match", engine, "easy", "-n", 2, *setting, *QUICK)
    assert [game["forfeit"] for game in games] == [None, None]
    assert games[0]["moves"][0][0] == "J"


@pytest.mark.parametrize(
    ("fault", "reason", "cause"),
    [
        ("no-start", "resignation", "exited before it sent ugiok"),
        ("crash", "resignation", "exited before it sent bestmove"),
        ("hang", "time", "sent no bestmove"),
        ("babble", "time", "sent no bestmove"),
        ("illegal", "resignation", "the illegal move 'JA' [wrong-start]"),
        ("garbage", "resignation", r"the illegal move '\x1b[2J}' [malformed]"),
    ],
)
def test_a_faulty_engine_forfeits_one_game_and_the_match_goes_on(tmp_path, fault, reason, cause):
    marker, file = tmp_path / "pid", tmp_path / "match.kgn"
    script = Path(__file__).with_name("faulty_engine.py")
    engine = shlex.join([sys.executable, str(script), fault, str(marker)])
    patience = ("--movetime", 1, "--margin", 2000 if reason == "time" else 60_000)
    lost, played, total = run_json("match", engine, "easy", "-n", 2, "-o", file, *patience, *QUICK)
    assert (lost["result"], lost["reason"]) == ("0-1", reason)
    assert cause in lost["forfeit"]
    assert played["forfeit"] is None
    assert Game(moves=played["moves"]).result == played["result"]
    assert total["games"] == 2
    assert load(file).records[0].tags["Forfeit"] == lost["forfeit"]
    assert not psutil.pid_exists(int(marker.read_text()))


def test_an_engine_that_never_starts_is_named_with_the_cause(tmp_path):
    (tmp_path / "bot.py").touch()
    done = run("match", "bot.py", "easy", "-n", 2, *QUICK, cwd=tmp_path)
    assert (done.returncode, done.stdout.count("bot.py exited before it sent ugiok")) == (0, 2)
    assert done.stderr.startswith("warning: bot.py never started")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_keeps_the_games_and_gives_the_score_so_far(tmp_path):
    file = tmp_path / "match.kgn"
    command = [COMMAND, "match", "easy", "easy", "-n", 10**6, "-o", file, "--json", *QUICK]
    with subprocess.Popen([*map(str, command)], stdout=subprocess.PIPE) as match:
        match.stdout.readline()
        match.send_signal(signal.SIGINT)
        total = json.loads(match.stdout.read().splitlines()[-1])
    assert match.returncode == 130
    assert 1 <= total["games"] <= len(load(file).records)


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
def test_a_failed_write_names_the_file_and_leaves_whole_games(tmp_path):
    import resource

    file = tmp_path / "match.kgn"
    file.write_text("1. DE GF *")
    match = "match", "easy", "easy", "-o", file, *QUICK
    full = run(*match, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (600, 600)))
    assert (full.returncode, full.stderr) == (1, f"error: {file}: File too large\n")
    assert run(*match, "-n", 1).returncode == 0
    reading = load(file)
    first, *played = (record.game() for record in reading.records)
    assert first.moves == ("DE", "GF") and not reading.warnings
    assert len(played) > 1 and all(game.outcome for game in played)


def test_no_game_is_added_to_a_file_in_another_encoding(tmp_path):
    (file := tmp_path / "old.kgn").write_bytes(before := '[First "立方"] DE *'.encode("big5"))
    assert "not UTF-8" in run("match", "easy", "easy", "-o", file).stderr
    assert file.read_bytes() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["prefect", "easy"], "neither a level"),
        (["easy", "'open"], "no closing quotation"),
        (["easy", "easy", "--position", "DD/1/-/-"], "it is over"),
        (["easy", "easy", "-o", "missing/match.kgn"], "No such file"),
    ],
)
def test_bad_input_is_refused_before_any_game(tmp_path, arguments, cause):
    done = run("match", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (1, "")
    assert cause in done.stderr


def test_the_interval_is_wilsons():
    # The figures are those of scipy.stats.binomtest(k, n).proportion_ci(method="wilson").
    assert wilson_interval(0.8, 10) == pytest.approx((0.49016, 0.94332), abs=1e-5)
    assert Score(losses=20).interval == pytest.approx((0, 0.16113), abs=1e-5)
    assert str(Score(7, 2, 1)) == "+7 =2 -1, 80.0% (95% interval 49.0% to 94.3%)"
