"""`<konigsberg-board>` and the library, in other people's pages."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from konigsberg import Game
from konigsberg.site import replay_page
from tests.browser.site.games import FOLDER, OPENING, expect_an_answer
from tests.browser.support import check_accessibility, expect_position, find_node, play
from tests.support import vectors

RECORD = """[Rules "2025-01"]
[First "阿明"]

1. DE {A <b>quiet</b> start &amp; </script> more} GJ (1... GC {Also fine}) 2. EA 1/2-1/2"""
# As WordPress sets it: in one paragraph, and with the element cut short at the blank line.
TAGS = "[Rules &#8220;2025-01&#8243;]<br />\n[Position &#8220;DG/1/&#8211;/&#8212;&#8221;]"
MOVES = "1. DE {Don&#8217;t&nbsp;rush} GJ (1&#8230; GC)<br />\n2. EA 1/2&#8211;1/2"
HOSTILE = """<style>
  html { font-size: 62.5% } :root, konigsberg-board { --surface: red !important }
  * { color: red !important; font: italic 40px/4 serif !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; white-space: pre !important; direction: rtl;
      text-align: right !important; fill: red !important; box-sizing: content-box !important }
  button, svg, input, .board, .embed { display: none !important }
</style>"""
LOOKS = """(element) => [...element.shadowRoot.querySelectorAll(".embed, .embed *")].map((each) => {
  const { color, fill, font, backgroundColor, textTransform, direction } = getComputedStyle(each);
  const { width, height } = each.getBoundingClientRect();
  return [color, fill, font, backgroundColor, textTransform, direction, width | 0, height | 0];
})"""
HOST_STATE = """() => [location.href, history.length, localStorage.length, document.title,
  document.styleSheets.length, document.querySelectorAll("*").length, Object.keys(self).length]"""
VALUES = """async ([script, cases]) => {
  const { Engine, Position } = await import(script);
  const engine = new Engine();
  const start = Position.parse("DG/1/-/-");
  const values = await Promise.all(cases.map((each) => engine.value(Position.parse(...each))));
  return [start.legalMoves().length, start.play("DE").toString(), values];
}"""


@pytest.fixture
def post(page, host, request):
    def open_post(body, script=f"/{FOLDER}/konigsberg.js"):
        head = '<!doctype html><html lang="en"><meta charset="utf-8"><title>A post</title>'
        text = f'{head}<script type="module" src="{script}"></script>{body}'
        page.goto(host.publish(f"post-{abs(hash(request.node.name))}.html", text))
        return page.locator("konigsberg-board").all()

    return open_post


def position_after(*moves):
    return Game(None, moves).position


def test_boards_share_an_engine_that_loads_on_need_and_leave_the_host_alone(page, post, server):
    board = f'<konigsberg-board mode="play" second="perfect" moves="{",".join(OPENING)}"'
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    *boards, replay = post(
        f'{board}></konigsberg-board>{board} lang="zh-Hant"></konigsberg-board>'
        '<konigsberg-board mode="replay" moves="DE,GJ" ply="1"></konigsberg-board>',
        f"{server.url}/konigsberg.js",
    )
    expect_position(replay, position_after("DE"))
    before = page.evaluate(HOST_STATE)
    assert len(asked) == 2
    for each in boards:
        expect_an_answer(each)
    assert len([url for url in asked if "kernel" in url]) == 1
    assert len(page.workers) in (1, 2)
    expect(boards[0].locator("[data-action=confirm]")).to_contain_text("Play")
    expect(boards[1].locator("[data-action=confirm]")).to_have_text("確定行棋")
    assert page.evaluate(HOST_STATE) == before
    check_accessibility(page)


def test_a_game_ends_survives_a_move_in_the_page_and_follows_its_attributes(page, post):
    [board] = post('<konigsberg-board mode="play" position="DE/1/DE/-"></konigsberg-board>')
    play(board, "DE")
    expect(board.locator("[data-result='1-0']")).to_be_visible()
    board.evaluate("(element) => document.body.prepend(element)")
    board.locator("[data-action=again]").click()
    expect_position(board, "DE/1/DE/-")
    board.locator("[data-action=undo]").click()
    expect(board.locator("[data-result='1-0']")).to_be_visible()
    for name, value, words in [("position", "DZ/1/-/-", "island"), ("mode", "<b>", "“<b>”")]:
        board.evaluate("(element, change) => element.setAttribute(...change)", [name, value])
        expect(board.get_by_role("alert")).to_contain_text(words)


def test_hostile_styles_change_nothing_inside(post):
    body = '<konigsberg-board style="width: 400px" second="human"></konigsberg-board>'
    looks = []
    for styles in ("", HOSTILE):
        [board] = post(styles + body)
        expect_position(board, "DG/1/-/-")
        looks.append(board.evaluate(LOOKS))
    assert looks[0] == looks[1]


def test_a_replay_survives_wordpress(post):
    record = f"{TAGS}<br />\n{MOVES}"
    settings = [
        ("p", record),
        ("p", record.replace("<br />\n", "</p>\n<p>").replace("]</p>\n<p>[", "]<br />\n[")),
        ("div", record.replace("<br />\n", "<p>")),
    ]
    boards = post(
        "".join(
            f'<{tag}><konigsberg-board mode="replay">{text}</konigsberg-board></{tag}>'
            "<p>1. AB is no part of it.</p>"
            for tag, text in settings
        )
    )
    assert len(boards) == len(settings)
    for board in boards:
        expect(board.locator(".tree-comment").first).to_have_text("Don’t rush")
        board.get_by_role("button", name="GC").click()
        expect_position(board, position_after("DE", "GC"))
        board.get_by_role("button", name="EA").click()
        expect(board.locator("[data-result='1/2-1/2']")).to_be_visible()


def test_a_replay_in_one_file_works_from_a_disk(page, tmp_path):
    (tmp_path / "game.html").write_text(replay_page(RECORD, "<阿明>"), encoding="utf-8")
    page.goto((tmp_path / "game.html").as_uri())
    expect(page).to_have_title("<阿明>")
    expect(page.locator(".tree-comment").first).to_have_text(
        "A <b>quiet</b> start &amp; </script> more"
    )
    page.get_by_role("button", name="GC").click()
    page.keyboard.press("ArrowLeft")
    expect_position(page, position_after("DE"))


def test_a_puzzle_judges_the_reader_s_move(post):
    [board] = post('<konigsberg-board mode="puzzle" position="DE/1/DE/-"></konigsberg-board>')
    play(board, "DE")
    expect(board.locator(".good").first).to_be_visible()


def test_the_library_gives_exact_values_in_a_page_and_under_node(page, post, host):
    rows = vectors("bench-late", "benchmarks/positions")[:30]
    cases = [[str(position), str(position.rules)] for position, _ in rows]
    expected = [802, "EG/2/ED/-", [value for _, value in rows]]
    post("")
    assert page.evaluate(VALUES, [f"/{FOLDER}/konigsberg.js", cases]) == expected

    (host.folder / FOLDER / "package.json").write_text('{"type": "module"}')
    arguments = json.dumps([(host.folder / FOLDER / "konigsberg.js").as_uri(), cases])
    script = f"({VALUES})({arguments}).then((found) => console.log(JSON.stringify(found)))"
    run = subprocess.run([find_node(), "-e", script], capture_output=True, check=True)
    assert json.loads(run.stdout) == expected


def test_variants_are_played_and_replayed_in_a_post(post):
    record = '[Rules "2025-01,players=3"] [Third "Cy"] 1. AB resign:2 HI 1/2-0-1/2'
    teams, secret, replay = post(
        '<konigsberg-board rules="2025-01,players=2v1" second="1" third="human"></konigsberg-board>'
        '<konigsberg-board rules="2025-01,turns=together" second="human"></konigsberg-board>'
        f'<konigsberg-board ply="3">{record}</konigsberg-board>'
    )
    play(teams, "AB")
    expect(teams.locator(".board-message")).to_contain_text("Pyramid to move")
    play(secret, "DE")
    expect(secret.locator("[data-walk]")).to_have_count(0)
    secret.get_by_role("button", name="I am Cylinder").click()
    play(secret, "GF")
    expect_position(secret, "EF/1/ED,FG/-")
    expect(replay.locator(".player-names")).to_contain_text("Cy")
    expect(replay.locator("[data-result='1/2-0-1/2']")).to_contain_text("Cylinder is out")


def test_a_game_that_is_shared_before_its_first_move_is_played_in_a_post(new_page, host):
    page = new_page()
    page.goto("index.html?rules=2025-01,board=2-3-2,steps=2")
    page.get_by_role("button", name="Share").click()
    page.get_by_role("button", name="Copy HTML").click()
    word = page.locator(".share-status", has_text=re.compile("Copied|did not allow")).bounding_box()
    parts = page.locator(".dialog-body").bounding_box()
    assert word["y"] >= parts["y"] + parts["height"] - 1  # It covers nothing.
    html = page.get_by_role("textbox", name="HTML").input_value()
    page.goto(host.publish("own-rules.html", html))
    expect_position(page, "CE/1/-/-")
    play(page, "CA")
    expect(page.locator("[data-playable][data-position^=A]")).to_be_visible()
