"""Asking a server for reviews, and holding them up."""

import itertools
import json
import secrets
import threading
from contextlib import contextmanager
from dataclasses import replace

from cardnight.server import review_queue
from tests.review.records import LAST_CARD, recorded
from tests.server.clients import http
from tests.server.running import PATIENCE, wait_until

RECORD = recorded(*LAST_CARD)


def unseen():
    """A record that no server has reviewed."""
    return replace(RECORD, players=(secrets.token_hex(6), *RECORD.players[1:])).to_toml()


@contextmanager
def stream(server, body=None):
    with http.stream("POST", f"{server.url}/api/reviews", content=body or unseen()) as got:
        assert got.status_code == 200
        yield (json.loads(line.removeprefix("data: ")) for line in got.iter_lines() if line)


@contextmanager
def endless_reviews(server, monkeypatch):
    """Reviews become endless, and hold their thread until the event that it gives is set."""
    opened = threading.Event()

    def endless(record):
        for done in itertools.count():
            yield done
            opened.wait(PATIENCE)

    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    monkeypatch.setattr(review_queue, "review_in_steps", endless)
    yield opened
    opened.set()
    wait_until(lambda: server.backend.workers.reviews.queued == 0)
