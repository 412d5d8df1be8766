"""The page with no server, against its targets: python -m benchmarks.page [--quick] [PART…]

sizes   What a first visit fetches, its offline copy included, gzipped; and the single file.
speed   The three sets in Chromium and by the C++ baseline, with no book and every value compared.
slow    With the processor slowed four times. Chromium cannot slow a worker, so the engine is
        made to run on the page's own thread. The slowing that a fixed loop shows is reported.
memory  The tab's process through a game, each position's every move valued, and the review.
"""

import argparse
import gzip
import statistics
import sys
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.solver import SETS, baseline, positions_in
from konigsberg import Game
from konigsberg.site import whole_page, write_folder
from tests.browser.hosts import FileHost
from tests.browser.support import find_chromium, launch

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
SLOWING = 4
KEPT = "navigator.serviceWorker.controller !== null"
VALUES = """async ([texts, workers]) => {
  const { Engine, Position } = await import("./konigsberg.js");
  const began = performance.now();
  const engine = new Engine({ book: false, workers });
  const values = await Promise.all(texts.map((text) => engine.value(Position.parse(text))));
  return [values, (performance.now() - began) / 1000];
}"""
# Against level 8, which soon leaves the book. The first move pays for loading the engine.
GAME = """async (seed) => {
  const { Engine, Game } = await import("./konigsberg.js");
  const [game, engines, seconds] = [new Game(), [new Engine({ workers: 1 }), new Engine()], []];
  while (!game.outcome && game.moves.length < 40) {
    const [turn, began] = [(game.moves.length + seed) % 2, performance.now()];
    game.play((await engines[turn].choose(game, turn ? "8" : "perfect", { seed })).move);
    if (!turn) seconds.push((performance.now() - began) / 1000);
  }
  return [game.moves, seconds];
}"""
NOTE_PLAYABLE = """new MutationObserver(() => {
  if (!document.querySelector("[data-playable]")) return;
  requestAnimationFrame(() => setTimeout(() => (self.playable ??= performance.now() / 1000)));
}).observe(document, { subtree: true, childList: true, attributes: true })"""
LOOP = """() => {
  const began = performance.now();
  for (let step = 0, x = 1; step < 5e7; step++) self.sum = x = Math.imul(x, 31) >> 1;
  return performance.now() - began;
}"""


def row(what: str, found: str, target: str = "") -> None:
    print(f"| {what} | {found} | {target} |", flush=True)


def sizes(browser: Browser, host: FileHost, _quick: bool) -> None:
    host.requests.clear()
    with browser.new_context(**PHONE) as context:
        page = context.new_page()
        page.goto(f"{host.url}/index.html")
        page.wait_for_function(KEPT)
    files = {host.folder / urlsplit(path).path[1:] for path in host.requests}
    fetched = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())
    row("A first visit, gzipped", f"{fetched / 1e3:.0f} kB", "500 kB")
    row("The single file", f"{len(whole_page().encode()) / 1e6:.2f} MB", "1.5 MB")


def speed(browser: Browser, host: FileHost, quick: bool) -> None:
    sets = [positions_in(name)[: 5 if quick else None] for name in SETS]
    theirs = [baseline("value", positions) for positions in sets]
    their_seconds = sum(run.seconds for run in theirs)
    for workers in (1, 2):
        seconds = 0.0
        for positions, run in zip(sets, theirs, strict=True):
            with browser.new_page() as page:
                page.goto(f"{host.url}/empty.html")
                values, spent = page.evaluate(VALUES, [positions, workers])
            if values != run.answers:
                sys.exit("the values differ from the baseline's")
            seconds += spent
        found = f"{their_seconds / seconds:.1f}× ({seconds:.1f} s against {their_seconds:.1f} s)"
        row(f"The three sets, workers: {workers}", found, "3×; aim for 6×")


def slow(browser: Browser, host: FileHost, quick: bool) -> None:
    with browser.new_context(**PHONE) as context:
        context.add_init_script(f"delete self.Worker; {NOTE_PLAYABLE}")
        with context.new_page() as page:
            page.goto(f"{host.url}/index.html")
            page.wait_for_function(KEPT)
            usual = page.evaluate(LOOP)

        def slowed(path: str) -> Page:
            page = context.new_page()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWING})
            page.goto(f"{host.url}/{path}")
            return page

        starts, moves = [], []
        for _ in range(1 if quick else 5):
            with slowed("index.html") as page:
                starts.append(page.wait_for_function("self.playable").json_value())
        for seed in range(1 if quick else 12):
            with slowed("empty.html") as page:
                moves += page.evaluate(GAME, seed)[1]
        with slowed("empty.html") as page:
            row("Slowed: a fixed loop", f"{page.evaluate(LOOP) / usual:.1f}×", f"{SLOWING}×")
    row("Slowed: a playable board, cached, median", f"{statistics.median(starts):.2f} s", "1 s")
    p95 = sorted(moves)[int(0.95 * len(moves))]
    found = f"{p95:.2f} s (of {len(moves)}; the longest {max(moves):.2f} s)"
    row("Slowed: a move by `perfect`, p95", found, "1 s")


def memory(browser: Browser, host: FileHost, quick: bool) -> None:
    with browser.new_page() as page:
        page.goto(f"{host.url}/empty.html")
        moves = page.evaluate(GAME, 0)[0]
    with browser.new_context(**PHONE) as context:
        page, samples, done = context.new_page(), [], threading.Event()
        page.set_default_timeout(120_000)
        page.goto(f"{host.url}/index.html?screen=analysis&moves={','.join(moves)}")
        listed = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = [psutil.Process(each["id"]) for each in listed if each["type"] == "renderer"]

        def sample() -> None:
            while not done.wait(0.05):
                used = [tab.memory_info() for tab in tabs if tab.is_running()]
                samples.append(max((each.rss - each.shared, each.rss) for each in used))

        sampler = threading.Thread(target=sample)
        sampler.start()
        try:
            analyse(page, Game(None, moves), 2 if quick else None)
        finally:
            done.set()
            sampler.join()
    own, resident = (max(column) / 1e6 for column in zip(*samples, strict=True))
    found = f"{own:.0f} MB ({resident:.0f} MB with Chromium's shared code)"
    row(f"A tab's peak memory, {len(moves)} moves analysed", found, "200 MB")


def analyse(page: Page, game: Game, plies: int | None) -> None:
    """From the last move back, then the review."""
    for position in game.positions[-2::-1][:plies]:
        page.wait_for_selector("[data-position]")
        page.keyboard.press("ArrowLeft")
        page.wait_for_selector(f'[data-for="{position}"][aria-busy="false"]', state="attached")
    page.check("input[value=review]")
    page.locator("[data-ply]").nth(len(game.moves)).wait_for(state="attached")


def main() -> None:
    parts = {part.__name__: part for part in (sizes, speed, slow, memory)}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("parts", nargs="*", metavar="PART", help="by default, all")
    parser.add_argument("--quick", action="store_true", help="only to see that it runs")
    options = parser.parse_args()
    if unknown := set(options.parts) - parts.keys():
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        write_folder(name)
        path = find_chromium(playwright) or sys.exit("no Chromium: set KONIGSBERG_CHROMIUM")
        with FileHost(Path(name)) as host, launch(playwright, path) as browser:
            host.publish("empty.html", "<!doctype html>")
            print("| What | Measured | Target |\n| --- | --- | --- |")
            for part in options.parts or parts:
                parts[part](browser, host, options.quick)


if __name__ == "__main__":
    main()
