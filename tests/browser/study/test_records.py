import io

from PIL import Image
from playwright.sync_api import expect

from konigsberg.diagrams import svg
from konigsberg.records import read, write
from tests.browser.hosts import FileHost
from tests.browser.study.positions import (
    MOVES,
    START,
    address,
    after,
    choose_file,
    expect_tree,
    press,
    shared,
)
from tests.browser.support import await_turn, check_accessibility, expect_position, play, walk
from tests.support import run

TWO_GAMES = f"""[First "<b>Ann</b>"]
[Event "Club night"]
[Position "{START}"]

{{Before}} 1. HD? {{<img src=x>}} ({{Or}} 1. HEBA IH (1... IJ)) (1. HD IJ) 1... IJGCFEBA *

[First "陳大文"]
[Position "{START}"]
[Termination "resignation"]

1. HEBA {{這一步太早了，應該先走別的橋}} 0-1
"""
TRANSFER = """([type, text, name]) => {
  const data = new DataTransfer();
  if (name) data.items.add(new File([text], name));
  else data.setData("text/plain", text);
  const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
  document.body.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, options));
}"""


def open_file(page, data):
    press(page, "Open a record")
    choose_file(page, "Choose a .kgn file", data)


def test_a_file_is_opened_reloaded_and_downloaded_without_loss(visit):
    page = visit(address())
    open_file(page, TWO_GAMES.encode())
    expect(page.locator(".tree-comment")).to_have_text(["Before", "<img src=x>", "Or"])
    page.get_by_label("Game (of 2)").select_option(label="2. 陳大文 – Cylinder (0-1)")
    page.reload()
    expect_tree(page, "1. HEBA")
    assert shared(page, "Download .kgn").decode() == write(read(TWO_GAMES))
    check_accessibility(page)


def test_a_guessed_encoding_is_named_and_can_be_changed(visit):
    page = visit(address())
    open_file(page, TWO_GAMES.encode("big5"))
    expect(page.get_by_text("guessed to be big5")).to_be_visible()
    games = page.get_by_label("Game (of 2)")
    expect(games).to_contain_text("陳大文")
    page.get_by_label("Encoding").select_option("utf-8")
    expect(page.get_by_text("This could not be opened.")).to_be_visible()
    page.get_by_label("Encoding").select_option("gb18030")
    expect(games).to_contain_text("陳大文".encode("big5").decode("gb18030"))


def test_records_and_positions_are_dropped_and_pasted(visit):
    page = visit(address())
    await_turn(page)
    page.evaluate(TRANSFER, ["drop", TWO_GAMES, "club.kgn"])
    expect_position(page, after(*MOVES[:2]))
    page.evaluate(TRANSFER, ["paste", f" {after('HD')}\n", ""])
    expect_position(page, after("HD"))
    page.evaluate(TRANSFER, ["paste", "1. DABCFGJIEH GCBFIHED", ""])
    expect(page.locator("[data-result]")).to_have_attribute("data-result", "0-1")


def test_a_refused_paste_is_kept_with_its_line_marked(page):
    page.goto(address(extra="&lang=zh-Hant"))
    await_turn(page)
    page.evaluate(TRANSFER, ["paste", "1. DE GF\n2. EF", ""])
    expect(page.get_by_role("alert").filter(has_text="第 2 行")).to_contain_text("建了橋")
    expect(page.locator("dialog mark")).to_have_text("2. EF")
    check_accessibility(page)
    page.keyboard.press("Escape")
    expect_position(page, START)
    press(page, "開啟棋譜")
    expect(page.locator("dialog textarea")).to_have_value("1. DE GF\n2. EF")


def test_moves_are_read_under_the_rules_that_the_board_names(visit):
    page = visit("/analysis?rules=2023&tab=record")
    page.evaluate(TRANSFER, ["paste", "1. DE GF", ""])
    expect_tree(page, "1. DE", "GF")
    expect(page.locator("[data-rules]")).to_contain_text("2023")


def test_the_good_games_of_a_large_file_open_and_are_saved_and_the_bad_one_is_named(visit):
    good = write(read(TWO_GAMES))
    copies = 676_000 // len(good.encode()) + 1
    page = visit(address(extra="&tab=record"))
    open_file(page, (f"{good}\n" * copies + '[Rules "2023"]\n[Result "*"]\n\n1. DG *\n').encode())
    expect(page.locator(".study-notices .bad")).to_contain_text(f"Game {2 * copies + 1}, line")
    page.reload()
    assert shared(page, "Download .kgn").decode() == "\n".join([good] * copies)


def test_comments_are_kept_and_looking_past_a_resignation_keeps_the_result(visit):
    page = visit(address(moves=["HD"], extra="&result=1-0&reason=resignation&first=Ann&tab=record"))
    page.get_by_label("Comment on HD").fill("Too {slow}")
    page.get_by_role("combobox", name="Mark").select_option("?!")
    play(page, "IJ")
    expect_position(page, after("HD", "IJ"))
    page.reload()
    (record,) = read(shared(page, "Download .kgn"))
    (ply,) = record.plies
    assert (record.game().result, record.tags["First"]) == ("1-0", "Ann")
    assert (ply.comment, ply.mark) == ("Too {slow}", "?!")
    assert [[each.move for each in line] for line in ply.variations] == [["HD", "IJ"]]


def test_a_comment_before_a_variation_is_edited_and_added(visit):
    page = visit(address(extra="&tab=record"))
    open_file(page, TWO_GAMES.encode())
    press(page, "1. HEBA")
    expect(page.get_by_label("Comment before HEBA")).to_have_value("Or")
    page.get_by_label("Comment before HEBA").fill("Better is")
    press(page, "1. HD")
    page.get_by_label("Comment before HD").fill("Again")
    record, _ = read(shared(page, "Download .kgn"))
    assert [line[0].intro for line in record.plies[0].variations] == ["Better is", "Again"]


def test_a_new_main_line_drops_the_old_result(visit):
    page = visit(address())
    open_file(page, TWO_GAMES.split("*")[1].encode())
    expect_tree(page, "1. HEBA")
    press(page, "Delete from this move on")
    play(page, "HD")
    (record,) = read(shared(page, "Download .kgn"))
    assert (record.moves, record.game().result) == (["HD"], "*")


def test_a_record_too_large_for_storage_says_so_and_keeps_the_game_in_view(page):
    page.goto(address())
    await_turn(page)
    page.evaluate("localStorage.setItem('other', 'x'.repeat(5 * 2 ** 20 - 10_000))")
    open_file(page, (TWO_GAMES + "\n").encode() * 60)
    expect(page.get_by_text("cannot keep all of this record")).to_be_visible()
    page.reload()
    expect(page.locator(".tree-comment").first).to_have_text("Before")


def test_with_no_server_a_link_and_a_snippet_keep_comments_and_variations(page, tmp_path):
    assert run("site", "-o", tmp_path / "game").returncode == 0
    with FileHost(tmp_path) as host:
        page.goto(f"{host.url}/game/index.html?screen=review")
        open_file(page, TWO_GAMES.encode())
        expect(page.locator(".tree-move.is-mistake")).to_have_count(2)
        press(page, "1. HEBA")
        press(page, "Share")
        expect(page.locator("dialog img")).to_be_visible()
        check_accessibility(page)
        texts = (page.get_by_role("textbox", name=name, exact=True) for name in ("Link", "HTML"))
        link, html = (text.input_value() for text in texts)
        page.goto(host.publish("post.html", f"<!doctype html><meta charset=utf-8>{html}"))
        expect(page.locator(".tree-comment")).to_have_text(["Before", "<img src=x>", "Or"])
        page.evaluate("localStorage.clear()")
        page.goto(link)
        expect_position(page, after("HEBA"))
        page.reload()
        assert shared(page, "Download .kgn").decode() == write(read(TWO_GAMES)[0])
        page.goto(link[:-40])
        expect(page.get_by_text("This link is cut short")).to_be_visible()


def test_diagrams_show_the_position_the_walk_and_the_line(visit):
    page = visit(address(moves=MOVES[:2], extra="&ply=0"))
    walk(page, "HEB")
    assert shared(page, "SVG").decode() == svg(START, "HEB")
    assert Image.open(io.BytesIO(shared(page, "PNG"))).format == "PNG"
    assert Image.open(io.BytesIO(shared(page, "GIF"))).n_frames >= 3


def test_a_file_of_hundreds_of_games_is_listed_a_hundred_at_a_time(visit):
    page = visit("/analysis")
    game = '[Rules "2025-01"]\n[Result "*"]\n\n1. {} *\n\n'
    open_file(page, (game.format("DE") * 204 + game.format("DA")).encode())
    choice = page.get_by_label("Game (of 205)")
    expect(choice.locator("option")).to_have_count(102)
    choice.select_option(label="201\u2013205…")
    choice.select_option("204")
    expect(page.locator(".tree-moves")).to_contain_text("DA")
