import pytest

from cardnight.protocol.limits import REVIEW_MOVES
from cardnight.records.record import Record
from cardnight.server import review_queue
from tests.server.clients import http
from tests.server.reviews import RECORD, endless_reviews, stream, unseen
from tests.server.running import wait_until


def until(kind, events):
    return next(event for event in events if event["type"] == kind)


def post(server, body):
    return http.post(f"{server.url}/api/reviews", content=body)


@pytest.fixture
def gate(server, monkeypatch):
    with endless_reviews(server, monkeypatch) as opened:
        yield opened


def test_progress_comes_before_the_review(server):
    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    with stream(server, RECORD.to_toml().encode("utf-16")) as events:
        *progress, last = (event for event in events if event["type"] != "compiling")
    told = [(each["done"], each["total"], each["ahead"]) for each in progress]
    assert told == sorted(told)
    assert set(told) <= {(0, 2, 0), (1, 2, 0)}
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


def test_those_who_wait_are_told_their_place_and_keep_it_through_a_reload(server, gate):
    reviews, mine = server.backend.workers.reviews, unseen()
    gate.set()
    with stream(server) as first:
        assert next(first)["ahead"] == 0
        with stream(server, mine) as second, stream(server) as third:
            assert (next(second)["ahead"], next(third)["ahead"]) == (1, 2)
        wait_until(lambda: reviews.queued == 1)
        with stream(server) as later, stream(server, mine) as again:
            assert next(again)["ahead"] == 1
            assert next(event for event in later if event["ahead"] == 2)


def test_a_reload_goes_on_where_the_review_was(server, gate):
    gate.set()
    with stream(server, record := unseen()) as events:
        next(event for event in events if event["done"] > 3)
    wait_until(lambda: server.backend.workers.reviews._worker is None)
    with stream(server, record) as events:
        assert next(events)["done"] > 3


def test_a_record_is_reviewed_once_for_all_who_ask(server, monkeypatch):
    calls, review, record = [], review_queue.review_in_steps, unseen()
    monkeypatch.setattr(
        review_queue, "review_in_steps", lambda record: calls.append(record) or review(record)
    )
    with stream(server, record) as one, stream(server, record) as other:
        together = until("review", one), until("review", other)
    with stream(server, record) as events:
        assert list(events) == [together[0]] == [together[1]]
    assert len(calls) == 1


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

    monkeypatch.setattr(review_queue, "review_in_steps", failing)
    with stream(server) as events:
        *_, last = events
    assert (last["type"], last["phrase"]["key"]) == ("refused", "review.refusal.failed")
    assert "a fault" in caplog.text
    caplog.clear()
