"""Records of teams, three players and simultaneous moves."""

import random
import shutil

import pytest

from konigsberg import Game, Outcome, Player, Position, Reason
from konigsberg.records import Ply, Record, RecordError, read, write
from konigsberg.records.format import MARKS, SEAT_TAGS
from tests.records.test_twin import differences
from tests.variant_games import random_move, variant_game

SEEDS = range(75)


def annotated(seed):
    """Now and then it starts in the middle of the game."""
    rng, game = random.Random(seed), variant_game(seed)
    record = Record.from_game(game, dict(zip(SEAT_TAGS, ["Ann", "小明", "Ed", ""], strict=True)))
    for ply, before in zip(record.plies, game.positions, strict=False):
        if rng.random() < 0.2:
            ply.mark, ply.comment, ply.intro = rng.choice(MARKS), "DE+GF", rng.choice(["", "1-0-0"])
        if rng.random() < 0.2:
            other = "resign:3" if len(before.sides_in) > 2 else random_move(rng, before)
            ply.variations.append([Ply(other)])
    cut = rng.randrange(len(game.moves) + 1)
    if seed % 3 == 0 and not (game.positions[cut].bars or game.outcome):
        record.start, record.plies = game.positions[cut], record.plies[cut:]
    return record


@pytest.mark.parametrize("heading", ["", "Not the strict form\n"])
def test_writing_then_reading_loses_nothing(heading):
    originals = list(map(annotated, SEEDS))
    text = write(originals)
    reading = read(heading + text)
    assert len(reading.warnings) == bool(heading)
    assert write(reading) == text
    for original, again in zip(originals, reading, strict=True):
        assert (again.start, again.plies) == (original.start, original.plies)
        assert again.game().outcome == original.game().outcome


def typed(seed):
    """A game with no tags, as a list or as a chat."""
    game, rng = variant_game(seed), random.Random(seed)
    lines = []
    for move, before in zip(game.moves, game.positions, strict=False):
        first = 0 if game.rules.together else before.mover - 1
        for name, walk in zip(["小明", "Bob", "阿華", "Dot"][first:], move.walks, strict=False):
            lines.append(f"{name}：{rng.choice(['', '我走'])}{rng.choice(['', '→']).join(walk)}")
        lines += [] if move.walks else [move]
    return "\n".join([f"規則：{game.rules}", *(lines if seed % 2 else game.moves), game.result])


def test_typed_games_are_the_same_games():
    for seed in SEEDS:
        game, (record,) = variant_game(seed), read(typed(seed))
        assert (record.rules, tuple(record.moves)) == (game.rules, game.moves), seed
        assert record.game().result == game.result


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
def test_the_twins_agree():
    written = [write(annotated(seed)) for seed in SEEDS[:50]]
    loose = [f"Title\n{text}" for text in written]
    spoilt = [text.replace(" 2. ", " AB 2. ") for text in loose]
    assert differences([*written, *loose, *spoilt, *map(typed, SEEDS[:50])]) == []


@pytest.mark.parametrize(
    ("options", "moves", "text"),
    [
        ("players=2v1", "AB GF HI FC BA", "1. AB GF HI FC 2. BA *"),
        ("players=3", "AB GF HI resign:1 FG IH", "1. AB GF HI 2. resign:1 FG IH *"),
        ("players=3", "time:1 GF HI FG", "1. time:1 GF HI 2. FG *"),
        ("turns=together", "DEF+GF DE+GJ", "1. DEF+GF 2. DE+GJ *"),
    ],
)
def test_each_pass_has_a_number(options, moves, text):
    game = Game(Position(rules=f"2025-01,{options}"), moves)
    assert write(Record.from_game(game)).splitlines()[-1] == text


def test_one_of_three_cannot_be_declared_the_winner():
    declared = Outcome(Reason.RESIGNATION, Player.CUBE)
    with pytest.raises(RecordError, match="cannot end in 1-0-0"):
        write(Record(Position(rules="2025-01,players=3"), declared=declared))
