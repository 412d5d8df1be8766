import pytest

from konigsberg.records.format import LIMITS
from tests.support import ROOT

SAMPLES = ROOT / "tests/vectors/records/saved"


def read(client, data, **params):
    return client.post("/api/v1/records/read", content=data, params=params)


def write(client, *games):
    return client.post("/api/v1/records/write", json={"games": games})


def test_a_file_goes_out_as_it_came_in(client):
    (game,) = read(client, (SAMPLES / "comments-variation.kgn").read_bytes()).json()["games"]
    first = game["plies"][0]
    assert (first["mark"], first["comment"]) == ("!", "a long walk")
    assert [ply["move"] for ply in first["variations"][0]] == ["DE", "GF"]
    assert (game["position"], game["result"], game["reason"]) == ("DG/1/-/-", "1-0", "capture")
    (again,) = read(client, write(client, game).content).json()["games"]
    assert again == game | {"tags": game["tags"] | {"Termination": "capture"}}


def test_a_guessed_encoding_can_be_overruled(client):
    data = (SAMPLES / "big5.kgn").read_bytes()
    guessed, told = read(client, data).json(), read(client, data, encoding="gb18030").json()
    assert (guessed["encoding"], guessed["warnings"][0]["code"]) == ("big5", "encoding-guessed")
    assert guessed["games"][0]["tags"]["First"] == "立方" != told["games"][0]["tags"]["First"]
    assert told["warnings"] == []


def test_a_refusal_gives_its_place(client):
    response = read(client, "DE *\nDE GFEA\nEA")
    assert (response.status_code, response.json()["error"]) == (400, "against-arrow")
    assert response.json()["details"].items() >= {"game": 2, "line": 3, "move": "EA"}.items()


def test_a_resignation_is_written(client):
    text = write(client, {"plies": [{"move": "DE"}], "result": "0-1", "reason": "resignation"}).text
    assert '[Termination "resignation"]' in text and text.endswith("1. DE 0-1\n")


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ({"plies": [{"move": "DX"}]}, "malformed"),
        ({"plies": [{"move": "DE", "variations": [[{"move": "DF"}]]}]}, "not-adjacent"),
        ({"result": "1-0"}, "result"),
        ({"reason": "time"}, "result"),
        ({"result": "1-0", "reason": "capture"}, "result"),
        ({"position": "nowhere"}, "invalid-position"),
        ({"plies": "DE"}, "invalid-request"),
    ],
)
def test_what_cannot_be_written_is_refused(client, game, code):
    response = write(client, game)
    assert response.is_client_error and response.json()["error"] == code


def test_the_deepest_record_and_a_large_file_pass_both_ways(client):
    deep = "DE" + " (DA" * LIMITS["nesting"] + ")" * LIMITS["nesting"] + f" {{{'x' * 200_000}}}"
    games = read(client, deep).json()["games"]
    assert write(client, *games).text.count("(") == LIMITS["nesting"]
    assert read(client, " " * (2**20 + 1)).status_code == 413


def test_json_sent_as_a_form_is_told_which_header_it_lacks(client):
    headers = {"content-type": "application/x-www-form-urlencoded"}
    answer = client.post("/api/v1/records/write", content='{"games": [{}]}', headers=headers)
    assert answer.status_code == 422
    assert "Content-Type: application/json" in answer.json()["message"]
