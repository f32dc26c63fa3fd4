"""Pages that note every console error, uncaught error and request to another host."""

import re
from urllib.parse import urlsplit

PHONE = (360, 740)
PHONE_SIDEWAYS = (740, 360)
DESKTOP = (1440, 900)
PATIENCE_MS = 20_000
# A module's address has the client's version in it.
IMPORT_CLIENT = """globalThis.importClient = (path) =>
    import(new URL(path, document.querySelector("link[rel=manifest]").href))"""


def watched_page(browser, url, size=DESKTOP, *, expected_errors=(), **options):
    """A page and its list of faults. `options` are Playwright's, such as `color_scheme`.

    Motion is reduced unless `reduced_motion="no-preference"`, so that clicks need not wait for it.
    """
    context = browser.new_context(
        base_url=url,
        viewport={"width": size[0], "height": size[1]},
        **{"reduced_motion": "reduce", **options},
    )
    context.set_default_timeout(PATIENCE_MS)
    context.add_init_script(IMPORT_CLIENT)
    page = context.new_page()
    faults = []

    def on_console(message):
        # A contribution may be turned down: the deal began, or the seat's other device was first.
        if message.location["url"].endswith("/contributions") and "status of 4" in message.text:
            return
        # A page claims its seat in the background, and a test may cut the line just then.
        if message.location["url"].endswith("/session") and re.search(
            "net::|429|502", message.text
        ):
            return
        if message.type == "error" and not any(text in message.text for text in expected_errors):
            faults.append(f"console: {message.text} ({message.location['url']})")

    def on_request(request):
        if urlsplit(request.url.removeprefix("blob:")).netloc != urlsplit(url).netloc:
            faults.append(f"another host: {request.url}")

    page.on("console", on_console)
    page.on("pageerror", lambda error: faults.append(f"uncaught: {error.stack or error}"))
    context.on("request", on_request)  # workers' too
    page.on("websocket", on_request)
    return page, faults


def scrolls(page):
    """Whether anything makes the page larger than its window."""
    return page.evaluate(
        """() => [document.documentElement, ...document.querySelectorAll(".screen")].some(
            (box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight)"""
    )
