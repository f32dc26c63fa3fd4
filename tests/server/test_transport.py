"""Requests as real clients and proxies send them."""

import asyncio
import json
import socket
import ssl
import tomllib
from contextlib import AsyncExitStack
from http.client import HTTPConnection
from pathlib import Path

import pytest
import uvicorn
from packaging.requirements import Requirement
from packaging.version import Version
from websockets.asyncio.client import connect as connect_async
from websockets.sync.client import connect

from cardnight.server.open_files import raise_limit
from tests.nginx import nginx
from tests.server.clients import http
from tests.server.running import PATIENCE

OFFER = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAMAAABk"}
COOKIES = {"Cookie": "a=" + "b" * 60_000}


def port_of(server):
    return int(server.url.rpartition(":")[2])


@pytest.mark.parametrize("in_chunks", [False, True])
def test_an_offer_of_http2_is_ignored_and_the_body_read(server, make_table, in_chunks, caplog):
    table, line = make_table("thirteen"), HTTPConnection("127.0.0.1", port_of(server), PATIENCE)
    for name in ("Lan", "Bo"):
        body = json.dumps({"name": name}).encode()
        sent = iter([body[:4], body[4:]]) if in_chunks else body
        line.request("POST", f"/api/tables/{table.code}/seats", sent, OFFER)
        assert "token" in json.load(line.getresponse())
    line.request("GET", f"/api/tables/{table.code}", headers=OFFER)
    assert [seat["name"] for seat in json.load(line.getresponse())["seats"][:2]] == ["Lan", "Bo"]
    line.close()
    assert not caplog.records


def test_offers_in_one_packet_are_each_answered(server):
    request = (
        b"POST /api/rulebook HTTP/1.1\r\nConnection: Upgrade%s\r\nUpgrade: h2c\r\n"
        b'Content-Length: 17\r\n\r\n{"game": "speed"}'
    )
    with socket.create_connection(("127.0.0.1", port_of(server)), PATIENCE) as line:
        line.sendall(request % b"" + request % b", close")
        assert line.makefile("rb").read().count(b"HTTP/1.1 200") == 2


def test_the_pages_token_leaves_room_for_a_proxys_password(make_table):
    table = make_table("thirteen", ["Ann", "Bo"])
    answer = http.get(table.api, headers={"Cardnight-Token": table.tokens[1]}, auth=("club", "pw"))
    assert answer.json()["seat"] == 1


def first_message(address, **options):
    with connect(address, proxy=None, **options) as line:
        line.send('{"type": "hello"}')
        return json.loads(line.recv(PATIENCE))["type"]


@pytest.mark.parametrize("headers", [COOKIES, {f"X-{n}": "a" for n in range(200)}], ids=len)
def test_a_socket_takes_as_many_headers_as_a_request(make_table, headers):
    address = f"{make_table('speed').api.replace('http', 'ws', 1)}/socket"
    assert first_message(address, additional_headers=headers) == "table"


async def first_message_in_a_crowd(address, trust):
    """On one thread: the blocking client shares its TLS socket between two, which is unsafe."""
    options = {"proxy": None, "ssl": trust, "ping_interval": None, "open_timeout": PATIENCE}
    async with AsyncExitStack() as lines:
        for _ in range(270):  # two connections each, of nginx's default 512
            await lines.enter_async_context(connect_async(address, **options))
        async with connect_async(address, additional_headers=COOKIES, **options) as line:
            await line.send('{"type": "hello"}')
            return json.loads(await asyncio.wait_for(line.recv(), PATIENCE))["type"]


@pytest.mark.slow
def test_nginx_passes_large_cookies_and_more_sockets_than_it_would_by_default(server, make_table):
    raise_limit()
    with nginx() as proxy:
        proxy.lead_to(f"{server.url}/")
        trust = ssl.create_default_context(cafile=proxy.certificate)
        path = f"/cards/api/tables/{make_table('speed').code}/socket"
        address = f"wss://127.0.0.1:{proxy.port}{path}"
        assert asyncio.run(first_message_in_a_crowd(address, trust)) == "table"


def test_no_uvicorn_newer_than_the_one_tested_is_installed():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    wanted = map(Requirement, project["project"]["dependencies"])
    [allowed] = [each.specifier for each in wanted if each.name == "uvicorn"]
    tested = Version(uvicorn.__version__)
    assert tested in allowed
    assert f"{tested.major}.{tested.minor + 1}" not in allowed
