"""Runs the page's own tests, so that one command tests everything."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

HERE = Path(__file__).parent
ROOT = HERE.parents[1]


def test_the_page_s_logic():
    node = shutil.which("node")
    if not (node and (ROOT / "node_modules").exists()):
        required = os.environ.get("KONIGSBERG_REQUIRE_BROWSER") == "1"
        (pytest.fail if required else pytest.skip)("the page's tests need Node, and `npm ci`")
    files = sorted(HERE.rglob("*.test.js"))
    assert files
    command = [node, "--no-warnings", "--test", "--test-reporter=dot", *files]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout + run.stderr
