"""Every command and route that takes rules, under each variant: a right answer, or a clear refusal.

The lab and online games have tests of their own.
"""

import io
import json
import pkgutil
import sys
from typing import NamedTuple

import pytest
from fastapi.testclient import TestClient

from konigsberg import Game, Position, cli
from konigsberg.cli.declare import Group, find, parameters
from konigsberg.cli.main import main
from konigsberg.diagrams import svg
from konigsberg.diagrams.scene import last_played
from konigsberg.records import Record, load, read, write
from konigsberg.server import Settings, create_app
from tests.support import vectors

REFUSED = "unsupported-rules"


class Case(NamedTuple):
    game: Game  # Of one move, from a position that is quick to solve.
    value: str | None  # At its start.


def case_of(options):
    rules = f"2025-01,{options}"
    if options in ("players=3", "turns=together"):
        start, value = Position(rules=f"{rules},steps=2"), None
    else:
        rows = (row for row in vectors("teams-values") if str(row[0].rules) == rules)
        quiet = (row for row in rows if row[1] == "win" and not row[0].can_capture())
        start, value = max(quiet, key=lambda row: (len(row[0].bridges), -row[0].pawns.count("-")))
    move = next(move for move in start.legal_moves() if not Game(start, [move]).outcome)
    return Case(Game(start, [move]), value)


@pytest.fixture(
    params=[
        "players=2v1",
        "players=2v2",
        "players=2v1,sudden-death=yes",
        "players=3",
        "turns=together",
    ],
    scope="module",
)
def case(request):
    return case_of(request.param)


@pytest.fixture
def command(case, tmp_path, monkeypatch, capsys):
    """Runs the program in this process, and gives its output, or REFUSED."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("konigsberg.cli.terminal.saving.user_data_path", lambda *_, **__: tmp_path)
    (tmp_path / "game.kgn").write_text(write(Record.from_game(case.game)))

    def run(words, typed=""):
        given = [str(case.game.start) if word == "HERE" else word for word in words.split()]
        rules = [] if given[0] == "verify" else ["--rules", str(case.game.rules)]
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["konigsberg", *given, *rules])
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
            for name in ("stdout", "stderr"):  # The program wraps them.
                patch.setattr(sys, name, getattr(sys, name))
            try:
                main()
            except SystemExit:
                assert f"[{REFUSED}]" in capsys.readouterr().err
                return REFUSED
        output = capsys.readouterr().out
        return [*map(json.loads, output.splitlines())] if "--json" in given else output

    return run


def test_no_command_is_left_out():
    actions = {each.name: find(each.name) for each in pkgutil.iter_modules(cli.__path__)}
    for name, group in [*actions.items()]:
        if isinstance(group, Group):
            del actions[name]
            actions |= {f"{name} {part}": action for part, action in group.actions.items()}
    with_rules = {
        name
        for name, action in actions.items()
        if action and "rules" in (each.parameter.name for each in parameters(action))
    }
    assert {name for name in with_rules if not name.startswith("lab ")} == {
        *("moves", "perft", "replay", "diagram", "print", "play", "match", "solve", "review"),
        *("prove", "ugi", "book", "dataset", "puzzles list", "puzzles mine"),
    }


def test_commands_that_need_only_the_rules(case, command, tmp_path):
    game, start = case.game, case.game.start
    assert command("moves HERE --json")[0]["moves"] == start.legal_moves()
    assert start.mover.label in command("moves HERE")
    assert command("perft 1 HERE --json")[0]["count"] == len(start.legal_moves())
    (replayed,) = command("replay game.kgn --json")
    assert (replayed["moves"], replayed["position"]) == ([*game.moves], str(game.position))
    assert replayed.get("bars") == ([*game.position.bars] if game.rules.together else None)
    assert game.moves[0] in command("replay game.kgn")
    for output in ("game.svg", "game.gif", "game.html"):
        command(f"diagram game.kgn --width 100 -o {output}")
    assert (tmp_path / "game.svg").read_text() == svg(game.position, width=100, **last_played(game))
    assert game.moves[0] in (tmp_path / "game.html").read_text("utf-8")
    command("print -o set.pdf")
    assert (tmp_path / "set.pdf").read_bytes().startswith(b"%PDF")


def test_commands_that_play(case, command, tmp_path):
    seats = ["first", "second", "third", "fourth"][: len(case.game.start.pawns)]
    command(f"play HERE --save played.kgn --seed 1 {' '.join(f'--{seat} 1' for seat in seats)}")
    (record,) = load(tmp_path / "played.kgn")
    assert record.game().outcome
    assert [record.tags[seat.title()] for seat in seats] == ["1"] * len(seats)
    *games, score = command("match 1 random -n 3 --seed 1 --position HERE -o match.kgn --json")
    records = load(tmp_path / "match.kgn")
    assert [each["result"] for each in games] == [each.game().result for each in records]
    sides = len(case.game.rules.lineup.sides)
    points = [each.game().outcome.scores[at % sides] for at, each in enumerate(records)]
    assert score["score"] == pytest.approx(sum(points) / 3)
    assert [each[seats[at % sides]] for at, each in enumerate(games)] == ["1"] * 3


def test_commands_that_need_a_value(case, command, tmp_path):
    start = case.game.start
    solved, reviewed = command("solve HERE --moves --json"), command("review game.kgn --json")
    proved = command(f"prove HERE --player {start.turn:d} -o proof.txt")
    spoken = command("ugi", f"position fen {start}\nquery p1turn\ngo depth 2\n")
    if not case.value:
        assert [solved, reviewed, proved, spoken] == [REFUSED] * 4
        header = f"konigsberg-proof 1\nrules {start.rules}\nposition {start}\nplayer 1\nclaim win\n"
        (tmp_path / "proof.txt").write_text(header)
        assert command("verify proof.txt") == REFUSED
        return
    assert solved[0]["value"] == reviewed[0]["moves"][0]["before"] == case.value
    assert reviewed[0]["moves"][0]["after"] == solved[0]["moves"][case.game.moves[0]]
    assert start.rules.lineup.label(start.turn) in command("solve HERE")
    assert "Mistakes: Cube and Pyramid" in command("review game.kgn")
    assert command("verify proof.txt --json")[0]["claim"] == case.value
    assert f"response {str(start.turn == 1).lower()}" in spoken
    assert spoken.split()[-1] in start.legal_moves()


def test_commands_that_are_for_two_pawns(command):
    assert command("dataset --count 1 -o data.npz") == REFUSED
    assert command("book -o book.txt.gz") == REFUSED
    assert command("puzzles mine -o puzzles.tsv") == REFUSED
    assert command("puzzles list --json") == []


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    app = create_app(Settings(data=tmp_path_factory.mktemp("data")))
    with TestClient(app, base_url="http://localhost") as client:
        yield client


def test_every_route(case, client):
    game, start, asked = case.game, case.game.start, set()

    def get(route, moves="", **more):
        asked.add(route)
        query = {"rules": str(game.rules), "position": str(start), "moves": moves}
        answer = client.get(f"/api/v1/{route}", params=query | more)
        if answer.status_code != 200:
            assert (answer.status_code, answer.json()["error"]) == (400, REFUSED)
            return REFUSED
        if route.endswith("stream"):
            *lines, last = map(json.loads, answer.text.splitlines())
            assert last == {"done": True}
            return lines
        return answer.content if "diagram" in route else answer.json()

    state = get("state", game.moves[0])
    assert (state["position"], state["legal"]) == (str(game.position), game.legal_moves())
    assert (state["mover"], state["bars"]) == (game.position.mover, [*game.position.bars])
    assert get("choose", level="2")["move"] in start.legal_moves()
    assert get("diagram.svg", game.moves[0]).decode() == svg(game.position, **last_played(game))
    assert get("diagram.png", width=100).startswith(b"\x89PNG")
    assert get("diagram.gif", game.moves[0], width=100).startswith(b"GIF")
    assert get("puzzles")["puzzles"] == []

    as_json = client.post("/api/v1/records/read", content=write(Record.from_game(game))).json()
    assert read(client.post("/api/v1/records/write", json=as_json).text)[0].moves == [*game.moves]

    valued = [get(route) for route in ("value", "solve", "solve/stream", "analysis/line")]
    valued += get("analysis/stream", seconds=0), get("review/stream", game.moves[0])
    if case.value:
        value, solved, stream, line, findings, (reviewed,) = valued
        assert value["value"] == solved["value"] == reviewed["before"] == case.value
        for lines in (stream, findings):
            assert {each["move"]: each["value"] for each in lines} == solved["moves"]
        assert Game(start, line["line"]).outcome.winner == start.turn
    else:
        assert valued == [REFUSED] * len(valued)

    paths = client.app.openapi()["paths"].items()
    assert asked == {
        path.removeprefix("/api/v1/")
        for path, methods in paths
        if any(each["name"] == "rules" for each in methods.get("get", {}).get("parameters", ()))
    }
