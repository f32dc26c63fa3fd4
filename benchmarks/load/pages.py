"""What a visit to the front page costs, beside a release that compressed each file each time."""

import asyncio
import shutil
from urllib.parse import urlsplit

import httptools
from playwright.async_api import async_playwright
from released_bot import source_of

from cardnight.server.addresses import LOOPBACK
from load.report import heading, ms, row, target
from load.servers import Server, cardnight_serve
from load.steady import memory_when_ready

RELEASE = "cb7e653"
CONNECTIONS = 6  # as a browser opens
ROUNDS, VISITS = 5, 10
# Those that went to the network, even if only to be told that nothing had changed.
FETCHED = """() => ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind))
    .filter((entry) => entry.transferSize > 0).map((entry) => entry.name)"""


async def requests_of_visits(server: Server) -> list[list[str]]:
    """The paths that Chromium asks for on a first visit, and on the next."""
    visits = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        context = await browser.new_context()
        for _ in range(2):
            page = await context.new_page()
            await page.goto(f"http://{LOOPBACK}:{server.port}/", wait_until="networkidle")
            visits.append([urlsplit(url).path for url in await page.evaluate(FETCHED)])
            await page.close()
        await browser.close()
    return visits


class _Answers:
    complete = 0

    def on_message_complete(self) -> None:
        self.complete += 1


async def visit(port: int, paths: list[str]) -> None:
    """As a browser with an empty cache would: the page, and then the rest side by side."""
    page, *rest = paths
    await _fetch(port, [page])
    await asyncio.gather(*(_fetch(port, rest[each::CONNECTIONS]) for each in range(CONNECTIONS)))


async def _fetch(port: int, paths: list[str]) -> None:
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    parser = httptools.HttpResponseParser(answers := _Answers())
    for done, path in enumerate(paths):
        head = f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\nAccept-Encoding: gzip\r\n\r\n"
        writer.write(head.encode())
        while answers.complete == done:
            if not (data := await reader.read(1 << 16)):
                raise ConnectionError(f"{path}: the server hung up")
            parser.feed_data(data)
        if parser.get_status_code() != 200:
            raise ConnectionError(f"{path}: {parser.get_status_code()}")
    writer.close()


async def first_and_return_visits(_seconds: float) -> bool:
    with cardnight_serve() as today, cardnight_serve(source=source_of(RELEASE)) as release:
        servers, asked, cpu = (today, release), [], [0.0, 0.0]
        for server in servers:
            await memory_when_ready(server)
            asked.append(await requests_of_visits(server))
        for _ in range(ROUNDS):
            for index, server in enumerate(servers):
                before = server.cpu()
                for _ in range(VISITS):
                    await visit(server.port, asked[index][0])
                cpu[index] += (server.cpu() - before) * 1000 / (ROUNDS * VISITS)
    heading("The front page", "First visit's requests", "Its CPU", "Return visit's requests")
    for name, (first, again), used in zip(("Today", RELEASE), asked, cpu, strict=True):
        row(name, len(first), ms(used), len(again))
    return all(
        [
            target("a first visit's CPU, over the release's,", cpu[0] / cpu[1], 0.2),
            target("the number of requests on a return visit", len(asked[0][1]), 5),
        ]
    )
