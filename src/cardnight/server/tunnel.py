"""A Cloudflare quick tunnel to this server, through the `cloudflared` program."""

import logging
import re
import shutil
import subprocess
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from queue import Empty, Queue

from cardnight.core.errors import BadArgument
from cardnight.core.text import printable

PATIENCE = 45  # seconds
LONGEST_CAUSE = 200
# Its errors name `api.trycloudflare.com`, which is no tunnel.
_ADDRESS = re.compile(r"https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com")

log = logging.getLogger(__name__)


def find_cloudflared() -> str:
    if not (program := shutil.which("cloudflared")):
        raise BadArgument("guards.refusal.no_cloudflared")
    return program


@contextmanager
def tunnel_to(origin: str) -> Iterator[str]:
    """Its public address."""
    command = [find_cloudflared(), "tunnel", "--no-autoupdate", "--url", origin]
    news: Queue[str | BadArgument] = Queue()
    closing = threading.Event()
    process = subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    threading.Thread(target=_follow, args=[process.stdout, news, closing], daemon=True).start()
    try:
        try:
            first = news.get(timeout=PATIENCE)
        except Empty:
            raise BadArgument("guards.refusal.tunnel_silent", seconds=PATIENCE) from None
        if isinstance(first, BadArgument):
            raise first
        yield first
    finally:
        closing.set()
        process.kill()  # asked nicely, it would wait half a minute for its sockets
        process.wait()


def _follow(lines: Iterable[str], news: Queue[str | BadArgument], closing: threading.Event) -> None:
    """To the end, since a full pipe would stall the tunnel."""
    address, last = None, ""
    for line in lines:
        last = printable(line.strip()[-LONGEST_CAUSE:]) or last
        if not address and (address := _ADDRESS.search(line)):
            news.put(address[0])
    if not address:
        news.put(BadArgument("guards.refusal.tunnel_failed", cause=last))
    elif not closing.wait(timeout=5):  # Ctrl-C reaches it before the server has stopped
        log.error("The tunnel has closed. Start Cardnight again for a new one.")
