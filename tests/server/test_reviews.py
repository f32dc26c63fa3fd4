import itertools
import json
import threading
from contextlib import ExitStack, contextmanager

import pytest

from cardnight.protocol.limits import REVIEW_MOVES, REVIEWS
from cardnight.records.record import Record
from cardnight.server.routes import reviews as review_routes
from tests.review.records import LAST_CARD, recorded
from tests.server.clients import http
from tests.server.running import PATIENCE, wait_until

RECORD = recorded(*LAST_CARD)


@contextmanager
def stream(server, body=None):
    with http.stream("POST", f"{server.url}/api/reviews", content=body or RECORD.to_toml()) as got:
        assert got.status_code == 200
        yield (json.loads(line.removeprefix("data: ")) for line in got.iter_lines() if line)


def until(kind, events):
    return next(event for event in events if event["type"] == kind)


def post(server, body):
    return http.post(f"{server.url}/api/reviews", content=body)


@pytest.fixture
def gate(server, monkeypatch):
    """Reviews become endless, and hold their thread until the gate is set."""
    opened = threading.Event()

    def endless(record):
        for done in itertools.count():
            yield done
            opened.wait(PATIENCE)

    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    monkeypatch.setattr(review_routes, "review_in_steps", endless)
    yield opened
    opened.set()
    wait_until(lambda: server.backend.workers.reviews.queued == 0)


def test_progress_comes_before_the_review(server):
    with stream(server, RECORD.to_toml().encode("utf-16")) as events:
        *progress, last = (event for event in events if event["type"] != "compiling")
    assert [(each["done"], each["total"]) for each in progress] == [(0, 2), (1, 2)]
    assert last["review"]["costliest"] == [1]
    assert Record.parse(last["record"]) == RECORD


def test_a_table_and_its_strong_bot_answer_while_a_review_runs(server, gate, make_table):
    with stream(server) as events:
        until("progress", events)
        setup = {"hands": ["3S 9H KD", "4S 7S JD"], "first": 1}
        ann = make_table("thirteen", ["Ann", "strong"], setup=setup).player(0)
        assert ann.at(1).view["turn"] == 0
        assert ann.move("pass")["type"] == "accepted"
        assert server.backend.workers.reviews.queued == 1


def test_a_review_stops_when_its_client_goes(server, gate):
    gate.set()
    with stream(server) as events:
        until("progress", events)
        assert server.backend.workers.reviews.queued == 1
    wait_until(lambda: server.backend.workers.reviews.queued == 0)


def test_a_full_queue_refuses(server, gate):
    with ExitStack() as stack:
        for _ in range(REVIEWS):
            stack.enter_context(stream(server))
        refused = post(server, RECORD.to_toml())
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_reviews")


def test_it_says_when_the_kernel_is_compiling_and_if_that_fails(server, monkeypatch):
    warmer = server.backend.workers.searches.warmer
    monkeypatch.setattr(warmer, "is_ready", lambda game: False)
    with stream(server) as events:
        assert next(events) == {"type": "compiling"}
        monkeypatch.setattr(warmer, "has_failed", lambda game: True)
        assert until("refused", events)["phrase"]["key"] == "review.refusal.no_search"


@pytest.mark.parametrize(
    ("moves", "status", "code"),
    [
        (["0: pass"] * (REVIEW_MOVES + 1), 413, "too_long_to_review"),
        (["0: pass"], 400, "illegal_move"),
    ],
)
def test_a_bad_record_is_refused_and_keeps_no_place(server, moves, status, code):
    text = f'format = 1\ngame = "thirteen"\nplayers = ["A", "B"]\nseed = 2\nmoves = {moves}'
    refused = post(server, text)
    assert (refused.status_code, refused.json()["code"]) == (status, code)
    wait_until(lambda: server.backend.workers.reviews.queued == 0)


def test_a_review_that_fails_half_way_ends_in_a_refusal(server, monkeypatch, caplog):
    def failing(record):
        yield 0
        raise KeyError("a fault")

    monkeypatch.setattr(review_routes, "review_in_steps", failing)
    with stream(server) as events:
        *_, last = events
    assert (last["type"], last["phrase"]["key"]) == ("refused", "review.refusal.failed")
    assert "a fault" in caplog.text
    caplog.clear()
