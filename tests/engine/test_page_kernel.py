"""What the page's engine is built from and tested by is up to date."""

import json

from konigsberg.engine import Engine
from tools import engine_cases, kernel_wasm


def test_the_webassembly_was_built_from_this_source():
    built = json.loads((kernel_wasm.FOLDER / "kernel.json").read_text())
    assert built == kernel_wasm.description(), "run python tools/kernel_wasm.py"


def test_python_makes_the_choices_that_the_page_is_held_to():
    fresh = "".join(engine_cases.rows(Engine()))
    assert engine_cases.CASES.read_text() == fresh, "run python -m tools.engine_cases"
