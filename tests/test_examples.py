import re
import subprocess
import sys

import pytest

from tests.server.support import Server
from tests.support import ROOT

EXAMPLES = ROOT / "examples"
EXTRAS = {
    "openspiel_mcts": "pyspiel",
    "pettingzoo_random": "pettingzoo",
    "train_network": "sklearn",
}
RESULT = "(1-0|0-1|1/2-1/2)"
# What each example must print.
EXPECTED = {
    "grade_agent": r"^\d+ of 200 moves keep the value",
    "http_api": rf"^D\w+ G\w+ .*{RESULT} \(\w+\)",
    "library": r"(?s)Refused \(against-arrow\).*it is a win.*0-1: Cylinder wins",
    "match_bot": rf"(D.* {RESULT} (capture|trapped|dead|repetition)\n){{2}}The bot scores \d+%",
    "openspiel_mcts": r"^D\w+ .*returns \[-?[01]\.0, -?[01]\.0\]",
    "pettingzoo_random": r"(?s)player_\d gets -?[01].*Cylinder",
    "terminal_game": r"1\. DABCFGJIEH GCBFIHED 0-1",
    "train_network": r"network: keeps the value in \{'capture': 1.0\}, and scores \{4: ",
    "ugi_bot": r"ugiok\nbestmove DE\nresponse true\nresponse true\nresponse p1win\n",
    "ugi_host": r"ugiok\nreadyok\nresponse false\nbestmove G[A-J]+",
}
TYPED = """ugi
position fen DE/1/DE/-
go depth 1
query p1turn
position fen DE/1/DE/- moves DE
query gameover
query result
"""


def run_example(name, *arguments):
    command = [sys.executable, EXAMPLES / f"{name}.py", *arguments]
    done = subprocess.run(command, input=TYPED, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("name", sorted(path.stem for path in EXAMPLES.glob("*.py")))
def test_the_example_runs_and_the_manual_lists_it(name, tmp_path):
    if name in EXTRAS:
        pytest.importorskip(EXTRAS[name], reason="its extra is not installed")
    if name == "http_api":
        with Server(tmp_path) as server:
            printed = run_example(name, server.url)
    elif name == "train_network":
        small = ("--positions", "10", "--games", "1", "--sets", "capture")
        printed = run_example(name, *small, "--folder", tmp_path / "new")
        assert (tmp_path / "new/network.png").read_bytes().startswith(b"\x89PNG")
    else:
        printed = run_example(name)
    assert re.search(EXPECTED[name], printed), printed
    assert any(f"{name}.py".encode() in page.read_bytes() for page in ROOT.glob("docs/*/*.md"))
