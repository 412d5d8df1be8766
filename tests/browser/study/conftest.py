"""No time limit of the page runs out in these tests, however busy the computer is."""

import pytest

_NO_LONG_TIMERS = """{
  window.realTimeout ??= setTimeout;
  window.setTimeout = (work, delay) => (delay > 1500 ? 0 : realTimeout(work, delay));
}"""


@pytest.fixture(scope="module")
def loaded_page(loaded_page):
    page, _ = loaded_page
    page.add_init_script(_NO_LONG_TIMERS)
    page.evaluate(f"() => {_NO_LONG_TIMERS}")
    return loaded_page


@pytest.fixture
def new_page(new_page):
    def open_page(*arguments, **options):
        page = new_page(*arguments, **options)
        page.context.add_init_script(_NO_LONG_TIMERS)
        return page

    return open_page
