"""`moves`, `perft` and `solve`, and what all commands share."""

import json
import os
import re
import signal
import subprocess

import pytest

from konigsberg.cli import progress, solve
from tests.support import COMMAND, run, run_json, vectors

WON = "JI/2/AB,CB,CF,DA,EA,ED,EF,EH,HD,IF,JG,JI/CG,EB,EI,GF"
TRAPPED = "DG/1/AD,ED,HD/-"


def test_moves_and_perft():
    assert len(run_json("moves")[0]["moves"]) == 802
    assert run_json("perft", 3) == [{"position": "DG/1/-/-", "depth": 3, "count": 45_605_996}]
    assert "Cylinder wins by trapping" in run("moves", TRAPPED).stdout


def test_solve_gives_the_contract_s_fields():
    (answer,) = run_json("solve", WON, "--moves", "--plies")
    assert set(answer) == {"position", "value", "best", "nodes", "seconds", "plies", "moves"}
    assert (answer["value"], answer["plies"], answer["moves"][answer["best"]]) == ("win", 7, "win")
    (answer,) = run_json("solve", TRAPPED, "--plies")
    assert (answer["value"], answer["plies"], answer["best"]) == ("loss", 0, None)
    assert "win for Cylinder in 7 plies" in run("solve", WON, "--plies").stdout


def test_the_start_is_a_draw_without_the_book():
    (answer,) = run_json("solve", "--no-book", "--plies")
    assert (answer["value"], answer["plies"]) == ("draw", None)
    assert answer["nodes"] > 1000


def test_a_time_limit_gives_a_bound():
    (answer,) = run_json("solve", "HJ/1/FG,HD,JF/-", "--plies", "--time-limit", 0)
    assert (answer["value"], answer["plies"], answer["plies_at_least"]) == ("win", None, 1)
    assert "needs --plies" in run("solve", WON, "--time-limit", 0).stderr


def test_a_long_search_reports_its_nodes_until_it_ends(monkeypatch, capsys):
    monkeypatch.setattr(progress, "SECONDS_BETWEEN_LINES", 0.01)
    solve.command(no_book=True, threads=1)
    printed = capsys.readouterr()
    counts = [int(each.replace(",", "")) for each in re.findall(r"([\d,]+) nodes", printed.err)]
    total = int(re.findall(r"([\d,]+) nodes", printed.out)[0].replace(",", ""))
    assert counts == sorted(set(counts))
    assert 0 < counts[0] < total


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_batch_keeps_its_order(encoding):
    rows = [row for row in vectors("plies") if str(row[0].rules) == "2023"]
    text = "".join(f"{position}\r\n\r\n" for position, _ in rows)
    answers = run_json("solve", "-", "--rules", "2023", stdin=text.encode(encoding))
    expected = [(str(position), value.partition(":")[0]) for position, value in rows]
    assert [(answer["position"], answer["value"]) for answer in answers] == expected


def test_a_bad_line_is_named_after_the_good_ones_are_answered():
    done = run("solve", "-", "--json", stdin=f"{WON}\nDG/3/-/-\n{WON}\n")
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 1)
    assert "line 2: invalid position" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
def test_it_answers_line_by_line_and_stops_on_ctrl_c():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [COMMAND, "solve", "-", "--json", "--moves", "--no-book"]
    interruptible = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(command, text=True, preexec_fn=interruptible, **pipes) as child:
        print(WON, "AJ/1/-/-", sep="\n", file=child.stdin, flush=True)
        assert json.loads(child.stdout.readline())["value"] == "win"
        child.send_signal(signal.SIGINT)
        assert child.wait(30) == 130
        assert (child.stdout.read(), child.stderr.read()) == ("", "")


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["solve", "DG/1/AC/-"], 1, "there is no slot 'AC'"),
        (["moves", "--rules", "2024"], 1, "unknown rule set"),
        (["verify", "no-such-file"], 1, "no-such-file: No such file"),
        (["prove", TRAPPED, "--player", "1", "-o", "proof"], 1, "Cube is lost"),
        (["solve", "--threads", "0"], 2, "greater than or equal to 1"),
        (["perft"], 2, "Missing argument"),
        (["fly"], 2, "No such command"),
    ],
)
def test_refusals(tmp_path, arguments, status, cause):
    done = run(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (status, "", [])
    assert cause in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs to close a descriptor before the program starts")
def test_closed_standard_input_is_refused():
    done = run("moves", "-", preexec_fn=lambda: os.close(0))
    assert (done.returncode, "no standard input" in done.stderr) == (1, True)
