"""`--share`, against a stand-in for the tunnel."""

import json
import socket
import subprocess
import sys

import httpx
import pytest
from websockets.sync.client import connect

from cardnight.protocol import limits
from cardnight.records.record import record_of
from tests.browser.pages.test_replay import played
from tests.cli import fake_cloudflared
from tests.cli.processes import COMMAND, cardnight
from tests.limits.checks import outcome
from tests.server.running import PATIENCE
from tests.services import free_port

pytestmark = pytest.mark.slow

PUBLIC = f"https://{fake_cloudflared.NAME}"
FRIEND = {"X-Edge-Client": "203.0.113.5", "Origin": PUBLIC}


def install(folder, script):
    (folder / "cloudflared").write_text(f"#!/bin/sh\n{script}\n")
    (folder / "cloudflared").chmod(0o755)


@pytest.fixture
def shared(tmp_path, monkeypatch):
    """The server's process, with the port of the edge."""
    install(tmp_path, f'exec "{sys.executable}" "{fake_cloudflared.__file__}" "$@"')
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("EDGE_PORT", str(port := free_port()))
    command = [*COMMAND, "--share", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            process.edge, process.url = port, process.stdout.readline().split()[-1]
            assert process.stdout.readline() == f"Players open {PUBLIC}/\n"
            yield process
        finally:
            process.kill()


def ask(shared, method, path, headers=None, **more):
    url, headers = f"http://127.0.0.1:{shared.edge}/api/{path}", FRIEND | (headers or {})
    return httpx.request(
        method, url, headers=headers, trust_env=False, verify=False, timeout=PATIENCE, **more
    )


def test_a_friend_is_invited_plays_and_reviews_through_the_tunnel(shared):
    made = httpx.post(
        f"{shared.url}/api/tables", json={"game": "speed"}, trust_env=False, timeout=PATIENCE
    ).json()
    assert made["url"] == f"{PUBLIC}/t/{made['code']}"
    assert "Secure" in ask(shared, "PUT", "session").headers["set-cookie"]
    token = ask(shared, "POST", f"tables/{made['code']}/seats").json()["token"]
    address = f"ws://127.0.0.1:{shared.edge}/api/tables/{made['code']}/socket"
    with connect(address, additional_headers=FRIEND, proxy=None) as line:
        line.send(json.dumps({"type": "hello", "token": token}))
        assert json.loads(line.recv(PATIENCE))["seat"] == 0
    record = record_of(played("speed", 2, moves=3)).to_toml()
    assert '"type":"review"' in ask(shared, "POST", "reviews", content=record).text
    foreign = ask(shared, "PUT", "session", {"Origin": "https://other.trycloudflare.com"})
    assert outcome(foreign) == (403, "foreign_origin")

    shared.terminate()
    assert shared.wait(PATIENCE) == 0
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(("127.0.0.1", shared.edge))


def test_limits_go_by_each_friends_own_address_which_cannot_be_forged(shared):
    def guess(number, headers=None):
        forged = {"X-Forwarded-For": f"198.51.100.{number}"} | (headers or {})
        return ask(shared, "POST", "sign-ins", forged, json={"phrase": "no"}).status_code

    assert 429 in [guess(number) for number in range(limits.SIGN_INS.at_once + 10)]
    assert guess(0, {"X-Edge-Client": "203.0.113.6"}) == 403


@pytest.mark.parametrize(
    ("script", "flags", "cause"),
    [
        (None, [], "brew install cloudflared"),
        ("echo 'ERR https://api.trycloudflare.com is down' >&2", [], "is down"),
        ("true", ["--public-url", "https://example.org"], "Leave out --public-url"),
    ],
)
def test_with_no_tunnel_it_says_why(tmp_path, script, flags, cause):
    if script:
        install(tmp_path, script)
    done = cardnight("--share", "--no-browser", "--port", 0, *flags, PATH=str(tmp_path))
    assert (done.returncode, cause in done.stderr) == (2, True)
