import asyncio
import contextlib
import json
import random
import socket

import pytest

from cardnight.client.connection import Connection
from cardnight.client.errors import TableError
from cardnight.protocol import limits
from cardnight.protocol.codec import Frame
from cardnight.protocol.from_server import TOO_MANY, TOO_SLOW
from cardnight.server.rate_limits import TokenBucket
from cardnight.server.startup import SECONDS_OF_SILENCE
from cardnight.server.transport.protocols import PROGRESS
from cardnight.server.transport.socket_link import ReadThrottle, SocketLink
from cardnight.table.errors import Busy
from tests.limits.capped import start_afresh
from tests.limits.checks import Deaf, covers, is_held, ping, plain_socket, turned_away
from tests.server.clients import TableHandle, http
from tests.server.running import wait_until


@covers("MESSAGES")
def test_messages(server, table):
    ann = table.player(0)
    ann.next("ping")  # whose pong is free
    for _ in range(limits.MESSAGES.at_once):
        ping(ann)
    server.turn(1)
    for _ in range(int(limits.MESSAGES.a_second)):
        ping(ann)
    ann.send(type="pong", id="unasked")
    assert turned_away(ann) == ("too_many_messages", TOO_MANY)
    assert table.player(0).move("3S")["type"] == "accepted"


@covers("MESSAGES_A_VIEW")
def test_a_view_earns_messages():
    throttle = ReadThrottle(TokenBucket(limits.MESSAGES, lambda: 0.0))
    for _ in range(limits.MESSAGES.at_once):
        throttle.count_received()
    throttle.count_sent(Frame("{}", "view"))
    for _ in range(limits.MESSAGES_A_VIEW):
        throttle.count_received()
    with pytest.raises(Busy):
        throttle.count_received()


def test_programs_play_as_fast_as_they_are_answered_while_the_clock_stands_still(server):
    table, rng = TableHandle(server.url, "sequence", ["Ann", "Bo"]), random.Random(1)
    players, host = [table.player(0), table.player(1)], table.connect(table.host_token)
    seq = 0
    while seq <= 2 * limits.MESSAGES.at_once:
        for each in players:
            each.at(seq)
        if players[0].update["result"]:
            assert host.ask("rematch")["type"] == "accepted"
            for each in players:
                each.until(lambda each=each: not each.update["result"])
        mover = next(each for each in players if each.view["legal"])
        assert mover.move(rng.choice(mover.view["legal"]))["type"] == "accepted"
        seq += 1
    table.close()


@covers("SPECTATORS")
def test_spectators(server, table):
    with contextlib.ExitStack() as stack:
        for _ in range(limits.SPECTATORS - 1):
            stack.enter_context((watcher := Deaf(server, table)).line)
            watcher.send(type="hello")
        table.connect().next("table", watchers=limits.SPECTATORS)
        for token in (None, "made-up"):
            assert turned_away(table.connect(token)) == ("too_many_spectators", TOO_MANY)
        assert table.player(0).move("3S")["type"] == "accepted"


@covers("SOCKETS_A_SEAT")
def test_a_seats_sockets_even_with_no_rate_limit(server, table):
    server.call(start_afresh, False)
    tabs = [table.player(0).at(0) for _ in range(limits.SOCKETS_A_SEAT)]
    assert turned_away(table.player(0)) == ("seat_open_too_often", TOO_MANY)
    assert tabs[-1].move("3S")["type"] == "accepted"


def test_the_python_client_waits_as_it_is_asked_and_tells_why(table, monkeypatch):
    for _ in range(limits.SOCKETS_A_SEAT):
        table.player(0).at(0)
    waits, sleep = [], asyncio.sleep

    async def note(seconds):
        if seconds == 5:  # any other is the socket's own
            waits.append(seconds)
        await sleep(0 if seconds == 5 else seconds)

    monkeypatch.setattr("cardnight.client.transport.KEEPALIVE", None)
    monkeypatch.setattr(asyncio, "sleep", note)
    connection = Connection(f"{table.url}/t/{table.code}", table.tokens[0], back_off=(0, 0))
    with pytest.raises(TableError, match="already open in"):
        asyncio.run(connection.run())
    assert len(waits) == 2


class Unread:
    def __init__(self):
        self.texts, self.unsent_bytes = [], 0

    def write_text(self, text, expect_more):
        self.texts.append(text)
        self.unsent_bytes += len(text)

    def flush(self):
        pass


@covers("UNSENT_BYTES")
def test_unsent_bytes():
    link, closed = SocketLink(line := Unread(), ReadThrottle(None)), []
    link.on_close = lambda: closed.append(link.close_code)
    link.send(Frame("x" * limits.UNSENT_BYTES, "view"))
    link.send(Frame("x", "view"))
    assert not closed
    link.send(Frame("x", "view"))
    assert closed == [TOO_SLOW]
    link.send(Frame("x", "view"))
    assert [json.loads(frame)["code"] for frame in line.texts[2:]] == ["too_slow"]


def connection_from(app, port):
    (connection,) = (each for each in app.state.connections if each.client[1] == port)
    return connection


def narrow_the_line(app, port):
    connection = connection_from(app, port)
    line = connection.transport.get_extra_info("socket")
    line.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)


@pytest.fixture
def deaf(server, table):
    server.call(start_afresh, False)
    client = Deaf(server, table)
    with client.line:
        server.call(narrow_the_line, client.line.getsockname()[1])
        client.send(type="hello", token=table.tokens[1])
        wait_until(lambda: not is_away(table))
        yield client


def is_away(table):
    return http.get(table.api).json()["seats"][1]["away"]


@covers("UNREAD_SECONDS")
def test_a_client_that_stops_reading_is_dropped_and_catches_up(server, table, deaf):
    ann = table.player(0)
    for number in range(3000):
        ann.ask("rename", name=f"Ann {number}")
        if ann.table["seats"][1]["away"]:
            break
    assert is_away(table)
    assert ann.move("3S")["type"] == "accepted"
    server.turn(limits.UNREAD_SECONDS - 1)
    assert is_held(deaf.line, server)
    server.turn(1)
    assert not is_held(deaf.line, server)
    assert server.call(socket_tasks) == 1
    assert table.player(1).at(1).move("6S")["type"] == "accepted"


def test_a_slow_line_that_keeps_reading_is_kept(server):
    with plain_socket(server) as line:
        wait_until(lambda: is_held(line, server))
        port = line.getsockname()[1]
        server.call(narrow_the_line, port)
        server.call(write_to, port, 16 * PROGRESS)
        with line.makefile("rb") as stream:
            assert len(stream.read(4 * PROGRESS)) == 4 * PROGRESS
            server.turn(limits.UNREAD_SECONDS)
            assert len(stream.read(12 * PROGRESS)) == 12 * PROGRESS


def write_to(app, port, size):
    connection = connection_from(app, port)
    connection.transport.write(bytes(size))


def socket_tasks(app):
    return sum("SansIOProtocol.run_asgi" in repr(task.get_coro()) for task in asyncio.all_tasks())


def test_the_protocols_own_pings_cannot_pile_up_pongs(server, deaf):
    with contextlib.suppress(ConnectionError):
        for _ in range(2 * limits.UNSENT_BYTES // 125):
            deaf.protocol.send_ping(b"p" * 125)
            deaf.flush()
    wait_until(lambda: not is_held(deaf.line, server))


def start_pinging(app, port, interval):
    connection = connection_from(app, port)
    connection.ping_interval = interval
    connection.start_keepalive()


def is_pinged(app, port):
    return connection_from(app, port).pending_ping_payload is not None


def test_only_a_silent_socket_is_pinged_and_one_that_stays_silent_is_dropped(server, table, deaf):
    port, interval = deaf.line.getsockname()[1], SECONDS_OF_SILENCE / 2
    server.call(start_pinging, port, interval)
    server.turn(interval - 1)
    deaf.send(type="rename", id=1, name="Heard")
    wait_until(lambda: http.get(table.api).json()["seats"][1]["name"] == "Heard")
    server.turn(interval - 1)
    assert not server.call(is_pinged, port)
    server.turn(1)
    assert server.call(is_pinged, port)
    server.turn(SECONDS_OF_SILENCE)
    wait_until(lambda: is_away(table))
