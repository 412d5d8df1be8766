import datetime
import json

import pytest

from konigsberg import Game, Position
from konigsberg.study.puzzles import Kind, puzzles
from tests.study.test_repetition import SAVED
from tests.support import vectors

WON, _ = next(row for row in vectors("plies") if row[1] == "win:5" and len(row[0].bridges) > 12)
AT_WON = {"rules": str(WON.rules), "position": str(WON)}
TRAP = "DABCFGJIEH,GCBFIHED"


def get(client, path, status=200, **params):
    response = client.get(f"/api/v1/{path}", params=params)
    assert response.status_code == status, response.text
    return response.json()


def lines(client, path, **params):
    response = client.get(f"/api/v1/{path}/stream", params=params)
    *found, last = map(json.loads, response.text.splitlines())
    assert last == {"done": True}
    return found


def test_the_analysis_streams_every_move_and_then_distances(client):
    last = {line["move"]: line for line in lines(client, "analysis", seconds=60, **AT_WON)}
    assert sorted(last) == WON.legal_moves()
    assert min(line["plies"] for line in last.values() if line["value"] == "win") == 5


def test_a_finished_game_has_no_findings_and_no_line(client):
    assert lines(client, "analysis", moves=TRAP) == []
    assert get(client, "analysis/line", moves=TRAP) == {"line": []}


def test_the_answers_are_exact_for_the_game(client):
    game = {"position": SAVED[0], "moves": SAVED[1].replace(" ", ",")}
    (draw,) = [line for line in lines(client, "analysis", **game) if line["value"] != "loss"]
    assert (draw["move"], draw["value"], draw["without_history"]) == ("DA", "draw", "loss")
    assert get(client, "analysis/line", **game) == {"line": []}


def test_the_line_wins(client):
    line = get(client, "analysis/line", **AT_WON)["line"]
    assert Game(WON, line).outcome.winner is WON.turn


def test_the_review_streams_a_line_for_each_move(client):
    start = "HI/1/AE,BA,BF,CB,DE,FG,GC,HD,IH,IJ,JF,JG/-"
    first, second = lines(client, "review", position=start, moves="HD,IFCBADE")
    assert (first["before"], first["after"], first["threw_away"]) == ("win", "loss", "win")
    assert (second["best"], second["winner"], second["threw_away"]) == ("IFCBADE", 2, None)


def test_puzzles_are_listed_filtered_and_fetched(client):
    listed = get(client, "puzzles")
    assert (listed["version"], len(listed["puzzles"])) == (1, len(puzzles()))
    chosen = get(client, "puzzles", kind="win-in-2", grade=3)["puzzles"]
    assert {(each["kind"], each["grade"], each["moves"]) for each in chosen} == {("win-in-2", 3, 2)}
    assert get(client, f"puzzles/{chosen[0]['id']}") == chosen[0]


def test_the_daily_puzzle_follows_the_date(client):
    today = get(client, "puzzles/daily")
    assert get(client, "puzzles/daily", date=today["date"]) == today
    next_day = datetime.date.fromisoformat(today["date"]) + datetime.timedelta(1)
    assert get(client, "puzzles/daily", date=str(next_day))["id"] != today["id"]


def test_a_puzzle_is_played_to_its_end(client):
    puzzle, line, verdicts = puzzles(Kind.WIN_IN_3)[0], [], []
    for _ in range(3):
        answer = get(client, f"puzzles/{puzzle.id}/solution", moves=",".join(line))
        line.append(answer["line"][0])
        judged = get(client, f"puzzles/{puzzle.id}/try", moves=",".join(line))
        assert [judged["position"], *judged["positions"]] == answer["positions"][:2]
        line += judged["line"]
        verdicts.append(judged["verdict"])
    assert verdicts == ["continue", "continue", "solved"]


def test_a_wrong_try_is_explained(client):
    puzzle = puzzles(Kind.SAVE)[-1]
    move = next(move for move, after in puzzle.position.successors() if after.can_capture())
    judged = get(client, f"puzzles/{puzzle.id}/try", moves=move)
    assert (judged["verdict"], judged["cause"]) == ("wrong", "allows-capture")
    assert judged["message"] == f"{move} lets the opponent capture with {judged['line'][0]}"
    assert Position.parse(judged["positions"][0]).outcome.reason == "capture"


@pytest.mark.parametrize(
    ("path", "params", "status", "code"),
    [
        ("puzzles/nothing", {}, 404, "no-such-puzzle"),
        ("puzzles", {"kind": "mate"}, 422, "invalid-request"),
        ("puzzles", {"grade": 6}, 422, "invalid-request"),
        ("puzzles/daily", {"date": "2027-02-30"}, 422, "invalid-request"),
        ("puzzles/ID/try", {}, 400, "wrong-turn"),
        ("puzzles/ID/try", {"moves": "XY"}, 400, "malformed"),
        ("puzzles/ID/try", {"moves": "DE," * 500}, 422, "invalid-request"),
        ("puzzles/ID/solution", {"moves": "DE"}, 400, "wrong-turn"),
        ("analysis/stream", {"seconds": "nan"}, 422, "invalid-request"),
        ("analysis/stream", {"seconds": 61}, 422, "invalid-request"),
        ("analysis/line", {"position": "DG"}, 400, "invalid-position"),
        ("review/stream", {"moves": "DE,DE"}, 400, "wrong-start"),
    ],
)
def test_bad_requests_are_refused(client, path, params, status, code):
    assert get(client, path.replace("ID", puzzles()[0].id), status, **params)["error"] == code
