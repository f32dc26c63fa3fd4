"""Find a game, its rated tables, and tables that are listed."""

import time
from dataclasses import replace
from random import Random

import pytest

from cardnight.games import GAMES
from cardnight.players.ratings import Rating, after_deal, bot_rating
from tests.limits.checks import assert_busy, outcome
from tests.server.clients import TableHandle, http
from tests.server.running import UNLIMITED, running_server, wait_until
from tests.server.site.players import BRISK, PlayerHandle, sign_in


def test_two_strangers_meet_and_the_one_who_leaves_loses(ann, bo):
    assert ann.seek().get(ann.ticket) == {"code": None, "token": None}
    with bo.seek().seated() as stays, ann.seated() as leaves:
        assert ann.code == bo.code
        assert sorted(seat["name"] for seat in stays.table["seats"]) == ["Ann", "Bo"]
        assert (stays.table["rated"], stays.table["house"]["turn_clock"]) == (True, 30)
        leaves.ask("leave")
        stays.play_to_end(Random(1))
    won, lost = after_deal([Rating()] * 2, [1, 2])
    assert [each.rating()["rating"] for each in (bo, ann)] == [round(won.mu), round(lost.mu)]
    assert ann.rating().items() >= {"games": 1, "provisional": True}.items()
    [game] = ann.games
    assert (game["rated"], game["gain"]) == (True, round(lost.mu) - 1500)
    assert game["seats"][game["seat"]]["left"]


@pytest.mark.parametrize("game", GAMES)
def test_after_the_wait_bots_fill_the_seats_and_the_rating_follows_the_places(game):
    with running_server(replace(BRISK, wait_for_people=0.2)) as server:
        ann = PlayerHandle(server.url)
        with ann.seek(game).seated() as client:
            client.play_to_end(Random(1))
        [played] = ann.games
        seats = played["seats"]
        assert [each["bot"] for each in seats].count("normal") == GAMES[game].default_players - 1
        before = [bot_rating(game, each["bot"]) if each["bot"] else Rating() for each in seats]
        after = after_deal(before, [each["place"] for each in seats])
        assert ann.rating(game)["rating"] == round(after[played["seat"]].mu)


def test_a_rated_table_deals_once_everyone_has_contributed():
    with running_server(replace(BRISK, gather=3600)) as server:
        players = [PlayerHandle(server.url).seek() for _ in range(2)]
        phases = []
        for player in players:
            seat = player.get(player.ticket)
            path = f"tables/{seat['code']}"
            given = {"commitment": player.get(path)["next_commitment"], "contribution": "1" * 64}
            phases.append(
                player.ask("POST", f"{path}/contributions", given, seat["token"]).json()["phase"]
            )
        assert phases == ["lobby", "playing"]


def test_a_rated_table_has_no_help_no_host_and_no_second_deal(server, ann):
    with ann.seek(bots=True).seated() as client:
        asked = {"hint": {}, "take_back": {}, "pause": {"paused": True}, "rename": {"name": "X"}}
        assert {client.ask(type, **fields)["code"] for type, fields in asked.items()} == {"rated"}
        assert client.ask("house", house={"hints": True})["code"] == "not_host"
        claim = ann.post(f"tables/{ann.code}/claims", seat=1 - client.table["seat"])
        assert outcome(claim) == (403, "rated")
        client.play_to_end(Random(1))
        assert client.ask("rematch")["code"] == "rated"


def test_a_player_has_one_search_and_one_seat(server, ann):
    phone = PlayerHandle(server.url, made=sign_in(server.url, link=ann.link()))
    first = ann.seek().ticket
    assert ann.seek().ticket == first
    assert phone.seek().get(phone.ticket)["code"] is None
    assert outcome(ann.ask("GET", first)) == (404, "no_such_ticket")
    with phone.seek(bots=True).seated():
        ticket = phone.ticket
        assert phone.seek().ticket == ticket
        assert phone.ask("DELETE", ticket).json()["code"] == phone.code
        for device, game in ((ann, "sequence"), (phone, "speed")):
            assert outcome(device.post("pairings", game=game)) == (409, "already_seated")


def test_nobody_meets_a_player_who_has_withdrawn_or_whom_they_block(server, ann, bo):
    ann.seek().ask("DELETE", ann.ticket)
    assert bo.seek().get(bo.ticket)["code"] is None
    assert ann.ask("PUT", f"players/me/blocks/{bo.id}").status_code == 204
    assert ann.seek().get(ann.ticket)["code"] is None
    ann.ask("DELETE", f"players/me/blocks/{bo.id}")
    assert wait_until(lambda: ann.get(ann.ticket)["code"]) == bo.get(bo.ticket)["code"]


def test_a_repeated_leaver_waits(ann):
    ann.leave_rated()
    ann.leave_rated()
    assert_busy(ann.post("pairings", game="speed"), "left_too_often")
    wait_until(lambda: len(ann.games) == 2)
    assert_busy(ann.post("pairings", game="speed"), "left_too_often")
    assert ann.rating()["rating"] < 1450


def test_the_wait_runs_from_the_leaving_while_the_others_play_on(server, place, ann):
    for _ in range(2):
        PlayerHandle(server.url).seek()
        with ann.seek().seated() as client:
            place.run("UPDATE rated_tables SET made = 0")
            client.ask("leave")
    assert ann.games == []
    assert_busy(ann.post("pairings", game="speed"), "left_too_often")


@pytest.mark.slow
def test_someone_who_never_came_is_below_the_one_who_gave_up_waiting():
    with running_server(replace(BRISK, mind_after=4)) as server:
        absent, came = (PlayerHandle(server.url).seek() for _ in range(2))
        with came.seated() as client:
            time.sleep(1)
            client.ask("leave")
        wait_until(lambda: absent.games)
        assert absent.rating()["rating"] < 1500 < came.rating()["rating"]


def test_a_ticket_that_an_outage_held_up_lapses(place, ann):
    ann.seek()
    place.run("UPDATE pairings SET since = 0")
    wait_until(lambda: ann.ask("GET", ann.ticket).status_code == 404)
    assert place.run("SELECT * FROM tables") == []


def test_refused_moves_do_not_hold_a_seat():
    with running_server(replace(BRISK, clock_scale=0.005)) as server:
        with PlayerHandle(server.url).seek(bots=True).seated() as client:
            wait_until(lambda: client.move("nonsense")["code"] == "not_seated")
        assert sum('"timed_out"' in frame for frame in client.frames) <= 5


def test_closing_the_page_saves_no_rating_even_across_a_restart(place):
    with place.server(BRISK) as server:
        ann = PlayerHandle(server.url)
        with ann.seek(bots=True).seated():
            assert ann.rating() is None
    with place.server(replace(BRISK, mind_after=0.2)) as server:
        ann.url = server.url
        assert wait_until(ann.rating)["rating"] < 1500


@pytest.mark.parametrize("game", ["sequence", "speed"])
def test_to_stop_playing_is_to_leave(game):
    with running_server(
        replace(
            BRISK,
            clock_scale=0.001,
            bot_turn=0.001,
            nudge_after=0.01,
            show_after=0.02,
            play_for_after=0.03,
        )
    ) as server:
        players = [PlayerHandle(server.url).seek(game) for _ in range(2)]
        with players[0].seated(), players[1].seated():
            [played] = wait_until(lambda: players[0].games)
        assert any(seat["left"] for seat in played["seats"])


def test_a_rating_cannot_be_handed_to_another_player(ann, bo):
    with ann.seek(bots=True).seated() as client:
        held = {"code": ann.code, "token": ann.get(ann.ticket)["token"]}
        ann.ask("DELETE", "players/me")
        bo.ask("PUT", "session", {"seats": [held]})
        client.play_to_end(Random(1))
    assert (bo.games, bo.rating()) == ([], None)


def test_a_listed_table_shows_while_it_has_a_free_seat_and_a_host(server, place, ann, bo):
    table = TableHandle(server.url, "sequence")
    listing = f"tables/{table.code}/listing"
    ann.sit(table, "Ann")
    assert bo.get("open-tables") == {"tables": []}
    assert ann.ask("PUT", listing, token=table.host_token).json() == {"listed": True}
    shown = {"code": table.code, "game": "sequence", "players": 2, "free": 1, "names": ["Ann"]}
    assert http.get(f"{server.url}/api/open-tables").json() == {"tables": [shown]}
    ann.ask("PUT", f"players/me/blocks/{bo.id}")
    assert (bo.get("open-tables")["tables"], ann.get("open-tables")["tables"]) == ([], [shown])

    place.run("UPDATE listings SET hosted = hosted - 100000")
    assert ann.get("open-tables")["tables"] == []
    table.connect(table.host_token).next("table")
    place.run("UPDATE listings SET visited = 0")
    wait_until(lambda: ann.get("open-tables")["tables"])
    table.sit("easy")
    assert ann.get("open-tables")["tables"] == []
    table.close()


def test_with_public_play_off_only_bots_are_met():
    with running_server(BRISK, settings=replace(UNLIMITED, public_play=False)) as server:
        ann, table = PlayerHandle(server.url), TableHandle(server.url, "speed")
        listed = ann.ask("PUT", f"tables/{table.code}/listing", token=table.host_token)
        for refused in (ann.post("pairings", game="speed"), listed):
            assert outcome(refused) == (403, "public_play_off")
        ann.play_rated()
        assert ann.rating()["games"] == 1
