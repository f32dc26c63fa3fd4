"""What a profile and a leaderboard cost on a large site, and what reading them does to moves.

Exits with 1 if any read costs twice what it does on a site a tenth of the size.
"""

import argparse
import json
import multiprocessing
import sqlite3
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from http.client import HTTPConnection
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NoReturn

from takeover import node, post, wait_for
from websockets.sync.client import connect

from cardnight.games import GAMES
from cardnight.store.database import insert
from cardnight.store.sqlite_file import open_database
from cardnight.table.tokens import key_of

RESULTS_A_PLAYER = 10
ROUNDS, READS_A_ROUND, MOVES_A_ROUND = 15, 40, 200
READS_A_SECOND = 100
READS = {
    "Public profile": "/api/players/{id}",
    "My games": "/api/players/me/games",
    "My progress": "/api/players/me/progress",
    "Leaderboard": "/api/leaderboards/thirteen",
}


def id_of(player: int) -> str:
    return key_of(f"id {player}")[:16]


def fill(folder: Path, players: int) -> None:
    """Every result is rated, and is of two people and any bots. Everyone is on the leaderboard."""
    random = Random(players)
    with open_database(folder) as database, database:
        database.execute("PRAGMA cache_size = -2000000")
        database.execute("BEGIN")
        ids, counts = [id_of(each) for each in range(players)], dict[tuple[str, str], int]()
        for number, id in enumerate(ids):
            name, shows = f"Player {number}", "leaderboard ratings statistics"
            insert(database.execute, "players", [(id, name, 0, shows, 0)])
            insert(database.execute, "devices", [(key_of(str(number)), id, "other", 0)])
        for number in range(players * RESULTS_A_PLAYER):
            game = random.choice(list(GAMES))
            add_result(database, number, game, random.sample(ids, 2), counts)
        ratings = [(*each, random.gauss(1500, 100), 60, games, 1) for each, games in counts.items()]
        insert(database.execute, "ratings", ratings)


def add_result(
    database: sqlite3.Connection,
    number: int,
    game: str,
    ids: list[str],
    counts: dict[tuple[str, str], int],
) -> None:
    code, size, run = (
        key_of(str(number))[:10].upper(),
        GAMES[game].default_players,
        database.execute,
    )
    insert(run, "results", [(code, 1, game, number, 1, size, "[0]")])
    for seat in range(size):
        key = key_of(f"{code} {seat}") if seat < len(ids) else None
        who = (key, "Somebody", None) if key else (None, None, "normal")
        reaction = 900 if GAMES[game].real_time else None
        insert(
            run, "result_seats", [(code, 1, seat, *who, seat, seat + 1, not seat, 0, 0, reaction)]
        )
        if key:
            games = counts[ids[seat], game] = counts.get((ids[seat], game), 0) + 1
            insert(run, "seat_owners", [(code, key, ids[seat])])
            insert(run, "rating_changes", [(ids[seat], game, games, number, code, 1500, 0, None)])


def copy_and_analyse(folder: Path, url: str) -> None:
    from cardnight.store.copy import copy_to_postgres
    from cardnight.store.postgres_connection import connect as connect_to

    copy_to_postgres(folder, url)
    with connect_to(url) as database:
        database.execute("VACUUM ANALYZE")  # as autovacuum soon would


def timed_read(line: HTTPConnection, path: str, player: int) -> float:
    began = time.perf_counter()
    line.request("GET", path.format(id=id_of(player)), headers={"Cardnight-Player": str(player)})
    answer = line.getresponse()
    if not (answer.read() and answer.status == 200):
        raise SystemExit(f"{path} answered {answer.status}.")
    return time.perf_counter() - began


def line_to(url: str) -> HTTPConnection:
    return HTTPConnection(url.removeprefix("http://"))


def compare_reads(sites: dict[int, str]) -> bool:
    """Each read is of a player drawn afresh, and the sites take turns."""
    random, ratios = Random(1), []
    print("| Read | ms, small | ms, large | Ratio |")
    for name, path in READS.items():
        times: dict[int, list[float]] = {players: [] for players in sites}
        for _ in range(ROUNDS):
            for players, url in sites.items():
                with closing(line_to(url)) as line:
                    asked = random.choices(range(players), k=READS_A_ROUND)
                    times[players] += [timed_read(line, path, player) for player in asked]
        small, large = (1000 * statistics.median(each) for each in times.values())
        ratios.append(large / small)
        print(f"| {name} | {small:.2f} | {large:.2f} | {large / small:.2f} |")
    return max(ratios) < 2


def keep_reading(url: str, players: int, is_on: "Synchronized[int]") -> NoReturn:
    random = Random(2)
    while True:
        with closing(line_to(url)) as line:
            while is_on.value:
                timed_read(line, random.choice(list(READS.values())), random.randrange(players))
                time.sleep(random.expovariate(READS_A_SECOND))
        time.sleep(0.01)


def timed_moves(url: str) -> Iterator[float]:
    """Random games of Sequence between two sockets, with a short pause before each move."""
    random = Random(3)
    while True:
        made = post(f"{url}/api/tables", {"game": "sequence"})
        api = f"{url}/api/tables/{made['code']}"
        tokens = [post(f"{api}/seats", {})["token"] for _ in range(2)]
        post(f"{api}/start", {}, made["host_token"])
        address = f"{api.replace('http', 'ws', 1)}/socket"
        with connect(address, proxy=None) as one, connect(address, proxy=None) as other:
            for socket, token in zip((one, other), tokens, strict=True):
                socket.send(json.dumps({"type": "hello", "token": token}))
            while not (views := [wait_for(each, "view") for each in (one, other)])[0]["result"]:
                socket, view = (one, views[0]) if views[0]["view"]["legal"] else (other, views[1])
                move = {"type": "move", "id": view["seq"], "seq": view["seq"]}
                time.sleep(random.uniform(0, 0.005))
                began = time.perf_counter()
                socket.send(json.dumps(move | {"move": random.choice(view["view"]["legal"])}))
                wait_for(socket, "accepted")
                yield 1000 * (time.perf_counter() - began)


def compare_moves(url: str, players: int) -> None:
    is_on = multiprocessing.Value("i", 0)
    reader = multiprocessing.Process(target=keep_reading, args=[url, players, is_on], daemon=True)
    reader.start()
    moves, times = timed_moves(url), dict[int, list[float]]({0: [], 1: []})
    for turn in range(2 * ROUNDS):
        is_on.value = turn % 2
        times[turn % 2] += [next(moves) for _ in range(MOVES_A_ROUND)]
    reader.kill()
    print("| A move's answer | ms, quiet | ms, with readers | Ratio |")
    for name, index in (("Median", 49), ("99th percentile", 98)):
        quiet, busy = (statistics.quantiles(each, n=100)[index] for each in times.values())
        print(f"| {name} | {quiet:.2f} | {busy:.2f} | {busy / quiet:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=100_000, help="on the large site")
    parser.add_argument("--databases", nargs=2, metavar="URL", help="empty ones, for PostgreSQL")
    large, urls = (given := parser.parse_args()).players, given.databases
    with TemporaryDirectory() as scratch:
        folders = {players: Path(scratch, str(players)) for players in (large // 10, large)}
        for players, folder in folders.items():
            fill(folder, players)
        flags = [["--data", str(folder), "--no-rate-limit"] for folder in folders.values()]
        for folder, own, url in zip(folders.values(), flags, urls or (), strict=False):
            copy_and_analyse(folder, url)
            own += ["--database", url]
        with node(flags[0]) as (_, small_url), node(flags[1]) as (_, large_url):
            is_met = compare_reads({large // 10: small_url, large: large_url})
            compare_moves(large_url, large)
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
