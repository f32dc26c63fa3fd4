"""Two nodes, with a player of each table on each, play on through every kind of failure."""

import asyncio
import signal

import psycopg
import pytest

from cardnight.games import GAMES
from tests.server.clients import TableHandle, http
from tests.server.steady import SteadyPlayer, assert_one_history, until


class Club:
    def __init__(self, start_node, postgres, broker):
        self.start_node, self.postgres, self.broker = start_node, postgres, broker
        self.owner, self.other = start_node(), start_node()
        tables = [TableHandle(self.owner.url, game, ["Ann", "Bo"]) for game in GAMES]
        self.players = [
            SteadyPlayer(table, seat, node.url)
            for table in tables
            for seat, node in enumerate((self.owner, self.other))
        ]

    async def plays_on(self, moves=3):
        goals = {player: len(player.accepted) + moves for player in self.players}
        await until(lambda: all(len(player.accepted) >= goals[player] for player in goals))

    async def finishes_a_deal(self):
        before = {player: len(player.deals_finished) for player in self.players}
        await until(lambda: all(len(player.deals_finished) > before[player] for player in before))

    def move_everyone_to(self, node):
        for player in self.players:
            player.url = node.url


async def owner_is_killed(club):
    club.owner.kill()
    club.move_everyone_to(club.other)


async def owner_is_stopped(club):
    club.owner.terminate()
    club.move_everyone_to(club.other)
    await until(lambda: club.owner.poll() is not None)
    with psycopg.connect(club.database) as connection:  # it did not leave its lease to run out
        assert connection.execute("SELECT count(*) FROM nodes").fetchone() == (1,)


async def owner_is_paused(club):
    """Its players' last moves wait in its sockets, and reach it after it has lost the tables."""
    club.owner.send_signal(signal.SIGSTOP)
    stuck = club.players[::2]
    doubles = [
        SteadyPlayer(player.table, player.seat, club.other.url, "double") for player in stuck
    ]
    tasks = [asyncio.create_task(double.play()) for double in doubles]
    await until(lambda: all(len(double.accepted) >= 2 for double in doubles))
    club.owner.send_signal(signal.SIGCONT)
    for task in tasks:
        task.cancel()
    club.doubles = doubles


async def outage_of(service, code, club):
    def is_down(node):
        health = http.get(f"{node.url}/healthz")
        return (health.status_code, health.json().get("code")) == (503, code)

    service.stop()
    await until(lambda: all(code in player.troubles for player in club.players))
    await until(lambda: is_down(club.owner) and is_down(club.other))
    acknowledged = [len(player.accepted) for player in club.players]
    await asyncio.sleep(1)
    assert [len(player.accepted) for player in club.players] == acknowledged
    await asyncio.to_thread(service.start)
    await until(lambda: http.get(f"{club.owner.url}/healthz").status_code == 200)


async def redis_restarts(club):
    await outage_of(club.broker, "broker_down", club)


async def postgres_restarts(club):
    await outage_of(club.postgres, "database_down", club)


@pytest.mark.parametrize(
    "failure",
    [owner_is_killed, owner_is_stopped, owner_is_paused, redis_restarts, postgres_restarts],
)
def test_games_finish_with_one_history(start_node, postgres, broker, database, failure):
    club = Club(start_node, postgres, broker)
    club.database, club.doubles = database, []

    async def evening():
        tasks = [asyncio.create_task(player.play()) for player in club.players]
        await club.plays_on()
        await failure(club)
        await club.plays_on()
        await club.finishes_a_deal()
        for task in tasks:
            assert task.cancel()

    asyncio.run(evening())
    with psycopg.connect(database) as connection:
        stored = connection.execute("SELECT code, seq, id FROM moves ORDER BY code, seq").fetchall()
    assert_one_history(club.players + club.doubles, stored)
    assert [player.connections for player in club.players[1::2]] == [1] * len(GAMES)
