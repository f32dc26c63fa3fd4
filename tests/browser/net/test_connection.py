"""The client's socket against the real server, over a line that the test can cut."""

import json

import pytest
from playwright.sync_api import expect

from cardnight.protocol.codec import encode
from cardnight.protocol.from_server import Refused
from cardnight.table.errors import Unavailable
from tests.browser.faulty_socket import FaultySocket
from tests.browser.tables import make_table, visit

SETUP = {"hands": ["3S 9H KD", "4S 5S"], "first": 0}


def lead_the_three(page):
    page.get_by_role("button", name="3 of spades").click()
    page.get_by_role("button", name="Single 3♠").click()


@pytest.fixture
def line(page, server):
    line = FaultySocket(page)
    visit(page, make_table(server.url, "thirteen", setup=SETUP, bots=None))
    return line


@pytest.mark.parametrize("lost", ["moves", "answers"])
def test_a_move_on_a_failing_line_is_sent_again_and_made_once(page, line, lost):
    line.loses = lost
    lead_the_three(page)
    line.until(line.moves)
    line.down = True
    line.client.close()
    expect(page.get_by_role("banner").get_by_role("alert")).to_have_text(
        "Connection lost. Reconnecting…"
    )

    line.loses, line.down = None, False
    expect(page.locator(".screen")).to_have_attribute("data-seq", "1")
    expect(page.get_by_text("Reconnecting")).to_have_count(0)
    line.until(lambda: len(line.moves()) == 2)
    first, second = line.moves()
    assert first == second


def test_an_older_view_is_ignored_and_a_ping_is_answered(page, line):
    opening = next(message for message in line.received if message["type"] == "view")
    lead_the_three(page)
    line.until(line.moves)
    expect(page.locator(".screen")).to_have_attribute("data-seq", "1")

    for message in (opening, {"type": "from_the_future"}, {"type": "ping", "id": 9001}):
        line.client.send(json.dumps(message))
    line.until(lambda: {"type": "pong", "id": 9001} in line.sent)
    assert page.locator(".screen").get_attribute("data-seq") == "1"


@pytest.mark.parametrize(
    ("shown", "deal", "seq", "starts_in", "fresh"),
    [
        (None, 1, 0, 3000, True),
        (None, 1, 7, 0, False),
        ({"deal": 1, "seq": 7}, 1, 8, 0, True),
        ({"deal": 1, "seq": 7}, 1, 7, 0, False),
        ({"deal": 1, "seq": 7}, 1, 9, 0, False),
        ({"deal": 1, "seq": 7}, 2, 7, 3000, True),
        ({"deal": 1, "seq": 7}, 2, 12, 0, False),
        ({"deal": 2, "seq": 7}, 1, 7, 0, None),
    ],
)
def test_only_what_has_just_happened_is_fresh(page, shown, deal, seq, starts_in, fresh):
    page.goto("./")
    answer = page.evaluate(
        """async ([shown, message]) =>
            (await importClient("net/frames.js")).nextFrame(shown, message)?.fresh""",
        [shown, {"deal": deal, "seq": seq, "starts_in": starts_in}],
    )
    assert answer is fresh


@pytest.mark.parametrize("code", ["database_down", "broker_down", "interrupted"])
def test_an_outage_is_in_the_banner_until_the_next_table(page, line, code):
    banner = page.get_by_role("banner").get_by_role("alert")
    outage = Unavailable(f"store.refusal.{code}")
    line.die_silently()  # so that no real `table` message ends it
    line.client.send(encode(Refused.because(outage)))
    expect(banner).to_have_text(str(outage))
    line.client.send(json.dumps(next(each for each in line.received if each["type"] == "table")))
    expect(page.get_by_text(str(outage))).to_have_count(0)

    line.client.send(encode(Refused.because(outage, "an action")))
    line.client.send(json.dumps({"type": "ping", "id": 9001}))
    line.until(lambda: {"type": "pong", "id": 9001} in line.sent)
    expect(page.get_by_text(str(outage))).to_have_count(0)
    assert len(line.sockets) == 1
