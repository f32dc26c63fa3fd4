import httpx
import pytest

from cardnight import Record
from cardnight.records.text import LARGEST_RECORD
from tests.contract.playing import as_sent
from tests.records.made import BY_HAND, NAMES, edited, fixture
from tests.server.running import PATIENCE, running_server


@pytest.fixture(scope="module")
def client():
    with (
        running_server() as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        yield client


def opened(client, content):
    return client.post("/api/replays", content=content)


@pytest.mark.parametrize("name", NAMES)
def test_each_step_has_the_spectators_view_and_every_hand(client, name):
    record = Record.parse(fixture(name))
    replay, game = opened(client, fixture(name).encode("utf-16")).json(), record.replay()
    assert (replay["game"], replay["verified"], replay["from_setup"]) == (name, True, False)
    assert replay["commitment"] == record.proof.commitment
    assert replay["result"]["winners"] == list(game.result.winners)
    assert [(step["seat"], step["move"]) for step in replay["steps"]] == [
        (None, None),
        *record.moves,
    ]
    for step in reversed(replay["steps"]):
        assert step["view"] == as_sent(game.view(None))
        assert step["hands"] == [list(game.view(seat).hand) for seat in range(game.players)]
        if game.history:
            game.undo()


def test_times_and_races_come_along(client):
    replay = opened(client, fixture("speed")).json()
    assert [step["at"] for step in replay["steps"][:3]] == [0, 337, 1119]
    assert replay["races"] == [{"move": 2, "loser": 0, "margin": 40}]


def test_a_hand_written_record_has_every_option_and_no_proof(client):
    replay = opened(client, BY_HAND).json()
    assert (replay["verified"], replay["commitment"], replay["from_setup"]) == (None, None, True)
    assert (replay["rules"]["pass_locks_out"], replay["steps"][1]["at"]) == (True, None)


def test_a_false_proof_still_replays(client):
    text = edited(fixture("speed"), 'secret = "c', 'secret = "d')
    assert opened(client, text).json()["verified"] is False


@pytest.mark.parametrize(
    ("content", "status", "code"),
    [
        (edited(BY_HAND, "0: TH", "7: TH"), 400, "illegal_move"),
        ("format = ", 400, "not_toml"),
        ("#" * (LARGEST_RECORD + 1), 413, "record_too_large"),
    ],
    ids=["illegal", "broken", "large"],
)
def test_a_bad_record_is_refused(client, content, status, code):
    answer = opened(client, content)
    assert (answer.status_code, answer.json()["code"]) == (status, code)


@pytest.mark.parametrize("path", ["/replay", "/replay/ABCD?deal=2"])
def test_the_replay_pages_are_the_client(client, path):
    assert client.get(path).text == client.get("/").text
