"""My games, statistics, public profiles and the leaderboard."""

import time
from random import Random

from cardnight.records.record import Record
from cardnight.review.pace import median_reactions
from tests.limits.checks import outcome
from tests.server.clients import TableHandle, http
from tests.server.site.players import ONE_MOVE, PlayerHandle, quick_game


def test_games_are_listed_newest_first_for_each_who_played(ann, bo):
    first, second = quick_game(ann, bo), quick_game(bo, ann, ("Bo", "Ann"))
    told = [
        (g["code"], g["deal"], g["game"], g["seat"], g["winners"], g["rated"]) for g in ann.games
    ]
    assert told == [
        (second.code, 1, "thirteen", 1, [0], False),
        (first.code, 1, "thirteen", 0, [0], False),
    ]
    assert abs(bo.games[0]["finished_at"] - time.time()) < 3600
    assert ann.rating("thirteen") is None
    assert outcome(ann.ask("GET", "players/me/games?before=%00")) == (400, "bad_page")


def test_held_tokens_claim_their_games_once(server, ann, bo):
    table = TableHandle(server.url, "thirteen", ["Ann", "easy"], setup=ONE_MOVE)
    table.player(0).move("9H")
    table.player(0).ask("leave")
    table.close()
    held = [{"code": table.code.lower(), "token": table.tokens[0]}, {"code": "\0", "token": ""}]
    for player in (ann, bo):
        assert player.ask("PUT", "session", {"seats": held}).status_code == 200
    assert ([game["code"] for game in ann.games], bo.games) == ([table.code], [])


def test_a_guests_seat_is_not_the_players(server, ann):
    table = TableHandle(server.url, "thirteen", setup=ONE_MOVE)
    table.tokens.append(ann.post(f"tables/{table.code}/seats?guest").json()["token"])
    ann.sit(table)
    table.post("start", table.host_token)
    table.player(0).move("9H")
    table.close()
    assert [game["seat"] for game in ann.games] == [1]


def test_the_win_rate_has_its_par_and_each_rival_a_record(server, ann, bo):
    quick_game(ann, bo, deals=2)
    quick_game(bo, ann, ("Bobby", "Ann"))
    table = TableHandle(
        server.url, "thirteen", setup={"hands": ["9H", "3S", "4S", "5S"], "first": 0}
    )
    ann.sit(table)
    for who in ("easy", "easy", "Cy"):
        table.sit(who)
    table.post("start", table.host_token)
    table.player(0).move("9H")
    table.close()
    progress = ann.get("players/me/progress")
    assert (
        progress["statistics"]["thirteen"].items() >= {"games": 4, "wins": 3, "par": 0.4375}.items()
    )
    rivals = {
        r["bot"] or r["name"]: (r["id"], r["ahead"], r["behind"])
        for r in progress["rivals"]["thirteen"]
    }
    assert rivals == {"Bobby": (bo.id, 2, 1), "easy": (None, 2, 0), "Cy": (None, 1, 0)}


def test_speed_keeps_the_reaction_time_that_its_review_gives(server, ann):
    table = TableHandle(
        server.url, "speed", setup={"hands": ["8H 9H", "2D"], "centre": ["7D", "QC"]}
    )
    ann.sit(table)
    table.sit("Bo")
    table.post("start", table.host_token)
    table.player(0).play_to_end(Random(1))
    table.close()
    record = Record.parse(http.get(f"{table.api}/record").content)
    reaction = ann.get("players/me/progress")["statistics"]["speed"]["reaction"]
    assert reaction == median_reactions(record, [0])[0] >= 0


def test_a_public_profile_shows_only_what_is_turned_on(server, ann):
    def seen():
        return http.get(f"{server.url}/api/players/{ann.id}")

    ann.play_rated()
    assert seen().json() == http.get(f"{server.url}/api/players/{'0' * 16}").json()
    assert outcome(seen()) == (404, "no_such_player")
    for shown, fields in {
        "leaderboard": [],
        "statistics": ["statistics"],
        "ratings": ["ratings", "graphs"],
    }.items():
        ann.ask("PATCH", "players/me", {"shows": [shown]})
        assert list(seen().json()) == ["id", "name", *fields]
        assert ann.code not in seen().text
    assert [rating for _, rating in seen().json()["graphs"]["sequence"]] == [
        1500,
        ann.rating()["rating"],
    ]


def test_the_leaderboard_lists_settled_players_who_opt_in(server, place, ann, bo):
    def board():
        return [each["name"] for each in ann.get("leaderboards/sequence")["players"]]

    cy, di = PlayerHandle(server.url, "Cy"), PlayerHandle(server.url, "Di")
    for player, mu, sigma in ((ann, 1400, 75.1), (bo, 1900, 60), (cy, 2000, 60), (di, 2100, 200)):
        place.run(f"INSERT INTO ratings VALUES ('{player.id}', 'sequence', {mu}, {sigma}, 20, 0)")
    for player in (ann, bo, di):
        player.ask("PATCH", "players/me", {"shows": ["leaderboard"]})
    assert board() == ["Bo"]
    ann.play_rated()
    assert not ann.rating()["provisional"]
    assert board() == ["Bo", "Ann"]
    bo.ask("PATCH", "players/me", {"shows": []})
    assert board() == ["Ann"]
