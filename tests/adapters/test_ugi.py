import os
import subprocess
from queue import SimpleQueue
from threading import Thread

import pytest

from konigsberg import Game, Player, Position
from konigsberg.adapters.ugi.allowance import Allowance
from tests.adapters.samples import REPETITION, TRAP
from tests.support import COMMAND, run, vectors

# Without the book, solving the start takes many nodes. A new size of table forgets earlier work.
HARD = ["setoption name OwnBook value false", "position startpos"]


class Session:
    def __init__(self, process):
        self.process, self.lines = process, SimpleQueue()
        Thread(target=lambda: [*map(self.lines.put, process.stdout)], daemon=True).start()

    def ask(self, *requests, until):
        """Every line up to and including the one that begins so."""
        print(*requests, sep="\n", file=self.process.stdin, flush=True)
        lines = []
        while not lines or not lines[-1].startswith(until):
            lines.append(self.lines.get(timeout=120).strip())
        return lines

    def move(self, *requests):
        return self.ask(*requests, until="bestmove")[-1].removeprefix("bestmove ")

    def query(self, question):
        return self.ask(f"query {question}", until="response")[-1].removeprefix("response ")


@pytest.fixture(scope="module")
def running():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([COMMAND, "ugi", "--memory", "16"], **pipes) as process:
        try:
            session = Session(process)
            session.move("position fen HG/2/BA,CB,AD/-", "go")  # Waits for the kernel.
            yield session
        finally:
            process.kill()


@pytest.fixture
def ugi(running):
    defaults = {"Level": "perfect", "Rules": "2025-01", "OwnBook": "true", "Seed": 0}
    settings = [f"setoption name {name} value {value}" for name, value in defaults.items()]
    running.ask("stop", *settings, "uginewgame", "isready", until="readyok")
    return running


def test_the_greeting_lists_the_options(ugi):
    lines = ugi.ask("ugi", until="ugiok")
    assert lines[0].startswith("id name konigsberg")
    names = {line.split()[2] for line in lines if line.startswith("option name")}
    assert names >= {"Level", "Rules", "Threads", "Hash"}


@pytest.mark.parametrize(
    ("position", "answers"),
    [
        ("startpos", ["true", "false", "none"]),
        ("fen FG/2/ED,FE/-", ["false", "false", "none"]),
        ("fen FG/2/ED,FE/- moves g-c", ["true", "false", "none"]),
        ("fen DE/1/DE/- moves DE", ["false", "true", "p1win"]),
        (f"startpos moves {' '.join(TRAP)}", ["true", "true", "p2win"]),
        (f"startpos moves {' '.join(REPETITION)}", ["true", "true", "draw"]),
    ],
)
def test_queries(ugi, position, answers):
    assert ugi.ask(f"position {position}", "isready", until="readyok") == ["readyok"]
    assert [ugi.query(each) for each in ("p1turn", "gameover", "result")] == answers
    assert (ugi.move("go depth 1") == "0000") == (answers[1] == "true")


@pytest.mark.parametrize(
    "limit",
    [
        *("movetime 0", "movetime 50", "depth 0", "depth 3", "nodes 0", "nodes 1000"),
        *("p1time 200 p2time 200 p1inc 10 p2inc 10", "p1time -5 p2time 1", "depth x movetime 1"),
    ],
)
def test_a_search_cut_short_still_gives_a_safe_move(ugi, limit):
    move = ugi.move(*HARD, "setoption name Hash value 1", f"go {limit}")
    assert not Position().play(move).can_capture()


def test_the_limit_on_nodes_ends_the_search(ugi):
    info = ugi.ask(*HARD, "setoption name Hash value 2", "go nodes 1000", until="bestmove")[-2]
    assert info.startswith("info nodes")  # No score, as nothing was proved.
    assert int(info.split()[2]) >= 1000


def test_with_no_limit_it_keeps_the_value(ugi):
    for position, listed in vectors("move-values")[::6]:
        values = dict(pair.split("=") for pair in listed.split())
        best = next(value for value in ("win", "draw", "loss") if value in values.values())
        if not Game(position).outcome:
            rules = f"setoption name rules value {position.rules}"
            assert values[ugi.move(rules, f"position fen {position}", "go")] == best


def test_the_top_rung_draws_by_repetition_where_it_would_lose(ugi):
    game = "fen AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE moves IF AD FI DA IF AD FI"
    assert ugi.move("setoption name Level value 12", f"position {game}", "go") == "DA"


def test_depth_finds_the_wins_within_it(ugi):
    won = [position for position, value in vectors("plies") if value == "win:3"]
    for position in won[:8]:
        rules = f"setoption name Rules value {position.rules}"
        after = position.play(ugi.move(rules, f"position fen {position}", "go depth 3"))
        for _, reply in after.successors():
            assert any(end.outcome for _, end in reply.successors())


def test_an_infinite_search_answers_isready_and_waits_for_stop(ugi):
    lines = ugi.ask("position fen DE/1/DE/-", "go infinite", until="info score cp 10000")
    lines += ugi.ask("isready", until="readyok") + ugi.ask("query p1turn", until="response")
    assert not any(line.startswith("bestmove") for line in lines)
    assert ugi.move("stop") == "DE"


def test_stop_ends_a_search_that_is_under_way(ugi):
    ugi.ask(*HARD, "setoption name Hash value 3", "go infinite", "isready", until="readyok")
    assert ugi.move("stop") in Position().legal_moves()


def test_it_moves_before_the_kernel_is_compiled(tmp_path):
    cold = os.environ | {"KONIGSBERG_CACHE": str(tmp_path)}
    done = run("ugi", "--rules", "2023", stdin="go movetime 100\n", env=cold)
    assert done.stdout.split()[-1] in Position(rules="2023").legal_moves()
    assert not list(tmp_path.iterdir())


def test_a_seed_repeats_a_levels_move(ugi):
    easy = "setoption name Level value easy"
    moves = [ugi.move(easy, f"setoption name Seed value {seed}", "go") for seed in (1, 2, 3, 1)]
    assert moves[0] == moves[3]
    assert len(set(moves)) > 1


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("uci", "unknown command 'uci'"),
        ("\x1b[2J 哥尼斯堡", r"'\x1b[2J'"),
        ("x" * 200_000, "at most 65536 bytes"),
        ("query", "the queries are"),
        ("setoption", "the form is"),
        ("setoption name Ponder value true", "no option 'Ponder'"),
        ("setoption name Threads value 0", "Threads is from 1 to 64"),
        ("setoption name Memory value ²", "Hash is from"),
        ("setoption name Level value best", "unknown level"),
        ("setoption name Rules value chess", "unknown rule set"),
    ],
    ids=lambda text: ascii(text[:30]),
)
def test_a_faulty_line_is_reported_and_changes_nothing(ugi, line, cause):
    report, _ = ugi.ask("position startpos moves DE", line, "isready", until="readyok")
    assert report.startswith("info string error: ")
    assert cause in report
    assert ugi.query("p1turn") == "false"


@pytest.mark.parametrize(
    ("position", "cause", "result"),
    [
        ("", "the form is", "none"),
        ("fen DG/3/-/-", "the side to move", "none"),
        ("startpos moves" + " DE" * 30_000, "at most 65536 bytes", "none"),
        ("startpos moves DE DE", "Cylinder stands on G", "p1win"),
        ("startpos moves 0000", "0000", "p2win"),
        (f"startpos moves {' '.join(REPETITION)} DE", "over", "draw"),
    ],
    ids=lambda text: text[:30],
)
def test_a_refused_position_ends_the_game_and_an_illegal_move_loses_it(
    ugi, position, cause, result
):
    report, _ = ugi.ask(f"position {position}", "isready", until="readyok")
    assert report.startswith("info string error: ") and cause in report
    assert (ugi.query("gameover"), ugi.query("result"), ugi.move("go")) == ("true", result, "0000")
    assert ugi.move("position fen DE/1/DE/-", "go") == "DE"


@pytest.mark.parametrize("ending", [b"go\r\n", b"go infinite\n", b"go infinite\nquit\ngo\n"])
def test_every_go_is_answered_before_it_exits(ending):
    script = b"\xef\xbb\xbfugi\r\n\xff\xfe\n\nposition fen DE/1/DE/-\n" + ending
    done = run("ugi", "--level", "easy", stdin=script)
    assert (done.returncode, done.stdout.count("bestmove")) == (0, 1)
    assert "ugiok" in done.stdout
    assert done.stdout.endswith("bestmove DE\n")


@pytest.mark.parametrize(
    ("words", "seconds"),
    [
        ("movetime 1000", 0.97),
        ("movetime 30", 0.024),
        ("p2time 800", 0.08),
        ("p2time 50 p2inc 50", 0),
        ("p1time 1 p2time 8000 p1inc 0 p2inc 100", 1.07),
        ("p1time 9000 p2time 100 p1inc 5000 p2inc 5000", 0.02),
        ("p2time 8000 movestogo 1", 3.97),
        ("nodes 100000 movetime 9000", 8.97),
        ("depth 4", None),
    ],
)
def test_the_time_for_a_move(words, seconds):
    assert Allowance.parse(words.split(), Player.CYLINDER, overhead_ms=30).seconds == seconds
