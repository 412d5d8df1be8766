"""Advice in a game is exact for that game, where a third visit to a position draws."""

import random

import pytest

from konigsberg import Game, Move, Position
from konigsberg.engine import Engine, Value
from tests.engine.brute_force import minimax, retrograde
from tests.support import vectors

SPOILT_WIN = Game(
    "CA/1/AD,AE,BF,CF,DE,EH,FE,GC,GF,HI,JF,JI/AB,BC,EB,IE", "CFEH AD HI DA IH AD HI DA IH"
)


def strolls(position):
    """Short moves that build nothing, careless ones too."""
    walks = (walk for walk in position.walks() if len(walk) <= 3)
    moves = (walk for walk in walks if position.bridges.issuperset(Move(walk).steps))
    return [(move, end) for move in moves if not (end := position.play(move)).outcome]


def cycles(start):
    """The ways for both sides to walk to and fro."""
    lines = [((), start)]
    for _ in range(4):
        lines = [((*moves, move), end) for moves, at in lines for move, end in strolls(at)]
    return [moves for moves, end in lines if end == start]


def shuffled_games():
    """Late games that were won or lost, in which positions have now stood twice."""
    rng = random.Random(0)
    for start, value in vectors("plies")[::2]:
        if len(start.bridges) >= 14 and value != "draw" and (ways := cycles(start)):
            for plies in (rng.randrange(4, 7), 7):
                game = Game(start, (rng.choice(ways) * 2)[:plies])
                if not game.outcome:
                    yield game


def after(game, move):
    return Game(game.start, [*game.moves, move])


def test_a_win_is_not_thrown_into_a_repetition(engine):
    game = Game(SPOILT_WIN.start, SPOILT_WIN.moves[:7])
    assert engine.value(game.position.play("DA")) is Value.LOSS
    assert engine.solve_moves(game).moves["DA"] is Value.DRAW
    for seed in range(5):
        choice = engine.choose(game, seed=seed)
        assert (choice.value, engine.value(after(game, choice.move))) == (Value.WIN, Value.LOSS)
    assert engine.solve(SPOILT_WIN).value is Value.DRAW


def test_a_lost_position_is_saved_by_repeating_it(engine):
    game = Game("AI/2/AD,BA,BE,CF,CG,EF,EI,FG,FJ,GJ,HI,IF/HD,HE", "IF AD FI DA IF AD FI")
    assert (engine.value(game.position), engine.value(game)) == (Value.LOSS, Value.DRAW)
    choice = engine.choose(game, seed=0)
    assert (choice.move, choice.value) == ("DA", Value.DRAW)


def test_the_book_gives_way_to_the_history():
    engine, game = Engine(), Game(moves="DE GF ED FG DE GF ED FG DE")
    assert engine.solve(game.position).nodes == 0
    assert engine.solve(game).nodes > 0
    assert engine.value(after(game, "GF")) is Value.DRAW


def test_values_distances_and_choices_match_brute_force():
    engine = Engine(1, memory_mb=1)  # One engine, so that its table runs out of contexts.
    changed = played_out = 0
    for game in shuffled_games():
        twice = {position for position in game.positions if game.visits(position) == 2}
        table = retrograde(game.position, 120, twice)
        if table is None:
            continue
        plies = table[game.position]
        value = Value.DRAW if plies is None else Value.WIN if plies % 2 else Value.LOSS
        distance = engine.distance(game)
        assert (distance.value, distance.plies) == (value, plies), game
        for move in (engine.choose(game, seed=0).move, engine.solve(game).best):
            assert engine.value(after(game, move)).opposite is value, game
        for move, worth in engine.move_values(game):
            assert engine.value(after(game, move)).opposite is worth, (game, move)
        if value is not engine.value(game.position):
            changed += 1
            if (score := minimax(game, 300)) is not None:
                played_out += 1
                assert score == value.score, game
    assert changed >= played_out > 5


def test_any_number_of_rule_sets_are_kept_apart():
    engine, text = Engine(1, memory_mb=1), "AC/2/AE,BA,CB,CG,DH,ED,EF,FG,FI,GJ,HE,IH,JI/-"
    names = ("2025-01", "2025-06", "2023")
    sets = [f"{n},wood={w},steps={s}" for s in range(2, 10) for n in names for w in range(13, 20)]
    positions = [Position.parse(text, rules) for rules in sets]
    assert len(positions) > 128
    expected = [Engine(1, memory_mb=1).value(position) for position in positions]
    assert len(set(expected)) > 1
    assert [engine.value(position) for position in positions * 2] == expected * 2


@pytest.mark.parametrize("ending", ["resign", "lose_on_time"])
def test_a_declared_ending_leaves_the_value_of_the_board(engine, ending):
    game = Game("JI/2/AB,CB,CF,DA,EA,ED,EF,EH,HD,IF,JG,JI/CG,EB,EI,GF")
    getattr(game, ending)(game.position.turn)
    assert engine.value(game) is Value.WIN


@pytest.mark.parametrize(
    "method", ["value", "solve", "solve_moves", "distance", "wins", "safe_moves", "choose"]
)
def test_text_in_place_of_a_position_or_a_game_is_named(engine, method):
    with pytest.raises(TypeError, match="Game, not str"):
        getattr(engine, method)("DG/1/-/-")
