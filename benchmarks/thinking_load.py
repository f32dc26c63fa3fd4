"""How soon one table's moves are answered, alone and while twenty strong bots think at others."""

import asyncio
import itertools
import json
import statistics
import time
from contextlib import suppress
from typing import Any

import httpx
from speed_races import server_process
from websockets.asyncio.client import ClientConnection, connect

from cardnight.table.timing import Timing

THINKERS = 20
MOVES = 600
RESTLESS = Timing(opening=0, bot_turn=0.1)


async def seat(http: httpx.AsyncClient, *sitters: dict[str, str]) -> ClientConnection:
    """Start a table of Thirteen, and join it as its first person, who hosts."""
    made = (await http.post("", json={"game": "thirteen"})).json()
    host, code = {"Authorization": f"Bearer {made['host_token']}"}, made["code"]
    taken = [(await http.post(f"{code}/seats", json=each, headers=host)).json() for each in sitters]
    await http.post(f"{code}/start", headers=host)
    socket = await connect(f"ws://{http.base_url.netloc.decode()}/api/tables/{code}/socket")
    await socket.send(json.dumps({"type": "hello", "token": taken[0]["token"]}))
    return socket


async def play(socket: ClientConnection, answer_times: list[float], moves: float) -> None:
    sent, ids = 0.0, itertools.count()
    async for frame in socket:
        message: dict[str, Any] = json.loads(frame)
        if message["type"] == "accepted" and sent:
            answer_times.append(time.perf_counter() - sent)
            sent = 0.0
            if len(answer_times) >= moves:
                return
        elif message["type"] == "view" and message["result"]:
            await socket.send(json.dumps({"type": "rematch", "id": next(ids)}))
        elif message["type"] == "view" and (legal := message["view"]["legal"]):
            move = {"type": "move", "id": next(ids), "seq": message["seq"], "move": legal[0]}
            sent = time.perf_counter()
            await socket.send(json.dumps(move))


async def measure(http: httpx.AsyncClient, thinkers: int) -> list[float]:
    person, strong, easy = {"name": "A"}, {"bot": "strong"}, {"bot": "easy"}
    busy = [await seat(http, person, strong, strong, strong) for _ in range(thinkers)]
    players = [asyncio.create_task(play(socket, [], float("inf"))) for socket in busy]
    await asyncio.sleep(5 if thinkers else 0)  # for the kernel to load
    times: list[float] = []
    probes = [await seat(http, person, easy, easy, easy) for _ in range(12)]
    await asyncio.gather(*(play(socket, times, MOVES) for socket in probes))
    for player in players:
        player.cancel()
        with suppress(asyncio.CancelledError):
            await player
    await asyncio.gather(*(socket.close() for socket in (*busy, *probes)))
    return times


async def main(port: int) -> None:
    print("| Strong bots thinking | Median answer | 99th percentile |\n|--:|--:|--:|")
    url = f"http://127.0.0.1:{port}/api/tables/"
    async with httpx.AsyncClient(base_url=url, trust_env=False, follow_redirects=True) as http:
        for thinkers in (0, THINKERS):
            cuts = statistics.quantiles(await measure(http, thinkers), n=100)
            print(f"| {thinkers} | {cuts[49] * 1000:.1f} ms | {cuts[98] * 1000:.1f} ms |")


if __name__ == "__main__":
    with server_process(RESTLESS) as server_port:
        asyncio.run(main(server_port))
