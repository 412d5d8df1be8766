from konigsberg.records import load
from tests.study.test_repetition import SPOILT
from tests.support import run, run_json

GAME = """[Position "HI/1/AE,BA,BF,CB,DE,FG,GC,HD,IH,IJ,JF,JG/-"]

1. HD {my idea} IJGCFEBA 2. DAEBFGJI AB 3. IJFB 1-0
"""


def test_json_has_a_line_for_each_game():
    game, empty = run_json("review", "-", stdin=f'{GAME}\n[First "Ann"]\n\n*\n')
    found = [(each["move"], each["before"], each["after"]) for each in game["moves"]]
    assert found == [
        ("HD", "win", "loss"),
        ("IJGCFEBA", "win", "loss"),
        ("DAEBFGJI", "win", "win"),
        ("AB", "loss", "loss"),
        ("IJFB", "win", "win"),
    ]
    assert game["moves"][0]["best"] == "HDEIFCBA"
    assert empty == {"moves": []}


def test_people_get_a_graph_and_the_mistakes_and_can_save_them(tmp_path):
    path = tmp_path / "game.kgn"
    path.write_text(GAME)
    for _ in range(2):  # The second review must not add the better move again.
        shown = run("review", path, "-o", path).stdout.splitlines()
    ply = load(path)[0].plies[0]
    assert (ply.mark, ply.comment) == ("?", "my idea")
    assert [line[0].move for line in ply.variations] == ["HDEIFCBA"]
    assert shown[:3] + shown[-2:] == [
        "Game 1 (2025-01): Cube wins by capture",
        "                   Cube <-----> Cylinder",
        "1.      HD?                |  *   threw away a win and loses; better is HDEIFCBA",
        "3.      IJFB            *  |",
        "Mistakes: Cube 1, Cylinder 1",
    ]


def test_a_repetition_is_told_apart_from_the_value_of_the_position():
    start, moves = SPOILT
    shown = run("review", "-", stdin=f'[Position "{start}"]\n{moves} DA IH').stdout.splitlines()
    assert "threw away a win and allows a draw by repetition; better is D" in shown[-3]
    assert shown[-2].endswith("a draw by repetition, though the position alone is a loss")


def test_an_illegal_game_is_refused_with_its_place():
    done = run("review", "-", stdin="1. DE GF\n2. FE")
    assert done.returncode == 1
    assert "game 1, line 2" in done.stderr


def test_a_file_is_totalled_by_player():
    games = f'[First "Ann"]\n[Second "Bo"]\n{GAME}\n[Second "Ann"]\n{GAME}'
    totals = run_json("review", "-", "--totals", stdin=games)
    assert [list(each.values()) for each in totals] == [
        ["Ann", 2, 5, 4, 2, 0, 0.5],
        ["Bo", 1, 2, 1, 1, 0, 0],
        ["Cube", 1, 3, 3, 1, 0, 1 - 1 / 3],
    ]
    assert run("review", "-", stdin=games).stdout.splitlines()[-4:-2] == [
        "Games  Moves  Tested  Wins thrown  Draws thrown    Kept  Player",
        "    2      5       4            2             0   50.0%  Ann",
    ]


def test_a_game_on_too_large_a_board_hides_no_other():
    large = '[Rules "2025-01,board=3-4-5-4-3"]\n\n1. HI *\n\n'
    done = run("review", "-", "--json", stdin=f'{large}[Rules "2025-01"]\n\n1. DA *\n')
    assert (done.returncode, len(done.stdout.splitlines())) == (1, 1)
    assert "game 1" in done.stderr and "[board-too-large]" in done.stderr
