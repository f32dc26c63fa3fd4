"""Host names, origins, forwarded headers and the root path."""

import io
import socket
from contextlib import contextmanager
from dataclasses import replace
from ipaddress import ip_network

import pytest
import segno
from starlette.responses import JSONResponse
from starlette.routing import Route
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from cardnight.cli.hosting_flags import OWN_PATHS
from cardnight.server.addresses import Addresses
from cardnight.server.app import make_app
from cardnight.server.routes import site as site_routes
from tests.server.clients import TableHandle, http
from tests.server.running import UNLIMITED, running_server

PUBLIC = "https://cardnight.test/cards"


@contextmanager
def served(on_network=None, **settings):
    with running_server(on_network=on_network, settings=replace(UNLIMITED, **settings)) as running:
        yield running.url


@pytest.fixture(scope="module")
def home():
    with served() as url:
        yield url


@pytest.fixture(scope="module")
def site():
    with served(root_path="/cards", public_url=PUBLIC) as url:
        yield url


def make_table(url, **headers):
    return http.post(f"{url}/api/tables", json={"game": "speed"}, headers=headers)


def socket_status(url, host, origin):
    path = f"/api/tables/{make_table(url).json()['code']}/socket"
    with socket.create_connection(("127.0.0.1", int(url.rpartition(":")[2]))) as line:
        try:
            with connect(f"ws://{host}{path}", sock=line, origin=origin) as opened:
                return opened.response.status_code
        except InvalidStatus as refused:
            return refused.response.status_code


@pytest.mark.parametrize(
    "host", ["localhost", "LocalHost.:81", "a.localhost:8013", "127.0.0.2:9", "[::1]:8013"]
)
def test_loopback_answers_to_its_own_names(home, host):
    assert make_table(home, host=host).status_code == 201


@pytest.mark.parametrize(
    "host", ["other.test", "localhost.other.test", "127.0.0.1.other.test", "[", "a@localhost"]
)
def test_loopback_refuses_other_names_but_not_probes(home, site, host):
    for url in (home, site):
        refused = http.get(url, headers={"host": host})
        assert (refused.status_code, refused.json()["code"]) == (403, "foreign_host")
        assert "--public-url" in refused.json()["message"]
        assert http.get(f"{url}/healthz", headers={"host": host}).status_code == 200


def test_a_socket_needs_a_known_name(home, site):
    assert socket_status(home, "cardnight.test", "http://cardnight.test") == 403
    assert socket_status(site, "cardnight.test", "https://cardnight.test") == 101


@pytest.mark.parametrize("host", ["192.168.1.5:8013", "kitchen-pc:8013", "kitchen.local:8013"])
def test_on_a_network_any_name_will_do(host):
    with served(on_loopback=False) as url:
        made = make_table(url, host=host, origin=f"http://{host}")
        assert made.json()["url"].startswith(f"http://{host}/t/")
        assert make_table(url, host=host, origin="http://other.test").status_code == 403


@pytest.mark.parametrize(
    ("origin", "welcome"),
    [
        (None, True),
        ("http://localhost:8013", True),
        ("https://cardnight.test", True),  # through a proxy that rewrites Host
        ("http://cardnight.test", False),
        ("https://cardnight.test.other.test", False),
        ("http://localhost:8014", False),
        ("http://localhost", False),
        ("null", False),
    ],
)
def test_only_its_own_pages_and_programs_write_or_connect(site, origin, welcome):
    headers = {"host": "localhost:8013"} | ({"origin": origin} if origin else {})
    assert make_table(site, **headers).status_code == (201 if welcome else 403)
    assert socket_status(site, headers["host"], origin) == (101 if welcome else 403)
    read = http.get(f"{site}/api/games", headers=headers)
    assert read.status_code == 200
    assert "access-control-allow-origin" not in read.headers


@pytest.mark.parametrize(
    ("trusted", "seen"),
    [
        ([], ["127.0.0.1", "http"]),
        (["10.0.0.0/8"], ["127.0.0.1", "http"]),
        (["127.0.0.1"], ["10.1.1.1", "https"]),
        (["127.0.0.0/8", "10.0.0.0/8"], ["203.0.113.7", "https"]),
    ],
)
def test_forwarded_headers_count_only_from_named_proxies(monkeypatch, trusted, seen):
    echo = Route("/echo", lambda asked: JSONResponse([asked.client.host, asked.url.scheme]))
    monkeypatch.setattr(site_routes, "ROUTES", [echo])
    chain = "198.51.100.1, 203.0.113.7, 10.1.1.1"  # the first is the client's own claim
    with served(trusted_proxies=tuple(map(ip_network, trusted))) as url:
        headers = {"x-forwarded-for": chain, "x-forwarded-proto": "https"}
        assert http.get(f"{url}/echo", headers=headers).json() == seen


@pytest.mark.parametrize("prefix", ["/cards", ""])
def test_all_is_there_whether_or_not_the_prefix_is_stripped(site, prefix):
    url = site + prefix
    assert '<base href="/cards/">' in http.get(f"{url}/").text
    assert http.get(f"{url}/static/main.js").status_code == 200
    table = TableHandle(url, "thirteen", ["Ann", "Bo"])
    assert table.player(0).at(0).view["hand"]
    table.close()
    invite = http.get(f"{table.api}/invite").json()
    assert invite == {"url": f"{PUBLIC}/t/{table.code}", "reachable": True}
    assert http.get(f"{url}/t/{table.code}/").headers["location"] == f"/cards/t/{table.code}"


def test_the_qr_code_holds_the_public_link(site):
    table, image = TableHandle(site, "speed"), io.BytesIO()
    code = segno.make_qr(f"{PUBLIC}/t/{table.code}", error="m")
    code.save(image, kind="svg", border=2, light="white", omitsize=True)
    assert http.get(f"{table.api}/qr.svg").content == image.getvalue()


def test_the_bare_prefix_leads_to_the_front_page(site):
    assert http.get(f"{site}/cards?a=1").headers["location"] == "/cards/?a=1"
    assert http.get(f"{site}/cardsharp").status_code == 404


def test_a_link_for_the_home_network_keeps_the_root_path():
    with served("http://192.168.1.5:8013", root_path="/cards") as url:
        assert make_table(url).json()["url"].startswith("http://192.168.1.5:8013/cards/t/")


def test_no_route_can_be_mistaken_for_a_root_path():
    with running_server() as running:
        routes = make_app(running.backend, Addresses()).routes
    # /T is only another spelling of /t, which a server rooted at /T does without.
    allowed = {"T", "find", "leaderboard", "me", "player", "tournament", "season"}
    allowed |= {"daily", "challenge", "puzzles", "offline", "sw.js"}
    assert {route.path.split("/")[1] for route in routes} - {""} == OWN_PATHS | allowed


@pytest.mark.parametrize("path", ["", "t/CFHJKL", "static/main.js", "api/games", "nothing"])
def test_every_answer_has_the_policy_and_gives_no_referrer(home, path):
    headers = http.get(f"{home}/{path}").headers
    rules = dict(rule.split(" ", 1) for rule in headers["content-security-policy"].split("; "))
    assert rules["default-src"] == rules["frame-ancestors"] == "'none'"
    assert set(rules.values()) == {"'none'", "'self'"}
    assert headers["referrer-policy"] == "no-referrer"
