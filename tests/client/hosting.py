"""A host who deals as soon as a guest has sat down and contributed."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from tests.server.clients import http
from tests.server.running import wait_until


def link_of(table):
    return f"{table.url}/t/{table.code}"


def seats_of(table):
    return http.get(table.api).json()["seats"]


@contextmanager
def dealing(server, table):
    def has_contributed():
        room = server.backend.rooms._rooms[table.code]
        return any(player and player.contribution for player in room.table.party.seats)

    def deal():
        wait_until(has_contributed)
        assert table.post("start", table.host_token).status_code == 200

    with ThreadPoolExecutor(1) as host:
        dealt = host.submit(deal)
        yield link_of(table)
        dealt.result()
