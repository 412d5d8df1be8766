"""The case files that the page's reader passes too, and the summary that they compare."""

from konigsberg import Position, Reason, Rules
from konigsberg.records import RecordError, read
from tests.support import ROOT

CASES = ROOT / "tests/vectors/records"


def habits():
    """Each text of habits.txt, with its summary."""
    expected = None
    for line in (CASES / "habits.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("= "):
            expected = line[2:]
        elif line and not line.startswith("// "):
            yield line.replace("⏎", "\n").replace("⇥", "\t"), expected


def summary(source, names=False):
    try:
        reading = read(source, skip_bad=True)
    except RecordError as error:
        return _refusal(error)
    games = {number: game_summary(record, names) for number, record in reading.numbered().items()}
    games |= {number: _refusal(error) for number, error in reading.errors.items()}
    return " | ".join(games[number] for number in sorted(games))


def game_summary(record, names=False):
    outcome = record.game().outcome
    parts = [
        record.rules != Rules() and str(record.rules),
        record.start != Position(rules=record.rules) and str(record.start),
        *record.moves,
        outcome and outcome.result,
        outcome and outcome.reason is Reason.TIME and "time",
        names and f"by {record.tags.get('First', '?')} v {record.tags.get('Second', '?')}",
    ]
    return " ".join(filter(None, parts))


def _refusal(error):
    return f"!{error.details.get('cause', error.code)}@{error.details['line'] or 0}"
