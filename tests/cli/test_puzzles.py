from dataclasses import replace

import pytest

from konigsberg import Game, KonigsbergError, Position
from konigsberg.cli import puzzles as cli
from konigsberg.engine import Engine
from konigsberg.study.puzzles import mine, puzzles
from konigsberg.study.puzzles.collection import as_text
from tests.support import run, run_json


def test_a_listed_puzzle_has_an_answer_that_wins():
    puzzle = run_json("puzzles", "list", "--kind", "win-in-2", "--grade", 3)[0]
    line = run("puzzles", "answer", puzzle["id"]).stdout.split()
    start = Position.parse(puzzle["position"], puzzle["rules"])
    assert (len(line), Game(start, line).outcome.winner) == (3, start.turn)


def test_the_list_is_narrowed_by_idea_and_rules_and_names_unusual_ones():
    lines = run("puzzles", "list", "--idea", "room", "--rules", "2025-06").stdout.splitlines()
    expected = [p for p in puzzles() if "room" in p.ideas and p.position.rules.name == "2025-06"]
    assert (
        [line.split()[::5] for line in lines] == [[each.id, "2025-06"] for each in expected] != []
    )


def test_the_daily_puzzle_is_the_same_for_people_and_programs():
    (puzzle,) = run_json("puzzles", "daily", "--date", "2027-03-01")
    shown = run("puzzles", "daily", "--date", "2027-03-01").stdout.split()
    assert shown == [
        puzzle["id"],
        puzzle["kind"],
        "grade",
        str(puzzle["grade"]),
        puzzle["position"],
    ]


def test_mining_follows_the_seed(tmp_path):
    run("puzzles", "mine", "-o", tmp_path / "p.tsv", "--per-kind", 1, "--seed", 2)
    first, second = (as_text(mine(Engine(threads=1), 1, seed)) for seed in (1, 2))
    assert first != second == (tmp_path / "p.tsv").read_text()
    assert len(second.splitlines()) == 2 + 5
    assert [path.name for path in tmp_path.iterdir()] == ["p.tsv"]


def test_the_check_names_a_puzzle_that_is_not_as_stated(monkeypatch, capsys):
    sound, other = puzzles()[:2]
    monkeypatch.setattr(cli.library, "puzzles", lambda: [sound])
    cli.check()
    assert capsys.readouterr().out == "All 1 puzzles are as stated.\n"
    for faulty in replace(other, difficulty=20), replace(other, ideas=()):
        monkeypatch.setattr(cli.library, "puzzles", lambda faulty=faulty: [sound, faulty])
        with pytest.raises(KonigsbergError, match=f"not as stated: {other.id}$"):
            cli.check()


def test_bad_input_is_refused(tmp_path):
    for arguments, cause in [
        (("answer", "nothing"), "no puzzle 'nothing'"),
        (("mine", "-o", tmp_path / "missing/p.tsv"), "No such file or directory"),
    ]:
        done = run("puzzles", *arguments)
        assert (done.returncode, cause in done.stderr) == (1, True)
