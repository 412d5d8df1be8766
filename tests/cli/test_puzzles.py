from konigsberg import Game, Position
from tests.support import run, run_json


def test_a_listed_puzzle_has_an_answer_that_wins():
    puzzle = run_json("puzzles", "list", "--kind", "win-in-2", "--grade", 3)[0]
    line = run("puzzles", "answer", puzzle["id"]).stdout.split()
    start = Position.parse(puzzle["position"])
    assert (len(line), Game(start, line).outcome.winner) == (3, start.turn)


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
    texts = []
    for seed in (1, 1, 2):
        done = run("puzzles", "mine", "-o", tmp_path / "p.tsv", "--per-kind", 1, "--seed", seed)
        assert done.returncode == 0
        texts.append((tmp_path / "p.tsv").read_text())
    assert texts[0] == texts[1] != texts[2]
    assert len(texts[0].splitlines()) == 2 + 5
    assert [path.name for path in tmp_path.iterdir()] == ["p.tsv"]


def test_bad_input_is_refused(tmp_path):
    for arguments, cause in [
        (("answer", "nothing"), "no puzzle 'nothing'"),
        (("mine", "-o", tmp_path / "missing/p.tsv"), "there is no folder"),
    ]:
        done = run("puzzles", *arguments)
        assert (done.returncode, cause in done.stderr) == (1, True)
