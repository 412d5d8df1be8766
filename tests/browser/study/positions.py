"""A late position that solves at once, and a game from it with a mistake by each side."""

from playwright.sync_api import expect

from konigsberg import Game, Position

START = Position.parse("HI/1/AE,BA,BF,CB,DE,FG,GC,HD,IH,IJ,JF,JG/-")
QUICKEST_WIN = "HDEIFCBA"
MOVES = ["HD", "IJGCFEBA", "DAEBFGJI", "AB", "IJFB"]


def address(screen="analysis", moves=(), extra=""):
    return f"/{screen}?position={START}&moves={','.join(moves)}{extra}"


def after(*moves):
    return Game(START, moves).position


def await_values(page, position=START):
    expect(page.locator(f'[data-for="{position}"][aria-busy="false"]')).to_be_visible()


def expect_tree(page, *texts):
    expect(page.locator(".tree-move")).to_have_text(["Start", *texts])


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def downloaded(page, name):
    with page.expect_download() as waiting:
        press(page, name)
    return waiting.value.path().read_bytes()


def shared(page, name):
    """The file that a button of the Share dialog gives."""
    press(page, "Share")
    content = downloaded(page, name)
    page.keyboard.press("Escape")
    return content


def choose_file(page, button, content, name="club.kgn"):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
