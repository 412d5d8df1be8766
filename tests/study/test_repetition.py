"""Advice in a game is exact for that game, and says where the bare position differs."""

import runpy

from konigsberg import Game, Player
from konigsberg.study.analysis import analyse, best_move, winning_line
from konigsberg.study.review import review
from tests.support import ROOT

# DA wins the position, but IH then stands for the third time.
SPOILT = ("CA/1/AD,AE,BF,CF,DE,EH,FE,GC,GF,HI,JF,JI/AB,BC,EB,IE", "CFEH AD HI DA IH AD HI")
# The position is lost, but DA draws at once.
SAVED = ("AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE", "IF AD FI DA IF AD FI")
TOOL = runpy.run_path(str(ROOT / "tools" / "study_cases.py"))


def findings(engine, subject):
    return {each.move: each for each in analyse(engine, subject)}


def last_reviewed(engine, start, moves, move):
    return list(review(engine, Game(start, f"{moves} {move}")))[-1]


def test_a_win_that_allows_a_repetition_is_a_draw(engine):
    game = Game(*SPOILT)
    found = findings(engine, game)
    assert (found["DA"].value, found["DA"].without_history) == ("draw", "win")
    assert (found["DEBFIH"].value, found["DEBFIH"].without_history) == ("win", None)
    assert findings(engine, game.position)["DA"].value == "win"
    assert found[best_move(engine, game)].value == "win"
    for move in winning_line(engine, game):
        game.play(move)
    assert game.outcome.winner is Player.CYLINDER


def test_allowing_a_repetition_throws_the_win_away(engine):
    each = last_reviewed(engine, *SPOILT, "DA")
    assert (each.before, each.after) == ("win", "win")
    assert (each.game_before, each.game_after, each.threw_away) == ("win", "draw", "win")
    assert findings(engine, Game(*SPOILT))[each.best].value == "win"


def test_a_repetition_saves_a_lost_position(engine):
    game = Game(*SAVED)
    found = findings(engine, game)["DA"]
    assert (found.value, found.repeats, found.without_history) == ("draw", True, "loss")
    assert (best_move(engine, game), winning_line(engine, game)) == ("DA", [])
    assert last_reviewed(engine, *SAVED, "DA").threw_away is None


def test_missing_the_repetition_throws_the_draw_away(engine):
    miss = next(move for move in Game(*SAVED).legal_moves() if move != "DA")
    each = last_reviewed(engine, *SAVED, miss)
    assert (each.before, each.after, each.threw_away, each.best) == ("loss", "loss", "draw", "DA")


def test_a_better_move_keeps_the_value_of_the_game_and_of_the_position(engine):
    differing = 0
    for game in TOOL["games"]():
        for ply, each in enumerate(review(engine, game)):
            better = Game(game.start, [*game.moves[:ply], each.best])
            (*_, instead) = review(engine, better)
            assert (instead.after, instead.game_after) == (each.before, each.game_before)
            differing += each.before is not each.game_before
    assert differing


def test_the_cases_that_the_page_is_held_to_are_up_to_date(engine):
    assert TOOL["text"](engine) == TOOL["CASES"].read_text(encoding="utf-8")
