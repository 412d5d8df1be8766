"""What the browser tests do on a machine with no browser."""

import os
import subprocess
import sys

import pytest

from tests.support import ROOT

ANY_TEST = f"{__file__}::test_the_browser_starts"


@pytest.mark.parametrize(
    ("required", "status", "tally"), [("", 0, "1 skipped"), ("1", 1, "1 error")]
)
def test_a_missing_browser_is_a_skip_unless_it_is_required(tmp_path, required, status, tally):
    settings = {
        "KONIGSBERG_CHROMIUM": str(tmp_path / "none"),
        "KONIGSBERG_REQUIRE_BROWSER": required,
    }
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", ANY_TEST]
    done = subprocess.run(
        command, cwd=ROOT, env=os.environ | settings, capture_output=True, text=True
    )
    assert done.returncode == status
    assert tally in done.stdout
    assert "install Chromium or set KONIGSBERG_CHROMIUM" in done.stdout


def test_the_browser_starts(browser):
    assert browser.is_connected()
