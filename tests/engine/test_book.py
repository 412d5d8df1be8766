import gzip
import random
from collections import Counter

import pytest

from konigsberg import Game, Position, Rules
from konigsberg.engine import Engine, Level, Value
from konigsberg.engine.book import BRIDGES, SHIPPED, Book, pack, read
from konigsberg.engine.book_builder import book_positions
from konigsberg.game.symmetry import mirror
from konigsberg.study.analysis import analyse
from tests.support import run

BOOK = Book(SHIPPED)
VOLUMES = sorted(SHIPPED.iterdir())
every_volume = pytest.mark.parametrize("path", VOLUMES, ids=lambda path: path.name)


@every_volume
def test_a_volume_holds_what_its_command_would_solve(path):
    rules, entries = read(path)
    wanted = book_positions(Rules.parse(rules), BRIDGES, "further" in path.name)
    assert sorted(entries) == sorted(wanted)
    for text, with_distances in wanted.items():
        assert (
            set(entries[text]) & {"w", "l"} == set() if with_distances else entries[text].islower()
        )


def test_the_first_moves_come_from_the_book():
    solution = Engine().solve_moves(Position())
    assert Counter(solution.moves.values()) == {Value.DRAW: 103, Value.LOSS: 699}
    assert solution.nodes == 0


@pytest.mark.parametrize("rules", sorted({read(path).rules for path in VOLUMES}))
def test_every_first_move_has_its_distance_with_no_search(rules):
    findings = list(analyse(Engine(), Position(rules=rules), seconds=0))
    assert len(findings) == 802
    assert all(bool(each.plies) == (each.value is not Value.DRAW) for each in findings)


@every_volume
def test_a_sample_solves_afresh_to_the_same_values_and_distances(engine, path):
    rng, (rules, entries) = random.Random(1), read(path)
    with_distances = [text for text in sorted(entries) if not entries[text].islower()]
    for text in rng.sample(sorted(entries), 5) + rng.sample(with_distances, 3):
        position = mirror(Position.parse(text, rules), rng.choice(Rules().board.symmetries))
        other_colours = Position(position.cylinder, position.cube, 2, position.wood, rules=rules)
        verdicts = BOOK.verdicts(other_colours)
        assert sorted(verdicts) == position.legal_moves()
        for value in Value:
            moves = [move for move in sorted(verdicts) if verdicts[move].value is value]
            for move in rng.sample(moves, min(1, len(moves))):
                after, plies = other_colours.play(move), verdicts[move].plies
                assert engine.value(after).opposite is value, (position, move)
                assert not plies or engine.distance(after).plies == plies - 1, (position, move)


def test_the_start_agrees_with_the_entries_of_its_moves():
    engine = Engine()
    for move, (value, plies) in list(BOOK.verdicts(Position()).items())[::7]:
        after = Position().play(move)
        if BOOK.entry(after):
            distance = engine.distance(after)
            assert (distance.value, distance.plies) == (value.opposite, plies and plies - 1)
            assert distance.nodes == 0
            assert not plies or BOOK.verdicts(after)[distance.best].plies == plies - 1


def test_distances_that_the_kernel_is_taught_change_no_choice(engine):
    for move in ("DEF", "DEFB", "DABE"):
        game = Game(None, [move])
        assert (
            Engine().choose(game, Level.PERFECT, 1).move == engine.choose(game, "perfect", 1).move
        )


@pytest.mark.parametrize("rules", ["2023", "2025-01,wood=11", "2025-01,early-capture=yes"])
@pytest.mark.parametrize("path", [SHIPPED, VOLUMES[-1]], ids=["shipped", "one volume"])
def test_other_rules_never_read_it(path, rules):
    assert Book(path).verdicts(Position(rules=rules)) == {}


LIE = pack({"CG/1/-/-": "w"})


@pytest.mark.parametrize(
    "content",
    [
        b"",
        LIE[:-9],
        gzip.compress(gzip.decompress(LIE).replace(b" w\n", b" l\n")),
        gzip.compress(gzip.decompress(LIE).replace(b"book 2", b"book 3")),
    ],
    ids=["empty", "cut off", "altered", "newer"],
)
def test_a_damaged_book_is_reported_and_left_unused(tmp_path, caplog, content):
    (tmp_path / "book.gz").write_bytes(content)
    position = Position.parse("AC/2/AE,CG,ED,EF,FG,FI,GJ,HE,IH,JI/-")
    assert Engine(book=tmp_path / "book.gz").value(position) is Value.WIN
    assert "is damaged, and is left unused" in caplog.text
    assert read(tmp_path / "book.gz").entries == {}


def test_the_command_rebuilds_entries_and_resumes(tmp_path):
    command = ("book", "-o", tmp_path / "book.gz", "--bridges", 0, "--store", tmp_path / "store")
    assert run(*command).returncode == 0
    assert read(tmp_path / "book.gz").entries == {"DG/1/-/-": BOOK.entry(Position())[1]}
    assert "1 from an earlier run" in run(*command).stderr
