import random

from konigsberg.records import RecordError, read
from tests.records.fuzz import SEEDS, check, damaged
from tests.records.test_lenient import MOVES


def test_damaged_records_are_read_or_refused_cleanly():
    rng = random.Random(1736)
    outcomes = {check(damaged(rng)) for _ in range(400)}
    assert outcomes >= {"read", "syntax", "ambiguous", "malformed", "wrong-start", "encoding"}


def test_one_wrong_character_never_loses_a_move_in_silence():
    rng, accepted = random.Random(1), 0
    for _ in range(400):
        text = rng.choice(SEEDS[:-1])
        index = rng.randrange(len(text))
        text = text[:index] + rng.choice("XxO0 1.:(-好") + text[index + rng.randrange(2) :]
        try:
            reading = read(text)
        except RecordError:
            continue
        accepted += 1
        count = sum(len(record.moves) for record in reading)
        assert count >= len(MOVES) or reading.warnings, text
    assert accepted > 75
