import json
from contextlib import closing
from dataclasses import replace

import pytest

from cardnight.records.record import Record
from tests.limits.checks import outcome
from tests.server.clients import Client, bearer, http
from tests.server.running import wait_until
from tests.server.site.players import BRISK, PlayerHandle
from tests.server.site.tournaments import TournamentHandle, points_in

AS_DEALT_OFF = {"instant_wins": "off"}
NOBODY_WAITS = replace(BRISK, mind_after=0.1, between_deals=0.01, gather_for_round=0.01)


def codes_of(report):
    return [table["code"] for table in report["tables"]]


@pytest.mark.parametrize(
    "plan",
    [
        {"game": "thirteen", "rules": {"preset": "southern"}},
        {"game": "speed"},
        {"game": "sequence"},
    ],
)
def test_a_tournament_runs_to_its_end_with_nobody_there(place, plan):
    with place.server(replace(NOBODY_WAITS, reaction_scale=0.005, bot_turn=0.001)) as server:
        tournament, tables = TournamentHandle(server.url, 3, deals=2, **plan), []
        assert tournament.report("P0")["table"] is None
        for number in (1, 2):
            report = tournament.start()
            assert (report["round"], report["finished"]) == (number, False)
            tables += codes_of(tournament.wait_for_round())
        report = tournament.report("P0")
        assert (report["finished"], report["table"]) == (True, None)
        assert points_in(report) == tournament.count_from_records(tables, 2)
        assert (
            outcome(tournament.ask("POST", "/start", tournament.host_token))[1] == "no_rounds_left"
        )
        assert outcome(tournament.ask("POST", "/entrants", name="Late"))[1] == "no_rounds_left"
        wait_until(lambda: not place.run("SELECT * FROM rounds_in_play"))
        for rows in ("result_seats", "results", "tables"):
            place.run(f"DELETE FROM {rows}")
    with place.server() as restarted:
        assert tournament.report("P0", restarted.url) == report


def test_partners_share_a_team_and_a_line(server):
    tournament = TournamentHandle(server.url, "ABCD", game="sequence", pairs=True)
    tournament.ask("PATCH", "/entrants/1", tournament.tokens["A"], partner=3).raise_for_status()
    [table] = codes_of(tournament.start())
    with tournament.client("A") as client:
        names = [seat["name"] for seat in client.at(0).table["seats"]]
        teams = dict(zip(names, client.view["teams"], strict=True))
    assert teams["A"] == teams["C"] != teams["B"] == teams["D"]
    tournament.play_round()
    count = tournament.count_from_records([table], 1)
    assert points_in(tournament.report()) == {"A & C": count["A"], "B & D": count["B"]}


def test_minutes_end_a_round_at_the_end_of_a_deal(place):
    with place.server(BRISK) as server:
        plan = {"deals": None, "minutes": 5, "rules": AS_DEALT_OFF}
        tournament = TournamentHandle(server.url, 2, **plan)
        tournament.start()
        assert tournament.report()["playing"]
    [[party]] = place.run("SELECT party FROM tables")
    started = json.loads(party)["match"]["started_at"]
    place.run(f"UPDATE tables SET party = replace(party, ':{started}', ':1')")
    with place.server(BRISK) as server:
        tournament.url = server.url
        tournament.play_round()
        [table] = tournament.report()["tables"]
        assert (table["deals"], table["done"]) == (1, True)


def test_duplicate_gives_nothing_away_until_every_table_has_finished(server):
    tournament = TournamentHandle(server.url, 8, duplicate=True, rules=AS_DEALT_OFF)
    report = tournament.start()
    names = {id: name for name, id in tournament.ids.items()}
    fast, slow = ([names[id] for id in table["seats"]] for table in report["tables"])
    for one, other in zip(fast, slow, strict=True):
        with tournament.client(one) as here, tournament.client(other) as there:
            assert here.at(0).view == there.at(0).view

    tournament.play_round(fast)
    first, second = codes_of(report)
    assert outcome(tournament.record(first, 1)) == (409, "sealed")
    with tournament.client(fast[0]) as player:
        assert player.at(0).update["result"]
    for token in (None, tournament.tokens[slow[0]], tournament.host_token):
        with closing(Client(f"{server.url}/api/tables/{first}", token)) as onlooker:
            assert onlooker.ask("history")["code"] == "sealed"
            assert onlooker.update is None
            assert (onlooker.table["scores"], onlooker.table["match"]["sheet"]) == ([0] * 4, [])
    assert set(points_in(tournament.report()).values()) == {0}

    tournament.play_round(slow)
    proofs = [Record.parse(tournament.record(code, 1).text).proof for code in (first, second)]
    assert proofs[0] == proofs[1]
    assert not any(proofs[0].secret in frame for frame in player.frames)
    count, points = (
        tournament.count_from_records([first, second], 1),
        points_in(tournament.report()),
    )
    for one, other in zip(fast, slow, strict=True):
        assert points[one] == count[one] - count[other] == -points[other]


def test_the_organiser_pauses_resumes_and_ends_a_table(server):
    tournament = TournamentHandle(server.url, 2, game="sequence")
    [code] = codes_of(tournament.start())
    assert outcome(tournament.ask("POST", "/start", tournament.host_token))[1] == "round_in_play"
    with tournament.client("P0") as one, tournament.client("P1") as other:
        mover = one if one.at(0).view["legal"] else other.at(0)
        move = mover.view["legal"][0]
        assert tournament.organise("PATCH", paused=True)["paused"]
        assert mover.move(move)["code"] == "event_paused"
        assert (mover.table["fixture"]["paused"], mover.view["legal"]) == (True, [])
        tournament.organise("PATCH", paused=False)
        assert mover.move(move)["type"] == "accepted"
        for _ in range(2):
            assert not tournament.organise("POST", f"/tables/{code}/end")["playing"]
        assert mover.move(move, seq=1)["code"] == "table_over"
    assert tournament.organise("PATCH", rounds=1)["finished"]
    assert not tournament.organise("PATCH", rounds=2)["finished"]
    assert tournament.start()["round"] == 2


def test_only_the_organiser_organises(server):
    tournament = TournamentHandle(server.url, 2)
    [code] = codes_of(tournament.start())
    asks = [
        ("POST", "/start", {}),
        ("PATCH", "", {"paused": True}),
        ("POST", f"/tables/{code}/end", {}),
        ("PATCH", "/entrants/2", {"sits_out": True}),
        ("PATCH", "/entrants/1", {"correction": 5}),
        ("DELETE", "/entrants/2", {}),
        ("POST", "/entrants/1/token", {}),
    ]
    for token in (None, tournament.tokens["P0"]):
        for method, path, body in asks:
            assert outcome(tournament.ask(method, path, token, **body)) == (403, "not_organiser")
    assert tournament.host_token not in (text := tournament.ask("GET").text)
    assert not any(token in text for token in tournament.tokens.values())


def test_a_tournaments_table_has_no_host_no_help_and_no_free_seat(server):
    tournament = TournamentHandle(server.url, 2, rules=AS_DEALT_OFF)
    [code] = codes_of(tournament.start())
    with tournament.client("P0") as client:
        for action in ("hint", "take_back"):
            assert client.ask(action)["code"] == "part_of_an_event"
        assert client.ask("lobby")["code"] == "not_host"
        bot = next(at for at, seat in enumerate(client.table["seats"]) if seat["bot"])
        claim = http.post(f"{server.url}/api/tables/{code}/claims", json={"seat": bot})
        assert outcome(claim) == (403, "part_of_an_event")
        client.ask("leave")
        client.until(lambda: client.table["seats"][client.table["seat"]]["minded"])


def test_a_new_token_takes_over_the_seat_in_mid_deal_and_it_stays_its_players(server, ann):
    tournament = TournamentHandle(server.url, game="sequence")
    for name in ("Mistyped", "P0"):
        tournament.enter(name, ann)
    tournament.organise("DELETE", "/entrants/1")
    del tournament.tokens["Mistyped"]
    tournament.enter("P1")
    [code], old = codes_of(tournament.start()), tournament.tokens["P0"]
    tournament.tokens["P0"] = tournament.organise("POST", "/entrants/2/token")["token"]
    with tournament.client("P0") as client:
        assert client.at(0).table["seats"][client.table["seat"]]["name"] == "P0"
    assert http.get(f"{server.url}/api/tables/{code}", headers=bearer(old)).json()["seat"] is None
    tournament.play_round()
    assert [game["code"] for game in ann.games] == [code]


def test_entering_twice_from_one_device_is_entering_once(server, ann):
    tournament = TournamentHandle(server.url)
    tournament.enter("Ann", ann)
    first = tournament.tokens["Ann"]
    tournament.enter("Ann", ann)
    assert (tournament.tokens["Ann"], len(tournament.report()["standings"])) == (first, 1)
    assert outcome(tournament.ask("POST", "/entrants", name=" ann ")) == (409, "name_taken")
    assert outcome(tournament.ask("POST", "/entrants", name=" ")) == (400, "no_name")
    assert outcome(tournament.ask("POST", "/start", tournament.host_token))[1] == "too_few_entrants"
    assert tournament.ask("DELETE", "/entrants/1", first).json()["standings"] == []
    assert ann.get("players/me/export")["tournaments"] == []


@pytest.mark.parametrize(
    ("plan", "code"),
    [
        ({"game": "chess"}, "unknown_game"),
        ({"deals": None}, "no_length"),
        ({"rounds": 0}, "bad_rounds"),
        ({"duplicate": True, "minutes": 5}, "no_duplicate"),
        ({"duplicate": True, "game": "speed"}, "no_duplicate"),
        ({"pairs": True}, "no_pairs"),
        ({"game": "sequence", "rules": {"teams": 3}}, "uneven_teams"),
        ({"season": "Winter"}, "no_player"),
    ],
)
def test_a_plan_that_could_not_be_played_is_refused(server, plan, code):
    plan = {"game": "thirteen", "rounds": 1, "deals": 1, **plan}
    assert outcome(http.post(f"{server.url}/api/tournaments", json=plan))[1] == code


def test_a_season_adds_up_by_player_and_a_deleted_one_leaves_no_name(server, place, ann, bo):
    for name, season in ("Bo Đặng", "Winter"), ("Bobby Đặng", " winter "):
        tournament = TournamentHandle(server.url, ["Cy"], ann, rounds=1, season=season)
        tournament.enter(name, bo)
        tournament.start()
        tournament.play_round()
        tournament.organise("PATCH", "/entrants/2", correction=100)
    [season] = ann.get("players/me/seasons")["seasons"]
    assert season == {"code": tournament.report()["season"], "name": "Winter"}
    assert (
        TournamentHandle(server.url, (), bo, season="Winter").report()["season"] != season["code"]
    )
    ladder = ann.get(f"seasons/{season['code']}")["ladder"]
    assert [(each["name"], each["points"]) for each in ladder] == [("Bobby Đặng", 4), ("Cy", 2)]
    assert len(bo.games) == len(bo.get("players/me/export")["tournaments"]) == 2

    bo.ask("DELETE", "players/me").raise_for_status()
    assert [line["name"] for line in tournament.report()["standings"]] == [None, "Cy"]
    stored = "SELECT state FROM tournaments UNION ALL SELECT party FROM tables"
    wait_until(lambda: "Đặng" not in str(place.run(stored)))


def test_old_tournaments_are_deleted_but_a_season_is_kept_whole(place):
    with place.server(BRISK) as server:
        ann = PlayerHandle(server.url)
        alone, early, late = (
            TournamentHandle(server.url, 2, ann, season=name) for name in ("Old", "New", "New")
        )
    place.run(f"UPDATE tournaments SET touched = 1 WHERE code <> '{late.code}'")
    with place.server(BRISK, keep_days=1) as server:
        wait_until(lambda: alone.ask("GET", url=server.url).status_code == 404)
        assert early.report(url=server.url)["round"] == 0
    assert place.run("SELECT name FROM seasons") == [("New",)]
