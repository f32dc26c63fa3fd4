from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import httpx
import pytest

from cardnight.protocol import limits
from cardnight.protocol.from_server import NO_SUCH_TABLE, TOO_MANY
from cardnight.server.rate_limits import RateLimits, subscriber_of
from cardnight.table.errors import Busy
from tests.limits.capped import start_afresh
from tests.limits.checks import Deaf, assert_busy, covers, ping, turned_away
from tests.server.clients import Client, bearer, http
from tests.server.running import PATIENCE, wait_until


@pytest.fixture(scope="module")
def neighbour():
    """Requests from another loopback address."""
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(transport=transport, timeout=PATIENCE, trust_env=False) as client:
        yield client


def spend(app, quota, times):
    for _ in range(times):
        getattr(app.state.rate_limits, quota).spend("127.0.0.1")


@covers("TABLES")
def test_tables(server, neighbour):
    def make(client=http):
        return client.post(f"{server.url}/api/tables", json={"game": "speed"})

    assert {make().status_code for _ in range(limits.TABLES.at_once)} == {201}
    assert_busy(refused := make(), "too_many_tables")
    assert make(neighbour).status_code == 201
    server.turn(int(refused.headers["Retry-After"]))
    assert [make().status_code, make().status_code] == [201, 429]


@covers("REQUESTS", "COSTLY_REQUESTS", "QR_CODES")
@pytest.mark.parametrize(
    ("quota", "rate", "requests"),
    [
        ("requests", limits.REQUESTS, "GET {}, POST {}/seats, GET {}/invite, POST judge"),
        ("requests", limits.REQUESTS, "POST rulebook, GET lessons/speed, POST lessons/speed/x"),
        ("costly", limits.COSTLY_REQUESTS, "POST replays, POST reviews, POST rounds/thirteen"),
        ("costly", limits.COSTLY_REQUESTS, "GET {}/record"),
        ("qr_codes", limits.QR_CODES, "GET {}/qr.svg"),
    ],
)
def test_requests(server, table, quota, rate, requests):
    for request in requests.split(", "):
        method, path = request.replace("{}", f"tables/{table.code}").split()
        server.call(start_afresh)
        server.call(spend, quota, rate.at_once - 1)
        assert http.request(method, f"{server.url}/api/{path}").status_code != 429, request
        assert_busy(http.request(method, f"{server.url}/api/{path}"), "too_many_requests")


def test_qr_codes_and_replays_do_not_use_each_other_up(server, table):
    server.call(start_afresh)
    server.call(spend, "costly", limits.COSTLY_REQUESTS.at_once - 1)
    assert http.get(f"{table.api}/qr.svg").status_code == 200
    assert http.post(f"{server.url}/api/rounds/speed").status_code == 200


def test_a_new_socket_is_a_request(server, table):
    server.call(start_afresh)
    server.call(spend, "requests", limits.REQUESTS.at_once - 1)
    ann = table.player(0).at(0)
    assert turned_away(Client(table.api, hello=False)) == ("too_many_requests", TOO_MANY)
    assert ann.move("3S")["type"] == "accepted"


@covers("WRONG_CODES")
def test_guessing_stops_and_players_play_on(server, table, neighbour):
    server.call(start_afresh)  # as if the table had been made elsewhere
    wrong = f"{server.url}/api/tables/NOPE"
    assert turned_away(Client(wrong)) == ("no_such_table", NO_SUCH_TABLE)
    with ThreadPoolExecutor(8) as pool:
        urls = [f"{wrong}{number}/record" for number in range(limits.WRONG_CODES.at_once + 20)]
        statuses = [answer.status_code for answer in pool.map(http.get, urls)]
    assert (statuses.count(404), statuses.count(429)) == (limits.WRONG_CODES.at_once - 1, 21)

    for token in (None, "made-up"):
        for path in ("", "/record", "/invite", "/qr.svg"):
            right, miss = (
                http.get(api + path, headers=bearer(token)) for api in (table.api, wrong)
            )
            assert_busy(right, "too_many_wrong_codes")
            assert right.content == miss.content
        for api in (table.api, wrong):
            assert turned_away(Client(api, token)) == ("too_many_wrong_codes", TOO_MANY)

    assert neighbour.get(table.api).status_code == 200
    assert table.player(0).move("3S")["type"] == "accepted"
    assert http.get(f"{table.api}/qr.svg").status_code == 200  # a page asks with no token
    server.turn(1 / limits.WRONG_CODES.a_second)
    assert [http.get(wrong).status_code for _ in range(2)] == [404, 429]


def sockets_counted(app):
    return app.state.rate_limits._sockets.total()


@covers("SOCKETS")
def test_sockets(server, table):
    with ExitStack() as stack:
        for _ in range(limits.SOCKETS - 1):
            stack.enter_context(Deaf(server, table).line)
        ping(table.player(0))
        assert turned_away(Client(table.api, hello=False)) == ("too_many_sockets", TOO_MANY)
    wait_until(lambda: server.call(sockets_counted) == 1)
    ping(table.player(1))


@covers("ADDRESSES")
def test_the_counters_forget_the_address_that_has_been_quiet_longest():
    quota = RateLimits(True, lambda: 0.0).wrong_codes
    for address in ("quiet", "busy"):
        for _ in range(limits.WRONG_CODES.at_once):
            quota.spend(address)
    for number in range(limits.ADDRESSES - 2):
        quota.spend(str(number))
    assert "quiet" in quota._buckets
    quota.spend("one more")
    assert quota.refusal("quiet") is None
    with pytest.raises(Busy):
        quota.spend("busy")


def test_ipv6_is_counted_by_its_network():
    assert subscriber_of("2001:db8:0:1::1") == subscriber_of("2001:db8:0:1:ffff::2%eth0")
    assert subscriber_of("2001:db8:0:1::1") != subscriber_of("2001:db8:0:2::1")
    assert (
        subscriber_of("::ffff:192.0.2.1")
        == subscriber_of("192.0.2.1")
        != subscriber_of("::ffff:192.0.2.2")
    )


def test_no_rate_limit_lifts_them_all():
    quotas = RateLimits(False, lambda: 0.0)
    with ExitStack() as stack:
        for _ in range(limits.REQUESTS.at_once + 1):
            stack.enter_context(quotas.socket("a"))
            for quota in (quotas.tables, quotas.wrong_codes, quotas.requests, quotas.costly):
                quota.spend("a")
    assert quotas.wrong_codes.refusal("a") is None
    assert quotas.messages() is None
