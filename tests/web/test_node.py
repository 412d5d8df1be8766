"""Runs the page's own tests, so that one command tests everything."""

import subprocess

from tests.browser.support import find_node
from tests.support import ROOT


def test_the_page_s_logic():
    files = sorted((ROOT / "tests/web").rglob("*.test.js"))
    assert files
    command = [find_node(), "--no-warnings", "--test", "--test-reporter=spec", *files]
    run = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout[-20_000:] + run.stderr
