"""One loaded page for the tests of a module, since loading it costs more than most of them."""

import pytest

from tests.browser.conftest import DESKTOP, PATIENCE_MS

FOLLOW_LINK = """(address) => {
  localStorage.clear();
  history.pushState(null, "", address);
  dispatchEvent(new PopStateEvent("popstate"));
}"""


@pytest.fixture(scope="module")
def loaded_page(browser, server):
    page = browser.new_page(base_url=server.url, reduced_motion="reduce", locale="en", **DESKTOP)
    page.set_default_timeout(PATIENCE_MS)
    page.goto("/editor")
    page.wait_for_selector("[data-position]")
    return page


@pytest.fixture
def visit(loaded_page):
    """Opens an address with empty storage. An error in the page fails the test."""
    faults = []

    def note(error):
        faults.append(error.stack)

    def open_address(address):
        loaded_page.mouse.move(0, 0)
        loaded_page.evaluate(FOLLOW_LINK, address)
        loaded_page.wait_for_selector("[data-position]")
        return loaded_page

    loaded_page.on("pageerror", note)
    yield open_address
    loaded_page.remove_listener("pageerror", note)
    assert not faults
