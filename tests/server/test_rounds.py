"""The rounds that bots play to be watched."""

import pytest

from cardnight.games import GAMES
from tests.server.clients import http


@pytest.mark.parametrize("name", GAMES)
def test_each_round_is_a_fresh_whole_game_with_a_reason_for_each_move(server, name):
    first, second = (http.post(f"{server.url}/api/rounds/{name}").json() for _ in range(2))
    steps = first["replay"]["steps"]
    assert first["replay"]["result"]
    assert len(first["reasons"]) == len(steps) - 1 > 0
    assert all(reason["key"].startswith("coach.") for reason in first["reasons"])
    assert steps[0]["hands"] != second["replay"]["steps"][0]["hands"]


def test_an_unknown_game_is_refused_by_name(server):
    answer = http.post(f"{server.url}/api/rounds/poker")
    assert answer.status_code == 400
    assert "poker" in answer.json()["message"]
