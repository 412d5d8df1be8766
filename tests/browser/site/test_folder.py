"""The folder and the single file, with no server of ours."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from konigsberg.site import contents, folder, whole_page, write_folder
from tests.browser.hosts import FileHost
from tests.browser.site.games import FOLDER, LATER_GAME, expect_an_answer
from tests.browser.support import await_turn, find_node, play
from tests.support import ROOT, wait_until

KEPT = "navigator.serviceWorker.controller !== null"
SCRIPT = "document.querySelector('script[src*=main]').getAttribute('src')"
# How many versions are kept, once the browser has tried the host's worker.
LOOK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve));
  }
  return (await caches.keys()).length;
}"""
LACKS = {
    "newer built-ins": """
        for (const owner of [Array.prototype, String.prototype, AbortSignal.prototype, Object])
          for (const name of "at findLast findLastIndex reason throwIfAborted hasOwn".split(" "))
            delete owner[name];
        for (const name of ["show", "showModal", "close", "open", "returnValue"])
          delete HTMLDialogElement.prototype[name];
        delete self.HTMLDialogElement;""",
    "storage": """Object.defineProperty(self, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); } });""",
}


def test_one_visit_is_enough_to_play_offline(new_page, tmp_path):
    write_folder(tmp_path / "a/b")
    page, asked = new_page(phone=True), []
    page.context.on("request", lambda request: asked.append(request.url))
    with FileHost(tmp_path) as host:
        home = f"{host.url}/a/b/"
        page.goto(home)
        page.wait_for_function(KEPT)
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert manifest["errors"] == []
        assert manifest["manifest"]["startUrl"] == f"{home}index.html"
        assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])
        assert {"-simd-" in path for path in host.requests if "kernel" in path} == {True}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.goto(f"{home}index.html{LATER_GAME}")
    expect_an_answer(page)
    assert all(url.startswith((home, "blob:")) for url in asked)


@pytest.mark.parametrize("arrives", [True, False])
def test_more_of_the_book_is_fetched_when_wanted_and_then_kept(new_page, tmp_path, arrives):
    write_folder(tmp_path)
    volume = contents.contents().assets["extra-book-2025-01-further.txt"]
    if not arrives:
        (tmp_path / volume).write_text("<p>Sign in to use this network</p>")
    page = new_page()
    with FileHost(tmp_path) as host:
        page.goto(f"{host.url}/")
        page.wait_for_function(KEPT)
        assert not [path for path in host.requests if "extra-" in path]
        page.goto(f"{host.url}/?screen=analysis&moves=DABCFGJIEH")
        page.wait_for_selector('[data-for][aria-busy="false"]', state="attached")
        assert [path for path in host.requests if "extra-" in path] == [f"/{volume}"]
        assert page.evaluate("path => caches.match(path).then(Boolean)", volume) is arrives


def test_an_update_is_whole_and_keeps_what_is_stored(new_page, tmp_path, monkeypatch):
    site, newer = tmp_path / "site", tmp_path / "newer"
    write_folder(site)
    monkeypatch.setenv("KONIGSBERG_READABLE", "1")
    build = [find_node(), ROOT / "tools/page/build.js", "--elsewhere", newer]
    subprocess.run(build, check=True)
    page = new_page()
    with FileHost(site) as host:
        page.goto(f"{host.url}/?second=human")
        page.wait_for_function(KEPT)
        play(page, "DE")
        old_script, stored = page.evaluate(f"[{SCRIPT}, Object.keys(localStorage)]")
        assert stored

        # An upload that stopped halfway: the page and the worker are there, but not their files.
        for name in ("index.html", "konigsberg-worker.js"):
            shutil.copy(newer / name, site)
        page.evaluate(LOOK_FOR_UPDATE)
        page.reload()
        await_turn(page)
        assert page.evaluate(SCRIPT) == old_script

        for module in (contents, folder):
            monkeypatch.setattr(module, "BUNDLE", newer)
        write_folder(site)
        # The page's own try at the half upload may still be under way, and fail.
        wait_until(lambda: page.evaluate(LOOK_FOR_UPDATE) == 2)
    assert page.evaluate("(path) => fetch(path).then(({ok}) => ok)", old_script), "for open tabs"
    page.reload()
    expect(page.locator("[data-position]")).to_have_attribute("data-position", "EG/2/ED/-")
    assert page.evaluate(SCRIPT) != old_script
    assert set(stored) <= set(page.evaluate("Object.keys(localStorage)"))


def test_the_single_file_plays_from_a_disk(new_page, tmp_path):
    file = tmp_path / "哥尼斯堡 (1).html"
    file.write_text(whole_page(), encoding="utf-8")
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(file.as_uri() + LATER_GAME)
    expect_an_answer(page)
    for tab in page.locator("header nav a").all():
        tab.click()
        expect(page.locator("main :is(h1, [data-position])").first).to_be_visible()
        assert page.url.startswith(file.as_uri())
    assert [url for url in asked if not url.startswith("blob:")] == [file.as_uri() + LATER_GAME]


def test_another_site_can_frame_a_game_and_show_a_diagram(page, host, server):
    blog = f"""<iframe src="{server.url}/{LATER_GAME}" width=600 height=700></iframe>
        <img src="{server.url}/api/v1/diagram.svg">"""
    page.goto(host.publish("frames.html", blog))
    assert page.evaluate("document.images[0].naturalWidth") > 0
    expect_an_answer(page.frames[1])
    assert page.workers, "the server's policy must let the engine leave the page's thread"
    page.frames[1].get_by_role("link", name="Invite").click()
    expect(page.frames[1].locator("main a[target=_blank]")).to_be_visible()


def test_a_browser_without_newer_built_ins_plays_and_opens_dialogs(page):
    page.add_init_script(LACKS["newer built-ins"])
    page.goto(LATER_GAME)
    expect_an_answer(page)
    page.goto("?moves=DE,GJ&second=easy")
    page.click("[data-action=resign]")
    page.locator("dialog[data-imitated] .primary").click()
    expect(page.locator("[data-result='0-1']")).to_be_visible()


def test_a_browser_without_storage_says_so_and_plays(page):
    page.add_init_script(LACKS["storage"])
    page.goto(f"{LATER_GAME}&lang=zh-Hant")
    expect_an_answer(page)
    expect(page.get_by_role("alert").filter(has_text="瀏覽器")).to_be_visible()


def test_a_browser_without_webassembly_says_so_and_lets_two_people_play(page):
    page.add_init_script("delete self.WebAssembly")
    page.goto(f"{LATER_GAME}&first=perfect&lang=zh-Hant")
    expect(page.get_by_text("無法執行引擎").first).to_be_visible()
    page.goto("?second=human")
    play(page, "DE")
    expect(page.locator("[data-position]")).to_have_attribute("data-position", "EG/2/ED/-")


@pytest.mark.parametrize(("locale", "words"), [("zh-TW", "無法啟動"), ("de", "could not start")])
def test_a_browser_that_cannot_run_the_script_is_told(new_page, host, locale, words):
    page = new_page(locale=locale)
    page.route("**/main-*.js", lambda route: route.abort())
    page.goto(f"{host.url}/{FOLDER}/")
    expect(page.get_by_role("alert")).to_contain_text(words)
