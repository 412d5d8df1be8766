"""The page's reader and writer give what Python's give: games, comments, errors and warnings."""

import json
import random
import shutil
import subprocess

import pytest

from konigsberg.records import RecordError, read, write
from tests.records.cases import habits
from tests.records.dressing import dressed_games
from tests.records.fuzz import SEEDS, damaged
from tests.support import ROOT


def answer(source):
    try:
        reading = read(source, skip_bad=True)
    except RecordError as error:
        return ["", [_brief(error.code, error.details)], []]
    notices = [
        _brief(each.code, {**each.details, "game": each.game, "line": each.line})
        for each in reading.warnings
    ]
    return [write(reading), [_brief(e.code, e.details) for e in reading.errors.values()], notices]


def _brief(code, details):
    return [code, details.get("cause"), details["game"], details["line"]]


def differences(sources):
    sent = json.dumps([each if isinstance(each, str) else list(each) for each in sources])
    command = ["node", ROOT / "tests/web/records/answer.js"]
    done = subprocess.run(command, input=sent.encode(), stdout=subprocess.PIPE, check=True)
    answers = zip(sources, map(answer, sources), json.loads(done.stdout), strict=True)
    return [(source, ours, theirs) for source, ours, theirs in answers if ours != theirs]


@pytest.mark.skipif(not shutil.which("node"), reason="it needs Node")
def test_the_twins_agree():
    rng = random.Random(1736)
    dressed = [dressed_games(random.Random(seed))[0] for seed in range(150)]
    saved = [text.encode(name, "replace") for text in dressed[:20] for name in ("gbk", "big5")]
    broken = [text for _ in range(150) if isinstance(text := damaged(rng), str)]
    assert differences([*SEEDS, *dict(habits()), *dressed, *saved, *broken]) == []
