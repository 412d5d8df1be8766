"""A real server and a real browser. An error in the page fails the test that met it."""

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.support import find_chromium, lacking, launch
from tests.server.support import Server

# Long, since a first search waits for the engine to compile.
PATIENCE_MS = 90_000
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
_FAILED_REQUESTS = ("Failed to load resource", "WebSocket connection to")
_FOLLOW_LINK = """(address) => {
  localStorage.clear();
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


def _no_browser(cause):
    lacking(f"no browser tests: {cause}; install Chromium or set KONIGSBERG_CHROMIUM to one")


@pytest.fixture(scope="session")
def chromium_path():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
    return path or _no_browser("no Chromium was found, and none could be fetched")


# Playwright holds this thread's event loop while it lives, so it must not outlive these tests.
@pytest.fixture(scope="module")
def browser(chromium_path):
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        try:
            browser = launch(playwright, chromium_path)
        except Error:
            _no_browser(f"{chromium_path} does not start")
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


def _new_context(browser, faults, options):
    def note(message):
        if message.type == "error" and not message.text.startswith(_FAILED_REQUESTS):
            faults.append(message.text)

    context = browser.new_context(**{"locale": "en-GB", "reduced_motion": "reduce"} | options)
    context.set_default_timeout(PATIENCE_MS)
    context.on("console", note)  # Breaches of the content security policy arrive here too.
    context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
    return context


@pytest.fixture
def new_page(browser, server):
    """Opens a page with storage of its own, as on another device."""
    contexts, faults = [], []

    def open_page(phone=False, url=None, **options):
        device = {"base_url": url or server.url} | (PHONE if phone else DESKTOP)
        contexts.append(_new_context(browser, faults, device | options))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def loaded_page(browser, server):
    faults = []
    page = _new_context(browser, faults, {"base_url": server.url} | DESKTOP).new_page()
    page.goto("/editor")
    page.wait_for_selector("[data-position]")
    return page, faults


@pytest.fixture
def visit(loaded_page):
    """Opens an address with empty storage, in a page that a module's tests share.

    Loading a page costs more than most tests. Use `page` to change a setting or hold a request.
    """
    page, faults = loaded_page
    faults.clear()

    def open_address(address):
        page.mouse.move(0, 0)
        page.evaluate(_FOLLOW_LINK, address)
        page.wait_for_selector("[data-position]")
        return page

    yield open_address
    assert not faults, "\n".join(faults)
