import asyncio
import sqlite3
import sys
from contextlib import ExitStack, closing
from random import Random

import pytest

from cardnight.games import GAMES
from cardnight.store.sqlite_file import DATABASE_NAME
from tests.cli.processes import serving
from tests.server.clients import TableHandle
from tests.server.site.regulars import assert_counted_once, play_through_kills_at_ends
from tests.server.steady import SteadyPlayer, assert_one_history, until
from tests.store.places import InSqlite

TABLES = 12
KILLS = 20

# The real command, but for its waits.
QUICK_CARDNIGHT = [
    sys.executable,
    "-c",
    "import cardnight.table.clock as clock, tests.server.running as running;"
    "from cardnight.server.kernel_warmer import KernelWarmer;"
    "KernelWarmer.warm_all = lambda _: None;"  # or each start would load Numba, for no bot's use
    "clock.Timing = lambda: running.QUICK;"
    "import cardnight.cli; cardnight.cli.main()",
]


@pytest.mark.slow
def test_a_dozen_tables_play_through_twenty_hard_kills(tmp_path):
    players = asyncio.run(play_through_kills(tmp_path))
    with closing(sqlite3.connect(tmp_path / DATABASE_NAME)) as database:
        stored = database.execute("SELECT code, seq, id FROM moves ORDER BY code, seq").fetchall()
        results = set(database.execute("SELECT code, deal FROM results"))
        deals = database.execute("SELECT code, number FROM deals").fetchall()
    assert_one_history(players, stored)
    seen = {(player.table.code, deal) for player in players for deal in player.deals_finished}
    assert (
        seen | {(code, number - 1) for code, number in deals if number > 1} <= results <= set(deals)
    )


@pytest.mark.slow
def test_rated_deals_count_once_through_kills_at_their_ends(tmp_path):
    with ExitStack() as life:

        def restart(_kills):
            life.close()
            flags = ["--port", 0, "--data", tmp_path, "--no-rate-limit"]
            return [life.enter_context(serving(*flags, command=QUICK_CARDNIGHT)).url]

        regulars = play_through_kills_at_ends(restart(0), restart, games=5)
        assert_counted_once(regulars, InSqlite(tmp_path), games=5)


async def play_through_kills(data):
    random, players, tasks = Random(1), [], []

    def accepted():
        return sum(len(player.accepted) for player in players)

    def all_finished():
        return all(player.deals_finished for player in players)

    for kill in range(KILLS + 1):
        with ExitStack() as life:  # ends in SIGKILL
            start = serving("--port", 0, "--data", data, command=QUICK_CARDNIGHT)
            server = life.enter_context(start)
            if not players:
                games = list(GAMES) * (TABLES // len(GAMES))
                tables = [TableHandle(server.url, game, ["Ann", "Bo", "easy"]) for game in games]
                players += [SteadyPlayer(table, seat, "") for table in tables for seat in (0, 1)]
                tasks = [asyncio.create_task(player.play()) for player in players]
            for player in players:
                player.url = server.url
            goal = accepted() + random.randint(1, 80)
            await until(lambda goal=goal: accepted() >= goal)
            if kill == KILLS:
                await until(all_finished)
    for task in tasks:
        assert task.cancel()
    return players
