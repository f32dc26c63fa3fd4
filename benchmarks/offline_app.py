"""The offline app's download, its start beside bare Pyodide's, and a tap in Speed on a slow phone.

Exits with 1 if an aim is missed. It needs the `test` extra, and Chromium.
"""

import argparse
import gzip
import shutil
import statistics
import sys
import tarfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import BrowserContext, sync_playwright

from cardnight.offline.build import build
from cardnight.offline.runtimes import PYODIDE, cache_folder, fetch

MOST_MEGABYTES, MOST_TIMES_BARE, SLOWED = 8, 1.5, 4
BARE_PAGE = """<script>
const worker = new Worker("worker.mjs", { type: "module" });
worker.onmessage = () => { window.doneAt = performance.now(); };
</script>"""
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1"); postMessage("started");"""
# Presses Play now as soon as there is one, and notes when the hand is in the page.
PLAY_AT_ONCE = """new MutationObserver(() => {
    const play = document.querySelector("[data-game=thirteen] .primary");
    if (play && !window.pressed) { window.pressed = true; play.click(); }
    if (document.querySelector(".hand .card")) window.doneAt ??= performance.now();
}).observe(document, { childList: true, subtree: true });"""
# For each press of a card: whether it had left the hand by the next frame, and the time until then.
WATCH_TAPS = """() => {
    window.taps = [];
    let pressed;
    const shown = (button) => button.querySelector("[data-card]")?.dataset.card;
    addEventListener("pointerdown", ({ target }) => {
        const button = target.closest(".speed-hand [data-playable]");
        pressed = button && [button, shown(button)];
    }, true);
    addEventListener("pointerup", ({ timeStamp }) => {
        const [button, card] = pressed ?? [];
        const note = () => taps.push([shown(button) !== card, performance.now() - timeStamp]);
        if (button) requestAnimationFrame(note);
    }, true);
}"""


class Handler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=3600")  # or bare Pyodide is fetched again
        super().end_headers()


def download_of(app: Path) -> float:
    """All that the service worker stores, each file as gzip sends it, in MB."""
    files = [each for each in app.rglob("*") if each.is_file() and each.parent.name != "licences"]
    return (
        sum(min(len(gzip.compress(each.read_bytes())), each.stat().st_size) for each in files) / 1e6
    )


def seconds_to_start(context: BrowserContext, url: str) -> float:
    with context.new_page() as page:
        page.add_init_script(PLAY_AT_ONCE)
        page.goto(url)
        done_at = page.wait_for_function("() => window.doneAt", polling=200)
        return float(done_at.json_value()) / 1000


def taps_in_speed(context: BrowserContext, url: str, count: int) -> list[tuple[bool, float]]:
    taps: list[tuple[bool, float]] = []
    while len(taps) < count:
        with context.new_page() as page:
            page.goto(url)
            page.locator("[data-game=speed] .primary").first.click()
            page.locator(".screen.speed").wait_for()
            context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
            page.evaluate(WATCH_TAPS)
            while not page.locator(".screen[data-over]").count():
                page.wait_for_timeout(400)
                places = "all => all.map((each) => each.getBoundingClientRect().toJSON())"
                if cards := page.locator(".speed-hand [data-playable]").evaluate_all(places):
                    page.mouse.click(cards[0]["x"] + 20, cards[0]["y"] + 20)
                elif page.locator("[data-call].primary").count():
                    page.locator("[data-call].primary").first.evaluate("button => button.click()")
            taps += page.evaluate("taps")
    return taps


def measure(url: str, profile: Path, runs: int, browser: str | None) -> bool:
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=browser, viewport={"width": 390, "height": 844}
        )
        with context.new_page() as page:
            page.goto(f"{url}/app/")
            page.get_by_text("Ready to play with no signal.").wait_for()
        pages = f"{url}/package/index.html", f"{url}/app/"
        times = [[seconds_to_start(context, each) for each in pages] for _ in range(runs + 1)][1:]
        taps = taps_in_speed(context, pages[1], 60)
        context.close()
    bare, app = map(statistics.median, zip(*times, strict=True))
    print(
        f"Bare Pyodide starts in {bare:.2f} s, and the app deals in {app:.2f} s: {app / bare:.2f}"
    )
    answered, waits = sum(moved for moved, _ in taps), [wait for _, wait in taps]
    print(
        f"Slowed {SLOWED} times, {answered} of {len(taps)} taps had moved a card by the next frame,"
        f" which came after {statistics.median(waits):.0f} ms (at most {max(waits):.0f})"
    )
    return app / bare <= MOST_TIMES_BARE and answered == len(taps)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="of each start, in alternation")
    parser.add_argument("--browser", default=shutil.which("chromium"))
    arguments = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        build(folder / "app", cache_folder(), print)
        with tarfile.open(fetch(PYODIDE, cache_folder(), print)) as archive:
            archive.extractall(folder, filter="data")
        (folder / "package/index.html").write_text(BARE_PAGE)
        (folder / "package/worker.mjs").write_text(BARE_WORKER)
        print(f"The download is {(megabytes := download_of(folder / 'app')):.2f} MB")
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=name)) as server:
            threading.Thread(target=server.serve_forever, daemon=True).start()
            url = f"http://127.0.0.1:{server.server_port}"
            is_quick = measure(url, folder / "profile", arguments.runs, arguments.browser)
    return 0 if is_quick and megabytes < MOST_MEGABYTES else 1


if __name__ == "__main__":
    sys.exit(main())
