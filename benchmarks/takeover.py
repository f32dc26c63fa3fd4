"""How long a table is out of play after its owner is killed, or is stopped with SIGTERM.

The time runs from the signal until the next owner has greeted a player on the other node, and has
accepted a move. Exits with 1 unless that is under 10 s after a kill, and under 1 s after SIGTERM.
"""

import argparse
import json
import re
import signal
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

TARGETS = {signal.SIGKILL: 10.0, signal.SIGTERM: 1.0}
PATIENCE = 60
# Seat 0 leads, and has a move to make.
TABLE = {"game": "thirteen", "setup": {"hands": ["3S 5H 9H", "4S 6S 7S"]}}


@contextmanager
def node(flags: list[str]) -> Iterator[tuple[subprocess.Popen[str], str]]:
    command = [sys.executable, "-m", "cardnight", "serve", "--no-browser", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            found = process.stdout and re.search(r"http://\S+", process.stdout.readline())
            if not found:
                raise SystemExit("A node did not start.")
            yield process, found[0]
        finally:
            process.kill()


def post(url: str, body: object, token: str | None = None) -> Any:
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = httpx.post(url, json=body, headers=headers, timeout=PATIENCE, trust_env=False)
    return answer.raise_for_status().json()


def wait_for(socket: ClientConnection, *kinds: str) -> Any:
    while (message := json.loads(socket.recv(PATIENCE)))["type"] not in kinds:
        pass
    return message


def takeover(flags: list[str], other: str, how: signal.Signals, pause: float) -> float:
    with node(flags) as (owner, url):
        made = post(f"{url}/api/tables", TABLE)
        path = f"/api/tables/{made['code']}"
        tokens = [post(f"{url}{path}/seats", {"name": name})["token"] for name in ("Ann", "Bo")]
        post(f"{url}{path}/start", {}, made["host_token"])
        with connect(f"ws{other.removeprefix('http')}{path}/socket", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": tokens[0]}))
            view = wait_for(socket, "view")
            time.sleep(view["starts_in"] / 1000 + pause)
            with suppress(TimeoutError):
                while socket.recv(0.1):  # all that this owner has said
                    pass
            began = time.monotonic()
            owner.send_signal(how)
            wait_for(socket, "view")  # nobody has moved, so it is the next owner's greeting
            socket.send(json.dumps({"type": "move", "id": 1, "seq": 0, "move": "3S"}))
            while (answer := wait_for(socket, "accepted", "refused"))["id"] is None:
                pass
            if answer["type"] == "refused":
                raise SystemExit(answer["message"])
            return time.monotonic() - began


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--database", required=True, help="a scratch PostgreSQL database")
    parser.add_argument("--broker", required=True)
    parser.add_argument("--runs", type=int, default=5)
    given = parser.parse_args()
    flags, random, met = ["--database", given.database, "--broker", given.broker], Random(1), True
    with node(flags) as (_, other):
        for how, target in TARGETS.items():
            # The pause spreads the signals over the second between two renewals of a lease.
            times = [takeover(flags, other, how, random.random()) for _ in range(given.runs)]
            print(f"{how.name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")
            met &= max(times) < target
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
