"""Languages, themes, navigation, and fitting a phone."""

import re

import pytest
from playwright.sync_api import expect

from konigsberg.game.board import ISLANDS, SLOTS
from konigsberg.server.page import WEB
from tests.browser.support import await_turn, check_accessibility, expect_position, island

TABS = ("Learn", "Puzzles", "Analysis", "Invite", "Games", "Rules", "Play")
# Common characters that are written differently in the two scripts.
TRADITIONAL, SIMPLIFIED = "島橋鐵圓這個對規則開勝負時們沒", "岛桥铁圆这个对规则开胜负时们没"
# A move is 手, and wood does 掉頭, on every screen.
OTHER_TERMS = "[一兩两三][著着](?!法)|一步棋|每步|[轉转]向|自由起"


def test_every_catalogue_has_every_message_in_each_language(visit):
    page = visit("/")
    files = [path.relative_to(WEB).as_posix() for path in WEB.rglob("*messages.js")]
    assert len(files) >= 6
    for file in files:
        catalogue = page.evaluate(f"import('/static/{file}').then(({{t}}) => t.catalogue)")
        english = {key: set(re.findall(r"\{\w+\}", text)) for key, text in catalogue["en"].items()}
        for language, foreign in (("zh-Hant", SIMPLIFIED), ("zh-Hans", TRADITIONAL)):
            texts = catalogue[language]
            holes = {key: set(re.findall(r"\{\w+\}", text)) for key, text in texts.items()}
            assert holes == english, (file, language)
            assert not set(foreign) & set("".join(texts.values())), (file, language)
            assert not re.findall(OTHER_TERMS, " ".join(texts.values())), (file, language)


def test_the_page_draws_the_library_s_board(visit):
    page = visit("/")
    drawn = page.evaluate("import('/static/board/index.js').then((b) => [b.ISLANDS, b.SLOTS])")
    assert drawn == [ISLANDS, list(SLOTS)]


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
    assert all(url.startswith((server.url, "data:")) for url in requested)


def test_a_screen_that_is_slow_to_load_shows_that_it_is_loading(page):
    page.route("**/screens/rules/index.js", lambda _: None)
    page.goto("/rules", wait_until="commit")
    expect(page.locator("[data-screen]:empty")).to_be_visible()


def test_damaged_storage_is_ignored_and_a_later_version_s_is_left_alone(page):
    later = '{"version":99,"value":{"kept":true}}'
    page.add_init_script(f"""
      localStorage['konigsberg.language'] = '{{"version":1,"value":7}}';
      localStorage['konigsberg.theme'] = 'not json';
      localStorage['konigsberg.games'] ??= '{later}';""")
    page.goto("/?position=DG/1/DE,EF,FG/-")
    await_turn(page)
    page.keyboard.type("DEFG\n")
    expect(page.get_by_text("The browser would not keep this game.")).to_be_visible()
    assert page.evaluate("localStorage['konigsberg.games']") == later
