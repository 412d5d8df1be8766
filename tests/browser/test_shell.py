"""Languages, themes, navigation, and fitting a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import await_turn, check_accessibility, expect_position, island

TABS = ("Learn", "Puzzles", "Analysis", "Invite", "Games", "Rules", "Play")


@pytest.mark.parametrize(
    ("locale", "language", "word"),
    [("zh-HK", "zh-Hant", "鐵橋"), ("zh-CN", "zh-Hans", "铁桥"), ("fr-FR", "en", "Iron")],
)
def test_the_language_comes_from_the_browser(new_page, locale, language, word):
    page = new_page(locale=locale)
    page.goto("/")
    expect(page.locator(".supply")).to_contain_text(word)
    expect(page.locator("html")).to_have_attribute("lang", language)


def test_a_change_of_language_keeps_the_game_and_is_remembered(page):
    page.goto("/?moves=DEF&lang=en")
    page.get_by_label("Language").select_option("zh-Hant")
    expect(page.get_by_text("輪到圓柱")).to_be_visible()
    expect_position(page, "FG/2/ED,FE/-")
    assert "lang=zh-Hant" in page.url
    page.goto("/")
    expect(page).to_have_title("哥尼斯堡")


def test_the_theme_follows_the_system_and_can_be_changed(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/?moves=DABCFGJIEH,GCBFIHED")
    expect(page.locator("[data-result]")).to_be_visible()
    check_accessibility(page)
    dark = page.evaluate("getComputedStyle(document.body).backgroundColor")
    page.get_by_role("button", name="Light or dark").click()
    page.reload()
    expect(page.locator("[data-result]")).to_be_visible()
    expect(page.locator("body")).not_to_have_css("background-color", dark)


def test_every_screen_is_one_tap_away_fits_a_phone_and_loads_only_from_here(new_page, server):
    page, requested = new_page(phone=True), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto("/")
    expect(page.get_by_role("contentinfo")).to_contain_text("ejsoon")
    expect(page.get_by_role("contentinfo")).to_contain_text("independent implementation")
    for name in TABS:
        page.get_by_role("navigation", name="Main").get_by_role("link", name=name).tap()
        expect(page.locator(f'[data-screen="{name.lower()}"] h1')).to_have_count(1)
        expect(page.get_by_text("This cannot be opened")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name
    await_turn(page)
    assert island(page, "E").bounding_box()["width"] >= 44
    check_accessibility(page)
    page.go_back()
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
    check_accessibility(page)
    assert all(url.startswith((server.url, f"blob:{server.url}", "data:")) for url in requested)


def test_an_address_that_names_no_screen_says_so(page):
    page.goto("/?screen=constructor")
    expect(page.get_by_text("There is no such screen.")).to_be_visible()
    page.goto("/?screen=rules")
    expect(page.get_by_role("heading", name="The rules")).to_be_visible()
