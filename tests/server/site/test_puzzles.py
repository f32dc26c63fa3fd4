"""Puzzles over HTTP, their ratings, and second tries at a player's own mistakes."""

import json
from contextlib import closing

import pytest

from cardnight.puzzles.collection import collection_of
from cardnight.server.routes import puzzle_progress
from tests.limits.checks import outcome
from tests.puzzles.test_attempt import solution, wrong_move
from tests.server.clients import TableHandle, http

ONE, OTHER = (puzzle.id for puzzle in collection_of("thirteen").puzzles[:2])
# The pair wins for sure, and so does the 2. Any other single lets the last card out.
SLIP = {"hands": ["5C 5D 2H", "9H"], "first": 0}


def test_a_puzzle_is_played_with_no_player(server):
    assert len(http.get(f"{server.url}/api/puzzles").json()["games"]["sequence"]["puzzles"]) >= 500
    url, moves = f"{server.url}/api/puzzles/thirteen/{ONE}", solution("thirteen", ONE)
    assert moves[0] in http.get(url).json()["scene"]["view"]["legal"]
    assert http.post(f"{url}/answers", json={}).json() == {"move": moves[0]}
    wrong = {"move": wrong_move("thirteen", ONE)}
    assert http.post(f"{url}/checks", json=wrong).json()["outcome"] == "legal"
    refuted = http.post(f"{url}/tries", json=wrong).json()
    assert (refuted["outcome"], refuted["solved"]) == ("wrong", False)
    assert refuted["scenes"][-1]["result"]
    assert http.post(f"{url}/tries", json={"move": moves[-1], "earlier": moves[:-1]}).json()[
        "solved"
    ]
    assert outcome(http.get(f"{url}x")) == (400, "no_such_puzzle")
    assert http.post(f"{url}/tries", json={"move": 3}).status_code == 400


def test_what_is_stored_needs_a_player(server, ann):
    for route in puzzle_progress.ROUTES:
        [method] = route.methods - {"HEAD"}
        path = route.path.format(game="thirteen", id=ONE)
        assert outcome(http.request(method, server.url + path)) == (401, "no_player")
        for odd in ("%00", "%ff", "é" * 300) if "{" in route.path else ():
            path = route.path.format(game=odd, id=odd).removeprefix("/api/")
            assert ann.ask(method, path, {"moves": []}).status_code in (400, 404)


def test_only_a_first_try_is_rated(ann, bo):
    def count(id, moves):
        return ann.post(f"players/me/puzzles/thirteen/{id}", moves=moves).json()

    won = count(ONE, solution("thirteen", ONE))
    assert won["rating"] - 1500 == won["gain"] > 0
    assert count(ONE, []) == {"rating": won["rating"], "gain": None}
    lost = count(OTHER, solution("thirteen", OTHER)[:-1])
    assert lost["rating"] - won["rating"] == lost["gain"] < 0
    assert count(OTHER, solution("thirteen", OTHER))["gain"] is None
    assert count(OTHER, [wrong_move("thirteen", OTHER)])["code"] == "not_the_way_here"
    progress = {"rating": lost["rating"], "provisional": True, "solved": [ONE], "failed": [OTHER]}
    assert ann.get("players/me/puzzles")["games"]["thirteen"] == progress
    assert ann.get("players/me/export")["puzzles"]["thirteen"] == progress
    assert ann.get("players/me")["ratings"] == {}
    assert bo.get("players/me/puzzles")["games"]["thirteen"]["rating"] is None


@pytest.fixture
def review(server, ann, bo):
    """Ann has slipped against Bo. It reviews that deal for a player, and says what was kept."""
    assert server.backend.workers.searches.warmer.wait_for("thirteen")
    with closing(TableHandle(server.url, "thirteen", setup=SLIP)) as table:
        ann.sit(table, "Ann")
        bo.sit(table, "Secret Name")
        table.post("start", table.host_token).raise_for_status()
        for seat, move in enumerate(("5C", "9H")):
            assert table.player(seat).at(seat).move(move, seq=seat)["type"] == "accepted"
    record = http.get(f"{server.url}/api/tables/{table.code}/record").content

    def review_for(player, query=f"table={table.code}"):
        headers = {"Cardnight-Player": player.token}
        events = http.post(f"{server.url}/api/reviews?{query}", content=record, headers=headers)
        return json.loads(events.text.split("data: ")[-1])["mistakes_kept"]

    review_for.code = table.code
    return review_for


def test_a_mistake_comes_back_until_a_first_try_puts_it_right(review, ann, bo):
    assert [review(ann, query) for query in ("", "table=%00", f"table={review.code}&deal=2")] == [
        0
    ] * 3
    assert [review(bo), review(ann), review(ann, f"table={review.code}&deal=1")] == [0, 1, 1]
    mistake = ann.get("players/me/mistakes/thirteen")["mistake"]
    assert (mistake["left"], mistake["scene"]["view"]["hand"]) == (1, ["5C", "5D", "2H"])
    url = f"players/me/mistakes/{mistake['id']}"
    assert outcome(bo.post(f"{url}/answers")) == (404, "no_such_mistake")

    better = ann.post(f"{url}/answers").json()["move"]
    [as_good] = {"5C 5D", "2H"} - {better}
    for move, said in (("5C", "wrong"), ("5D", "wrong"), ("9H", "illegal"), (better, "right")):
        assert ann.post(f"{url}/tries", move=move, counts=move != better).json()["outcome"] == said
        assert ann.get("players/me/puzzles")["mistakes"] == {"thirteen": 1}

    assert ann.post(f"{url}/tries", move=as_good).json()["solved"]
    assert review(ann) == 0
    assert ann.get("players/me/mistakes/thirteen") == {"mistake": None}
    [kept] = ann.get("players/me/export")["mistakes"]
    assert kept["put_right"]
    assert "Secret Name" not in str(kept)


def test_a_deleted_player_leaves_nothing(review, ann, place):
    review(ann)
    ann.post(f"players/me/puzzles/thirteen/{ONE}", moves=[])

    def counts():
        tables = ("puzzle_ratings", "puzzle_tries", "mistakes")
        return [len(place.run(f"SELECT 1 FROM {table}")) for table in tables]

    assert counts() == [1, 1, 1]
    assert ann.ask("DELETE", "players/me").is_success
    assert counts() == [0, 0, 0]
