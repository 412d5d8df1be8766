"""Finding a browser, and using the page as a person does."""

import os
import shutil
import subprocess
import sys
from functools import cache
from importlib.resources import files
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support import ROOT

# The headless shell is Chromium without its windows, and loads a page a third sooner.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
# The address bar's own pages would cost a third of each test. Naming any feature replaces
# Playwright's list, so the rest of these keep the browser steady and off the network.
_UNWANTED = (
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
    *("DestroyProfileOnBrowserClose", "PaintHolding", "HttpsUpgrades", "Translate", "AimEnabled"),
    *("MediaRouter", "OptimizationHints", "NetworkTimeServiceQuerying", "PreconnectToSearch"),
)
_QUIET = ["--disable-gpu", "--disable-quic", f"--disable-features={','.join(_UNWANTED)}"]


def lacking(message):
    """Skip the test for want of a program, or fail it where every test must run."""
    if os.environ.get("KONIGSBERG_REQUIRE_BROWSER") == "1":
        pytest.fail(message, pytrace=False)
    pytest.skip(message)


def find_node():
    node = (ROOT / "node_modules").exists() and shutil.which("node")
    return node or lacking("this needs Node, and `npm ci`")


def find_chromium(playwright):
    """The one in KONIGSBERG_CHROMIUM, or on PATH, or Playwright's own, fetched if need be."""
    if chosen := os.environ.get("KONIGSBERG_CHROMIUM"):
        return shutil.which(chosen)
    if on_path := next(filter(None, map(shutil.which, _NAMES)), None):
        return on_path
    own = Path(playwright.chromium.executable_path)
    if not own.exists():
        install = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
        try:
            subprocess.run(install, capture_output=True, timeout=300, check=True)
        except subprocess.SubprocessError:
            return None
    return str(own)


def launch(playwright, path):
    return playwright.chromium.launch(executable_path=path, args=_QUIET)


@cache
def _axe():
    return (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")


def check_accessibility(page):
    """axe finds no serious or critical fault in the page as it stands."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe())
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((r) => r.violations)")
    faults = [
        f"{fault['id']}: {node['html'][:200]}: {node.get('failureSummary')}"
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]
    assert not faults, "\n".join(faults)


def board_position(page):
    return page.locator("[data-position]").get_attribute("data-position")


def expect_position(page, position):
    expect(page.locator("[data-position]")).to_have_attribute("data-position", str(position))


def await_turn(page):
    """Wait until the board takes a walk."""
    expect(page.locator("[data-position][data-playable]")).to_be_visible()


def walk(page, move):
    """Click each island of the move after the pawn's own."""
    await_turn(page)
    for name in move[1:]:
        island(page, name).click()


def play(page, move):
    walk(page, move)
    tool(page, "confirm").click()


def tap(page, move):
    """Play the move by touch."""
    await_turn(page)
    for name in move[1:]:
        island(page, name).tap()
    tool(page, "confirm").tap()


def type_move(page, move):
    await_turn(page)
    page.keyboard.type(f"{move.lower()}\n")


def drag(page, islands):
    await_turn(page)
    page.mouse.move(**centre(page, islands[0]))
    page.mouse.down()
    for name in islands[1:]:
        page.mouse.move(**centre(page, name), steps=2)
    page.mouse.up()


def island(page, name):
    return page.locator(f'[data-island="{name}"]')


def centre(page, name):
    box = island(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def tool(page, action):
    return page.locator(f'[data-action="{action}"]')


def moves_in_address(page):
    listed = page.evaluate("new URLSearchParams(location.search).get('moves')")
    return listed.split(",") if listed else []
