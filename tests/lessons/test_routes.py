import httpx
import pytest

from cardnight import IllegalMove, new_game
from cardnight.games import GAMES
from cardnight.lessons.lesson import lesson_of
from tests.server.running import PATIENCE, running_server


@pytest.fixture(scope="module")
def client():
    with (
        running_server() as server,
        httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client,
    ):
        yield client


def tried(client, step, move, *earlier):
    return client.post(f"/api/lessons/{step}", json={"move": move, "earlier": earlier}).json()


@pytest.mark.parametrize("game", GAMES)
def test_the_moves_pointed_out_finish_every_step(client, game):
    steps = client.get(f"/api/lessons/{game}").json()["steps"]
    for step, written in zip(steps, lesson_of(GAMES[game]).steps, strict=True):
        made, view, answer = [], step["scene"]["view"], step["answer"]
        while answer:
            assert answer in view["legal"]
            verdict = tried(client, f"{game}/{step['name']}", answer, *made)
            made.append(answer)
            view, answer = verdict["scenes"][-1]["view"], verdict["answer"]
        assert len(made) == len(written.tasks)


def test_an_illegal_try_gets_the_rules_own_refusal(client):
    with pytest.raises(IllegalMove) as refused:
        new_game("speed", setup=lesson_of(GAMES["speed"]).steps[0].setup).play(0, "5D@0")
    verdict = tried(client, "speed/up", "5D@0")
    assert (verdict["outcome"], verdict["scenes"]) == ("illegal", [])
    assert verdict["why"]["key"] == refused.value.phrase.key


def test_moves_are_read_as_people_type_them(client):
    assert tried(client, "tien-len/pairs", "8♥, 8s")["outcome"] == "right"


def test_a_finished_step_takes_no_more_moves(client):
    assert tried(client, "speed/up", "flip", "8H@0")["code"] == "step_done"


@pytest.mark.parametrize(
    ("step", "body", "code"),
    [
        ("poker/up", {"move": "flip"}, "unknown_game"),
        ("speed/sideways", {"move": "flip"}, "no_such_step"),
        ("speed/ace", {"move": "2C@0", "earlier": ["8S@1"]}, "not_the_way_here"),
        ("speed/up", {"move": 8}, "bad_request"),
    ],
)
def test_bad_requests_are_told_why(client, step, body, code):
    response = client.post(f"/api/lessons/{step}", json=body)
    assert (response.status_code, response.json()["code"]) == (400, code)
