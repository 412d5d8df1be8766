"""The routes state, choose, value and solve."""

import json

import pytest
from hypothesis import given

from konigsberg import Game, Position, Rules
from konigsberg.server.params import MAX_MOVES
from konigsberg.server.state import describe
from tests.support import games, run_json, vectors

REPEATED = "DE,GF,ED,FG,DE,GF,ED,FG,DE,GF"
WON = "AG/1/AB,AD,BC,CF,DH,EB,ED,EI,FB,GF,IJ,JF/EF"


def ask(client, route, **params):
    response = client.get(f"/api/v1/{route}", params=params)
    assert response.status_code == 200, response.text
    return response.json()


def test_the_state_defaults_to_the_start(client):
    state = ask(client, "state")
    assert (state["position"], state["result"], state["reason"]) == ("DG/1/-/-", "*", None)
    assert len(state["legal"]) == 802
    assert state["after"]["DEF"] == "FG/2/ED,FE/-"
    assert state == ask(client, "state", rules="", position="", moves="")


def test_moves_may_come_as_a_list(client):
    assert ask(client, "state", moves=["DE,GF", "ED"])["moves"] == ["DE", "GF", "ED"]


def test_the_state_reads_typed_notation_and_answers_in_plain(client):
    state = ask(client, "state", rules="2025-06, WOOD=9", position="aj/1/-/-", moves="a-e，Ｊ→Ｆ")
    assert (state["rules"], state["start"]) == ("2025-06,wood=9", "AJ/1/-/-")
    assert state["moves"] == ["AE", "JF"]
    assert state["positions"] == ["AJ/1/-/-", "EJ/2/EA/-", "EF/1/EA,FJ/-"]
    assert (state["supply"], state["must_build"]) == ({"wood": 9, "iron": 10}, True)
    assert state["reach"] == {"1": "AE", "2": "FJ"}


@pytest.mark.parametrize(
    ("params", "result", "reason"),
    [
        ({"moves": REPEATED}, "1/2-1/2", "repetition"),
        ({"moves": "DABCFGJIEH,GCBFIHED"}, "0-1", "trapped"),
        ({"position": "DG/1/DE,EF,FG/-", "moves": "DEFG"}, "1-0", "capture"),
        (
            {"position": "DI/1/BC,BF,CF,DA,EA,EF,FI,FJ,GF,HD,HI,IJ/BA,ED,EI,GJ,HE"},
            "1/2-1/2",
            "dead",
        ),
    ],
)
def test_a_finished_game_has_no_move_to_list_or_choose(client, params, result, reason):
    state = ask(client, "state", **params)
    assert (state["legal"], state["result"], state["reason"]) == ([], result, reason)
    refusal = client.get("/api/v1/choose", params=params)
    assert (refusal.status_code, refusal.json()["error"]) == (400, "game-over")


@given(games())
def test_the_risky_moves_are_those_after_which_a_capture_is_listed(game):
    state = describe(game)
    assert state.legal == game.legal_moves()
    for move in state.legal[:: 1 + len(state.legal) // 10]:
        after = game.position.play(move)
        assert state.after[move] == str(after)
        assert (move in state.risky) == bool(after.captures())


def test_moves_are_played_or_refused_as_in_the_vectors(client):
    for position, move, expected in vectors("moves")[::25]:
        if Game(position).outcome:
            continue
        params = {"rules": str(position.rules), "position": str(position), "moves": move}
        answer = client.get("/api/v1/state", params=params).json()
        assert answer.get("position", answer.get("error")) == expected or not move


def test_a_refusal_carries_the_parts_of_its_sentence(client):
    response = client.get("/api/v1/state?moves=DEF,GJ,FIEF")
    assert (response.status_code, response.json()["error"]) == (400, "revisit")
    assert "step 3, E to F" in response.json()["message"]
    details = {"move": "FIEF", "step": 3, "source": "E", "target": "F", "ply": 2}
    assert response.json()["details"] == details


@pytest.mark.parametrize(
    ("address", "status", "code"),
    [
        ("state?rules=1999", 400, "invalid-rules"),
        ("state?position=DG/3/-/-", 400, "invalid-position"),
        ("state?moves=DE,,GF", 400, "malformed"),
        ("state?moves=%00%ff%ed%a0%80", 400, "malformed"),
        ("state?moves=" + "DE," * MAX_MOVES + "DE", 400, "too-many-moves"),
        ("state?moves=" + "D" * 20_000, 414, "too-large"),
        ("choose?level=grandmaster", 422, "invalid-request"),
        ("choose?seed=1.5", 422, "invalid-request"),
        ("choose?seed=" + "9" * 5000, 422, "invalid-request"),
        ("solve?moves=GF", 400, "wrong-start"),
        ("solve/stream?position=x", 400, "invalid-position"),
        ("nothing", 404, "not-found"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_requests_are_refused_in_one_shape(client, address, status, code):
    response = client.get(f"/api/v1/{address}")
    assert (response.status_code, response.json()["error"]) == (status, code)
    assert 0 < len(response.json()["message"]) < 200


def test_a_wrong_method_is_refused_in_the_same_shape(client):
    response = client.post("/api/v1/state")
    assert (response.status_code, response.json()["error"]) == (405, "method-not-allowed")


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect"])
def test_a_seed_repeats_a_choice(client, level):
    one, other = (ask(client, "choose", level=level, seed=7, position=WON) for _ in range(2))
    assert one["move"] == other["move"]
    assert one["move"] in Position.parse(WON).legal_moves()


def test_solve_answers_as_the_command_does(client):
    answer, [printed] = ask(client, "solve", position=WON), run_json("solve", WON, "--moves")
    assert answer.keys() == printed.keys()
    assert answer["moves"] == printed["moves"]
    assert answer["value"] == answer["moves"][answer["best"]] == "win"
    assert ask(client, "value", position=WON) == {"position": WON, "value": "win"}


def test_a_trapped_position_is_solved_with_no_move(client):
    answer = ask(client, "solve", moves="DABCFGJIEH,GCBFIHED")
    assert (answer["value"], answer["best"], answer["moves"]) == ("loss", None, {})


def test_the_stream_gives_each_move_once_and_then_says_it_is_done(client):
    response = client.get("/api/v1/solve/stream", params={"position": WON})
    *lines, last = map(json.loads, response.text.splitlines())
    assert last == {"done": True}
    streamed = sorted((line["move"], line["value"]) for line in lines)
    assert streamed == sorted(ask(client, "solve", position=WON)["moves"].items())


def test_openapi_describes_the_routes_and_their_refusals(client):
    paths = ask(client, "openapi.json")["paths"]
    for route in ("state", "choose", "solve"):
        operation = paths[f"/api/v1/{route}"]["get"]
        assert {"rules", "position", "moves"} <= {each["name"] for each in operation["parameters"]}
        assert operation["responses"].keys() == {"200", "4XX"}


@pytest.mark.parametrize("rules", ["board=4-5-4", "board=3-4-5-4-3,steps=3", "steps=2,through=no"])
def test_the_state_of_a_variant(client, rules):
    start = Position(rules=Rules.parse(f"2025-01,{rules}"))
    state = ask(client, "state", rules=start.rules)
    assert (state["position"], state["legal"]) == (str(start), start.legal_moves())


def test_the_largest_board_is_played_but_neither_listed_nor_solved(client):
    asked = {"rules": "2025-01,board=3-4-5-4-3", "moves": "HMQ"}
    assert Game(
        Position(rules=asked["rules"]), ["HMQ", ask(client, "choose", level=2, **asked)["move"]]
    )
    for route, code in {"state": "too-many-moves", "solve/stream": "board-too-large"}.items():
        refusal = client.get(f"/api/v1/{route}", params=asked)
        assert (refusal.status_code, refusal.json()["error"]) == (400, code)
