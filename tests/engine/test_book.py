import gzip
import random
from collections import Counter

import pytest

from konigsberg import Position
from konigsberg.engine import Engine, Value
from konigsberg.engine.book import SHIPPED, Book, pack
from konigsberg.engine.book_builder import BRIDGES, book_positions
from konigsberg.game.symmetry import mirror
from tests.support import run

BOOK = Book(SHIPPED)


def test_the_book_holds_what_its_command_would_solve():
    assert sorted(BOOK.entries) == sorted(book_positions(BRIDGES))
    assert SHIPPED.stat().st_size < 10_000_000


def test_the_first_moves_come_from_the_book():
    solution = Engine().solve_moves(Position())
    assert Counter(solution.moves.values()) == {Value.DRAW: 103, Value.LOSS: 699}
    assert solution.nodes == 0


def test_a_sample_solves_afresh_to_the_same_values(engine):
    rng = random.Random(1)
    for text in rng.sample(sorted(BOOK.entries), 12):
        position = mirror(Position.parse(text), rng.choice(Position().rules.board.symmetries))
        other_colours = Position(position.cylinder, position.cube, 2, position.wood)
        values = BOOK.move_values(other_colours)
        assert sorted(values) == position.legal_moves()
        for value in set(values.values()):
            move = rng.choice([move for move in sorted(values) if values[move] is value])
            assert engine.value(other_colours.play(move)).opposite is value, (position, move)


@pytest.mark.parametrize("rules", ["2025-06", "2025-01,wood=11", "2025-01,early-capture=yes"])
def test_other_rules_never_read_it(rules):
    assert BOOK.move_values(Position(rules=rules)) is None


LIE = pack({"CG/1/-/-": "w"})


@pytest.mark.parametrize(
    "content",
    [
        b"",
        LIE[:-9],
        gzip.compress(gzip.decompress(LIE).replace(b" w\n", b" l\n")),
        gzip.compress(gzip.decompress(LIE).replace(b"book 1", b"book 2")),
    ],
    ids=["empty", "cut off", "altered", "newer"],
)
def test_a_damaged_book_is_reported_and_left_unused(tmp_path, caplog, content):
    (tmp_path / "book.gz").write_bytes(content)
    position = Position.parse("AC/2/AE,CG,ED,EF,FG,FI,GJ,HE,IH,JI/-")
    assert Engine(book=tmp_path / "book.gz").value(position) is Value.WIN
    assert "is damaged, and is left unused" in caplog.text
    assert Book(tmp_path / "book.gz").entries == {}


def test_the_command_rebuilds_entries_and_resumes(tmp_path):
    command = ("book", "-o", tmp_path / "book.gz", "--bridges", 0, "--store", tmp_path / "store")
    assert run(*command).returncode == 0
    assert Book(tmp_path / "book.gz").entries == {"DG/1/-/-": BOOK.entries["DG/1/-/-"]}
    assert "1 from an earlier run" in run(*command).stderr
