"""A whole game against the engine in Firefox and in WebKit, on the page and in the element."""

import os
import shutil

import pytest

from konigsberg import Game
from tests.browser.other_browsers import firefox, webkit
from tests.browser.site.games import FOLDER, OPENING, replies, safe_move
from tests.browser.support import lacking

BROWSERS = {
    "firefox": (firefox, [os.environ.get("KONIGSBERG_FIREFOX", "firefox-esr"), "firefox"]),
    "webkit": (webkit, ["WebKitWebDriver"]),
}
IN_ELEMENT = "document.querySelector('konigsberg-board').shadowRoot"


def play_out(browser, root, turns):
    def find(selector):
        return f'{root}?.querySelector("{selector}")'

    game = Game(None, OPENING)
    while not game.outcome and len(game.moves) < len(OPENING) + 2 * turns:
        browser.wait_for(find(f"[data-playable][data-position='{game.position}']"))
        move = safe_move(game)
        for island in move[1:]:
            browser.click(find(f"[data-island={island}]"))
        browser.click(find("[data-action=confirm]"))
        game.play(move)
        if not game.outcome:
            answers, shown = replies(game), f"{find('[data-position]')}.dataset.position"
            game.play(answers[browser.wait_for(f"{list(answers)}.find((p) => p === {shown})")])
    return game


@pytest.mark.parametrize("name", BROWSERS)
def test_a_game(name, host, server, tmp_path):
    start, programs = BROWSERS[name]
    program = next(filter(None, map(shutil.which, programs)), None)
    moves = ",".join(OPENING)
    with start(program or lacking(f"{programs[0]} is not installed"), tmp_path) as browser:
        browser.goto(f"{server.url}/?moves={moves}&second=perfect&seed=1")
        game = play_out(browser, "document", 50)
        assert browser.wait_for("document.querySelector('[data-result]')?.dataset.result") == (
            game.result
        )
        styled = "getComputedStyle(document.body).backgroundColor"
        assert browser.evaluate(styled) != "rgba(0, 0, 0, 0)"

        post = f"""<!doctype html><meta charset="utf-8">
            <script type="module" src="/{FOLDER}/konigsberg.js"></script>
            <konigsberg-board second="perfect" moves="{moves}"></konigsberg-board>"""
        browser.goto(host.publish(f"{name}.html", post))
        assert len(play_out(browser, IN_ELEMENT, 1).moves) == len(OPENING) + 2
