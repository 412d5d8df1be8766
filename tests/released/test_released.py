"""Programs and files made for any release still work. tools/pin_release.py pins a release."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.released import stored, surface, uses
from tests.released.changes import breaks

HERE = Path(__file__).parent
HARMLESS = tomllib.loads((HERE / "harmless.toml").read_text(encoding="utf-8"))


@pytest.fixture(params=sorted(file.parent.name for file in HERE.glob("*/names.json")))
def release(request):
    return HERE / request.param


def pinned(release, part):
    return json.loads((release / f"{part}.json").read_bytes())


def assert_honoured(released, today):
    assert released
    today = json.loads(json.dumps(today))
    faults = [fault for fault in breaks(released, today) if fault not in HARMLESS]
    assert not faults, "\n".join(faults)


def test_public_names(release):
    modules = pinned(release, "names")
    assert_honoured(
        {name: fact for facts in modules.values() for name, fact in facts.items()},
        {name: fact for module in modules for name, fact in surface.names(module).items()},
    )


def test_commands_and_flags(release):
    assert_honoured(pinned(release, "commands"), surface.commands())


def test_routes(release):
    assert_honoured(pinned(release, "routes"), surface.routes())


def test_fields_of_real_answers(release, tmp_path):
    assert_honoured(pinned(release, "answers"), uses.answers(tmp_path))


def test_stored_files_open_whole(release, tmp_path):
    assert_honoured(pinned(release, "contents"), stored.contents(release / "files", tmp_path))


def released_function(a, b=1, *, c=None): ...


@pytest.mark.parametrize(
    ("today", "fault"),
    [
        (lambda a=0, b=1, c=None, d=2: 0, None),
        (lambda a, b=1: 0, "c: is gone"),
        (lambda a, b=2, *, c=None: 0, "b default: was 1, is 2"),
        (lambda a, new=0, b=1, *, c=None: 0, "b place: was 1, is 2"),
        (lambda a, *, b=1, c=None: 0, "b place: is gone"),
        (lambda a, b=1, *, c=None, d: 0, "d: is now required"),
    ],
)
def test_only_additions_pass(today, fault):
    found = list(breaks(surface._signature(released_function), surface._signature(today)))
    assert found == ([f"parameters {fault}"] if fault else [])


def test_a_range_may_only_widen():
    before = {"min": 1, "max": None, "choices": ["a", "b"]}
    assert not list(breaks(before, {"min": 0, "max": None, "choices": ["a", "b", "c"]}))
    assert len(list(breaks(before, {"min": 2, "max": 9, "choices": ["a"]}))) == 3
