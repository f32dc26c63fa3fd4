"""Stands in for `cloudflared` and Cloudflare's edge, on loopback.

It forwards to `--url` with the edge's headers, and like a quick tunnel it carries no server-sent
events. A client says which address it has in `X-Edge-Client`.
"""

import asyncio
import os
import re
import sys
from urllib.parse import urlsplit

NAME = "calm-green-table.trycloudflare.com"


async def pump(reader, writer):
    while chunk := await reader.read(65536):
        if b"text/event-stream" in chunk:
            break
        writer.write(chunk)
    writer.close()


async def forward(reader, writer):
    head = (await reader.readuntil(b"\r\n\r\n")).decode().removesuffix("\r\n")
    client = re.search(r"(?i)x-edge-client: (\S+)", head)[1]
    chain = [*re.findall(r"(?i)x-forwarded-for: (\S+)", head), client]
    head = re.sub(r"(?im)^(host|x-forwarded-for): .*\n", "", head)
    head += (
        f"Host: {NAME}\r\nX-Forwarded-For: {','.join(chain)}\r\nX-Forwarded-Proto: https\r\n\r\n"
    )
    origin = urlsplit(sys.argv[sys.argv.index("--url") + 1])
    back, forth = await asyncio.open_connection(origin.hostname, origin.port)
    forth.write(head.encode())
    await asyncio.gather(pump(reader, forth), pump(back, writer))


async def main():
    edge = await asyncio.start_server(forward, "127.0.0.1", int(os.environ["EDGE_PORT"]))
    print("INF Asking https://api.trycloudflare.com for a tunnel", file=sys.stderr)
    print(f"INF |  https://{NAME}  |", file=sys.stderr, flush=True)
    async with edge:
        parent = os.getppid()
        for _ in range(3000):  # so that it never outlives a test
            await asyncio.sleep(0.1)
            if os.getppid() != parent:
                return


if __name__ == "__main__":
    asyncio.run(main())
