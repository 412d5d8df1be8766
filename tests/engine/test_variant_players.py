"""The players for three, for teams on large boards and for simultaneous play."""

import random
from collections import Counter

import pytest

from benchmarks.variant_players import play
from konigsberg import Game, KonigsbergError, Position
from konigsberg.engine import Engine, Stop
from konigsberg.engine.players.matrix import WHOLE, equilibrium
from konigsberg.engine.players.mixing import mix, mixed_pick
from konigsberg.engine.players.payoffs import WIN, Payoffs
from konigsberg.engine.players.three import as_duel
from tests.support import vectors
from tools.twin_cases import self_play

THREE, TOGETHER = "2025-01,players=3", "2025-01,turns=together"
engine = Engine(threads=1, memory_mb=16)


def test_a_seed_gives_the_case_files_game():
    for *arguments, expected in vectors("self-play"):
        assert self_play(*arguments) == expected, "run python tools/twin_cases.py"


def test_no_answer_gains_against_an_equilibrium():
    assert equilibrium([[0, -1, 1], [1, 0, -1], [-1, 1, 0]]) == ([3333] * 3,) * 2
    rng = random.Random(1)
    for _ in range(200):
        height, width = rng.randint(1, 12), rng.randint(1, 12)
        matrix = [
            [rng.choice((-1000, 0, 0, 35, 1000)) for _ in range(width)] for _ in range(height)
        ]
        rows, columns = equilibrium(matrix)
        least = min(mean(line, rows) for line in zip(*matrix, strict=True))
        assert max(mean(line, columns) for line in matrix) - least < 2
        assert min(rows + columns) >= 0 and abs(sum(rows) - WHOLE) <= height


def mean(payoffs, weights):
    return sum(p * w for p, w in zip(payoffs, weights, strict=True)) / sum(weights)


@pytest.mark.parametrize("options", ["", ",wood=3", ",through=no", ",board=3-2-3,wood=5,steps=3"])
def test_the_payoffs_wins_and_losses_are_the_rules(options):
    rng, seen = random.Random(options), Counter()
    for _ in range(10):
        game = Game(Position(rules=TOGETHER + options))
        while not game.outcome and not game.position.can_capture():
            picks = [game.position.view(side).legal_moves() for side in (1, 2)]
            payoffs, row = Payoffs(game, 1, *picks), rng.randrange(len(picks[0]))
            for other, payoff in list(zip(picks[1], payoffs.row(row), strict=True))[::7]:
                after = game.position.after(f"{picks[0][row]}+{other}")
                if outcome := after.outcome:
                    truth = (outcome.winner == 1) - (outcome.winner == 2)
                else:
                    truth = after.view(1).can_capture() - after.view(2).can_capture()
                assert int(payoff / WIN) == truth, (game, picks[0][row], other)
                seen[truth] += 1
            game.play(f"{picks[0][row]}+{rng.choice(picks[1])}")
    assert len(seen) == 3


def test_picks_follow_the_mix_and_the_two_sides_draw_apart():
    game = Game(Position(rules="2025-01,board=2-3-2,steps=2,turns=together"))
    first, second = (mix(game, side, 12, 0) for side in (1, 2))
    assert len(first) > 1 and first == mix(game, 1, 12, 1)
    rounds = Counter(tuple(mixed_pick(game, s, 12, seed) for s in (1, 2)) for seed in range(400))
    for one in first:
        for other in second:
            share = first[one] / sum(first.values()) * second[other] / sum(second.values())
            assert rounds.pop((one, other), 0) / 400 == pytest.approx(share, abs=0.06)
    assert not rounds


def test_a_pick_needs_its_side_and_has_no_value():
    game = Game(Position(rules=TOGETHER))
    for side in (None, 3):
        with pytest.raises(KonigsbergError, match="which side"):
            engine.choose(game, 1, side=side)
    assert engine.choose(game, 5, side=2).value is None


@pytest.mark.parametrize("rules", [THREE, TOGETHER, "2025-01,board=3-4-5-4-3,players=2v2"])
def test_a_stopped_player_still_moves(rules):
    game = Game(Position(rules=rules))
    game.position.view(1).play(engine.choose(game, 12, 0, Stop(seconds=0), side=1).move)


@pytest.mark.parametrize("moves", ["ADHIJGC GJIH", "ABCFE GJI resign:1"])
def test_once_one_of_three_is_out_the_value_is_exact(moves):
    game = Game(Position(rules=THREE + ",wood=5" * ("resign" in moves)), moves)
    choice = engine.choose(game, "perfect", 0)
    assert choice.value == engine.value(as_duel(game.position))
    game.play(choice.move)
    assert engine.choose(Game(Position(rules=THREE)), 3, 0).value is None


@pytest.mark.parametrize("line", ["ADHEFJGCB GJFEH", "ABEDHIFCGJ GCFJIEHD"])
def test_the_top_levels_put_nobody_out_if_that_leaves_them_lost(line):
    game = Game(Position(rules=THREE), line)
    assert engine.wins(as_duel(game.position))
    game.undo()
    for seed in range(2):
        after = game.position.play(engine.choose(game, 11, seed).move)
        assert len(after.sides_in) == 3 or not engine.wins(as_duel(after))


def test_a_lone_pawn_does_not_capture_into_a_capture():
    position = Position.parse("BCF/2/CB,FB/-", "2025-01,board=5-4-5,players=2v1")
    assert position.captures() == ["CB"] and position.play("CB").captures() == ["FB"]
    assert not position.play(engine.choose(Game(position), 8, 0).move).can_capture()


@pytest.mark.parametrize(("match", "rung"), [("three", 9), ("random", 9)])
def test_it_beats_random_players(match, rung):
    assert sum(play(match, rung, seed)[0] for seed in range(12)) >= 9
