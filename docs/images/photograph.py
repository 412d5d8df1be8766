"""Takes the guides' pictures of the page: python -m docs.images.photograph"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from konigsberg.site import write_folder
from tests.browser.hosts import FileHost
from tests.browser.support import await_turn, find_chromium, launch, play, walk

FOLDER = Path(__file__).parent
PHONE = {"viewport": {"width": 360, "height": 660}, "device_scale_factor": 1.5}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
GAP = 24
# Three headings, and the replay's comment.
WORDS = {
    "en": ("Can you hold the draw?", "Yesterday's game", "A puzzle", "Heading right."),
    "zh-Hant": ("你能守和嗎？", "昨天的對局", "一道謎題", "先往右走。"),
}


def save(shots: list[bytes], name: str, language: str) -> None:
    pictures = [Image.open(io.BytesIO(shot)) for shot in shots]
    width, height = pictures[0].size
    sheet = Image.new("RGB", (len(shots) * (width + GAP) + GAP, height + 2 * GAP), "#d5dbe0")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (GAP + index * (width + GAP), GAP))
    suffix = "" if language == "en" else f".{language}"
    if len(shots) > 1:
        # The usual method spends its colours on the sea, and turns Cylinder grey.
        sheet = sheet.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1)
    sheet.save(FOLDER / f"{name}{suffix}.png", optimize=True)


def site(page: Page, host: FileHost) -> list[bytes]:
    page.goto(f"{host.url}/?second=perfect")
    walk(page, "DEF")
    game = page.screenshot()
    page.goto(f"{host.url}/?screen=postal")
    page.click("[data-action=start]")
    play(page, "DEFJ")
    page.evaluate("document.querySelector('[name=link]').value = 'https://your.site/games/'")
    page.evaluate("document.activeElement.blur(), scrollTo(0, 0)")
    return [game, page.screenshot()]


def posts(page: Page, host: FileHost, language: str) -> list[bytes]:
    *headings, comment = WORDS[language]
    boards = (
        'mode="play" second="perfect">',
        f'mode="replay" ply="1">1. DEFJ {{{comment}}} GCB (1... GC) 2. JIH BA',
        'mode="puzzle" position="DG/1/DE,DH,FG,HI,IJ,JG/-">',
    )
    shots = []
    for index, (heading, board) in enumerate(zip(headings, boards, strict=True)):
        post = f"""<!doctype html><html lang="{language}"><meta charset="utf-8">
            <script type="module" src="konigsberg.js"></script>
            <h2>{heading}</h2><konigsberg-board {board}</konigsberg-board>"""
        page.goto(host.publish(f"{language}-{index}.html", post))
        if "replay" in board:
            page.wait_for_selector("[data-position]")
        else:
            await_turn(page)
        shots.append(page.screenshot())
    return shots


def variants(page: Page, host: FileHost) -> list[bytes]:
    shots = []
    for game in ("players=2v2&moves=AB,JIF,HD,CG", "turns=together&moves=DEFB+GFEB"):
        page.goto(f"{host.url}/?rules=2025-01,{game}&second=medium")
        await_turn(page)
        shots.append(page.screenshot())
    return shots


def practice(page: Page, host: FileHost) -> list[bytes]:
    page.goto(f"{host.url}/?screen=learn&idea=fortress")
    await_turn(page)
    shots = [page.screenshot()]
    page.goto(f"{host.url}/?screen=puzzles")
    page.wait_for_selector(".puzzle-daily")
    shots.append(page.screenshot())
    page.goto(f"{host.url}/?screen=puzzles&position=DG/1/DE,DH,FG,HI,IJ,JG/-")
    walk(page, "DHI")
    return [*shots, page.screenshot()]


def desktop(page: Page, host: FileHost) -> list[bytes]:
    page.goto(f"{host.url}/?moves=DE,GF,EDHIJFBC,FJGCBAEIHD&second=perfect")
    walk(page, "CFGJ")
    return [page.screenshot()]


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        write_folder(name)
        path = find_chromium(playwright) or sys.exit("no Chromium: set KONIGSBERG_CHROMIUM")
        with FileHost(Path(name)) as host, launch(playwright, path) as browser:
            for language in WORDS:
                page = browser.new_page(locale=language, reduced_motion="reduce", **PHONE)
                save(site(page, host), "site", language)
                save(posts(page, host, language), "embed", language)
                save(practice(page, host), "practice", language)
                save(variants(page, host), "variants", language)
                page = browser.new_page(locale=language, reduced_motion="reduce", **DESKTOP)
                save(desktop(page, host), "play", language)


if __name__ == "__main__":
    main()
