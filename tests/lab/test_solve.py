import socket
import subprocess
import sys

import pytest

from konigsberg import Position, proofs
from konigsberg.engine import Engine
from tests.support import run, run_json

# The C++ baseline's values for 0 to 4 wooden bridges.
LITTLE_WOOD = ["loss", "win", "loss", "win", "win"]


def solve(store, *arguments):
    return run("lab", "solve", "--store", store, *arguments)


def test_supplies_are_solved_in_order_and_resumed(tmp_path):
    cases = run_json("lab", "solve", "--store", tmp_path, "--wood", "0-4")
    assert cases == [
        {"rules": f"2025-01,wood={wood}", "position": "DG/1/-/-", "value": value}
        for wood, value in enumerate(LITTLE_WOOD)
    ]
    # With no wood, 2025-06 is the same game as 2025-01, and GD mirrors DG.
    again = solve(tmp_path, "--rules", "2025-06,wood=0", "--rules", "2025-01,wood=1", "--starts=GD")
    assert again.stdout.splitlines() == [
        "2025-06,wood=0  GD/1/-/-  Cylinder wins",
        "2025-01,wood=1  GD/1/-/-  Cube wins",
    ]
    assert again.stderr.strip() == "Solving: 2 of 2 jobs, 2 from an earlier run"


def test_symmetry_changes_no_value_of_the_90_starts(tmp_path):
    arguments = "--rules", "2025-01,wood=2", "--starts", "all"
    cases = run_json("lab", "solve", "--store", tmp_path, *arguments)
    engine = Engine(threads=1, memory_mb=16)
    values = {case["position"]: case["value"] for case in cases}
    assert values == {text: engine.value(Position.parse(text, arguments[1])) for text in values}
    assert (len(values), len(list(tmp_path.iterdir()))) == (90, 26)
    assert len(set(values.values())) > 1
    rows = [line.split() for line in solve(tmp_path, *arguments).stdout.splitlines()[2:12]]
    signs = [sign for row in rows for sign in row[1:] if sign != "."]
    assert signs == [{"win": "1", "draw": "=", "loss": "2"}[value] for value in values.values()]


def test_teams_are_solved_from_every_start_and_proved(tmp_path):
    rules = "2025-01,board=2-3-2,wood=1,players=2v1,sudden-death=yes"
    arguments = "--rules", rules, "--starts=all", "--workers=1"
    cases = run_json("lab", "solve", "--store", tmp_path, *arguments)
    engine = Engine(threads=1, memory_mb=16)
    values = [engine.value(Position.parse(case["position"], rules)) for case in cases]
    assert [case["value"] for case in cases] == values and len(values) == 7 * 6 * 5
    told = solve(tmp_path, *arguments).stdout
    assert f"Cube and Pyramid win ({values.count('win')}): all the rest" in told
    assert f"Cylinder wins ({values.count('loss')}): " in told
    [case] = run_json("lab", "solve", "--store", tmp_path, "--rules", rules, "--prove", tmp_path)
    [file] = case["proofs"].values()
    assert "-AEF-" in file and run_json("verify", file)[0]["valid"]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (("--wood", "0-20"), 1, "from 0 to 19"),
        (("--starts", "DD"), 1, "different islands"),
        (("--rules", "2023,board=3-4-5-4-3"), 1, "error: the exact engine takes boards of up to"),
        (("--rules", "2023,players=3"), 1, "with three players a position has no single value"),
        (("--rules", "2023,turns=together"), 1, "in simultaneous play a position has no single"),
        (("--rules", "2023,players=2v1", "--starts", "DG"), 1, "islands for the 3 pawns as in AGH"),
        (("--rules", "1999"), 1, "unknown rule set"),
        (("--scheduler", ""), 1, "the address is empty"),
        (("--scheduler", "tcp://127.0.0.1:port"), 1, "cannot reach a Dask scheduler"),
        (("--scheduler", "", "--workers", "2"), 2, "its own workers"),
    ],
)
def test_bad_input_is_refused(tmp_path, arguments, status, message):
    done = solve(tmp_path, *arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def solve_after(preparation, store, scheduler):
    """The command, in a Python that has first run this line."""
    program = f"{preparation}; import konigsberg.cli.main as m; m.main()"
    arguments = "lab", "solve", "--store", store, "--scheduler", scheduler
    return subprocess.run(
        [sys.executable, "-c", program, *arguments], capture_output=True, text=True
    )


def test_an_unreachable_scheduler_is_one_line(tmp_path):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        impatient = "from konigsberg.jobs import cluster; cluster.CONNECT_SECONDS = 0.5"
        done = solve_after(impatient, tmp_path, address)
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert line.startswith(f"error: cannot reach a Dask scheduler at '{address}'")


def test_a_missing_extra_is_named(tmp_path):
    done = solve_after("import sys; sys.modules['distributed'] = None", tmp_path, "")
    [line] = done.stderr.splitlines()
    assert done.returncode == 1
    assert 'pip install ".[dask]"' in line


def test_proofs_are_written_for_verify_and_long_ones_are_named(tmp_path):
    options = (
        "--rules=2025-01,board=2-3-2,through=no",
        "--wood=0,2",
        "--workers=1",
        "--store",
        tmp_path,
    )
    lost, drawn = run_json("lab", "solve", *options, "--prove", tmp_path / "all")
    verdicts = [run_json("verify", file)[0] for file in drawn["proofs"].values()]
    assert [(each["player"], each["claim"]) for each in verdicts] == [
        (1, "no-loss"),
        (2, "no-loss"),
    ]
    [(player, file)] = lost["proofs"].items()
    proof = proofs.read(file)
    assert (player, proof.claim, proof.position.rules.wood) == ("2", "win", 0)
    assert proofs.check(proof)
    longest = max(each["lines"] for each in verdicts)
    short = run("lab", "solve", *options, "--prove", tmp_path / "few", "--most-lines", longest - 1)
    assert short.stdout.count(f"more than {longest - 1:,} lines") == 1
    assert len(list((tmp_path / "few").iterdir())) == 2
