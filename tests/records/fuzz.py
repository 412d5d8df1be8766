"""Damages real records at random. For a longer run: `python -m tests.records.fuzz SECONDS`."""

import random
import sys
import time
from collections import Counter
from contextlib import suppress

from konigsberg.records import RecordError, read, write
from tests.records.test_lenient import QUIET_FORMS, WORDY_FORMS

SEEDS = [
    *QUIET_FORMS.values(),
    *WORDY_FORMS.values(),
    '[Position "AJ/2/-/-"] {a} 4... JI! {b} (4... JF (4... {c} JG) 5. AB) 5. AE 0-1\n1. DE *',
    '[Rules "2025-01,players=3"] 1. AB GF (1... time:3 GJ) HI 2. resign:2 BA 1/2-0-1/2',
    "2v1\nAnn: AB\nBob: GF\nCy: HI\nBob: FC\nBob: I resign",
    "turns=together\n1. DEF+GF! 2. DE+GJ (2. DA GC) 3. EB + JI",
]
PIECES = [
    *'{}()[]"\\;%*:.,!?$&<>-/\n\r\t\0 ｛｝（）“”½①²٣İıſK\ufeff\u200b\ud800😀',
    *("1-0", "1/2", "1.", "2...", "99999", "$0", "DE", "GF", "ed", "hi", "\\ud800", "&#0;"),
    *('[Rules "2023"]', '[Result "0-1"]', "[Position ", "First: ", "DG/2/-/-", "先手", "&#123;"),
    *("+", " resign:1 ", "0-1-0", "players=3", "A-H/3/-/-", "角錐認輸"),
]
ENCODINGS = ["utf-8"] * 6 + ["big5", "gb18030", "utf-16", "utf-16-be", "cp1252"]


def damaged(rng):
    text = rng.choice(SEEDS)
    for _ in range(rng.choice([1, 1, 2, 3, 8])):
        start = rng.randrange(len(text) + 1)
        other = rng.choice(SEEDS)
        piece = rng.choice(
            [*rng.choices(PIECES, k=4), "", other[rng.randrange(len(other)) :], other[:start]]
        )
        text = text[:start] + piece + text[start + rng.choice([0, 0, 1, 5, 40]) :]
    if rng.random() < 0.3:
        return text
    data = bytearray(text.encode(rng.choice(ENCODINGS), "replace"))
    if data and rng.random() < 0.15:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def check(source):
    """A source is refused with a reason, or gives games that are legal and survive writing."""
    try:
        records = read(source).records
    except RecordError as error:
        with suppress(RecordError):  # The whole file may be at fault.
            skipped = read(source, skip_bad=True).errors.values()
            assert str(error) in map(str, skipped), source
        return error.code
    for record, again in zip(records, read(write(records).encode()), strict=True):
        assert (again.plies, again.comment) == (record.plies, record.comment), source
        assert (again.start, again.declared) == (record.start, record.declared), source
        assert again.tags["Result"] == record.game().result, source
    return "read"


if __name__ == "__main__":
    outcomes, slowest, deadline = Counter(), 0.0, time.monotonic() + float(sys.argv[1])
    while time.monotonic() < deadline:
        source, began = damaged(random), time.process_time()
        try:
            outcomes[check(source)] += 1
        except Exception as error:
            outcomes["FAULT"] += 1
            print(f"{type(error).__name__} {str(error)[:100]}: {source!r}")
        slowest = max(slowest, time.process_time() - began)
    print(f"{outcomes.total():,} inputs, the slowest in {slowest:.2f} s: {dict(outcomes)}")
    sys.exit("FAULT" in outcomes)
