"""The daily deal, on a real server and each database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from random import Random

import pytest

from cardnight.daily.par import par_in_steps
from cardnight.server import daily_upkeep
from cardnight.server.kernel_warmer import KernelWarmer
from cardnight.store.site import contests, tries
from tests.limits.checks import outcome
from tests.server.clients import http
from tests.server.running import wait_until
from tests.server.site.dailies import (
    DAY,
    DAY_AFTER,
    HASTY,
    NEXT_DAY,
    age_every_table,
    make_moves,
    play_daily,
    play_out,
    record_of,
    seat_for,
    shown,
    sit,
    story_of,
    turn_to,  # noqa: F401
    with_par,
)
from tests.server.site.players import PlayerHandle, sign_in
from tests.store.conftest import broker  # noqa: F401
from tests.store.places import InPostgres

pytestmark = pytest.mark.slow
on_sqlite = pytest.mark.parametrize("place", ["sqlite"], indirect=True)


@pytest.fixture
def server(place):
    with place.server(HASTY) as running:
        yield running


def test_a_player_has_one_table_a_day_on_every_device_and_it_is_dealt(server, ann, bo):
    with ThreadPoolExecutor(6) as pool:
        seat, *again = pool.map(partial(seat_for, ann), ["daily/thirteen"] * 6)
    phone = PlayerHandle(server.url, made=sign_in(server.url, link=ann.link()))
    assert [*again, seat_for(phone, "daily/Thirteen")] == [seat] * 6
    assert not set(seat.values()) & set(seat_for(bo, "daily/thirteen").values())
    assert http.get(f"{server.url}/api/tables/{seat['code']}").json()["phase"] == "playing"
    with sit(server.url, seat) as client:
        make_moves(client, 1)
        for help in ("hint", "take_back"):
            assert client.ask(help)["code"] == "part_of_an_event"


def test_two_nodes_give_one_table_and_work_out_par_once(database, broker, monkeypatch):  # noqa: F811
    place, begun = InPostgres(database), []
    monkeypatch.setattr(
        daily_upkeep, "par_in_steps", lambda contest: begun.append(1) or par_in_steps(contest)
    )
    with place.server(HASTY, broker.url()) as one, place.server(HASTY, broker.url()) as other:
        ann, bo = PlayerHandle(one.url), PlayerHandle(other.url)
        away = PlayerHandle(other.url, made=sign_in(other.url, link=ann.link()))
        with ThreadPoolExecutor(6) as pool:
            seats = list(pool.map(seat_for, [ann, away, bo] * 2, ["daily/sequence"] * 6))
        assert seats == [seats[0], seats[0], seats[2]] * 2
        play_out(other.url, seats[0])
        play_out(one.url, seats[2])
        assert story_of(one.url, seats[0]["code"]) == story_of(one.url, seats[2]["code"])
        assert with_par(ann, "sequence")["par"] == with_par(bo, "sequence")["par"]
        assert [each["place"] for each in shown(away, "sequence")["table"]] == [1, 1]
    assert len(begun) == 1


@pytest.mark.parametrize(("game", "deals"), [("thirteen", 5), ("sequence", 1)])
def test_the_same_moves_get_the_same_replies_under_load_and_after_a_restart(place, game, deals):
    with place.server(HASTY) as server, ThreadPoolExecutor(4) as pool:
        late, *crowd = (PlayerHandle(server.url) for _ in range(5))
        seats = [seat for seat, _ in pool.map(partial(play_daily, game=game), crowd)]
        seats.append(seat_for(late, f"daily/{game}"))
        with sit(server.url, seats[-1]) as client:
            make_moves(client, 1)
    with place.server(HASTY) as server:
        late.url = server.url
        assert play_daily(late, game)[0] == seats[-1]
        seats.append(play_daily(PlayerHandle(server.url), game)[0])
        first, *others = [
            [story_of(server.url, seat["code"], deal + 1) for deal in range(deals)]
            for seat in seats
        ]
    assert others == [first] * 5
    assert len({str(hands) for hands, _ in first}) == deals


def test_scores_match_the_records_and_there_is_no_second_try(server, ann):
    seat, results = play_daily(ann, "thirteen", Random(1))
    day = with_par(ann, "thirteen")
    points = [each["points"][0] for each in results]
    assert day["mine"]["score"]["points"] == points
    assert day["mine"]["against_par"]["margin"] == sum(points) - sum(day["par"]["points"])
    assert seat_for(ann, "daily/thirteen") == seat
    with sit(server.url, seat) as client:
        assert client.ask("rematch")["code"] == "table_over"

    lengths = {
        "sequence": lambda record: [seat for seat, _ in record.replay().history].count(0),
        "speed": lambda record: record.times[-1],
    }
    for game, length_of in lengths.items():
        seat, [result] = play_daily(ann, game)
        score = shown(ann, game)["mine"]["score"]
        assert score["length"] == length_of(record_of(server.url, seat["code"]))
        assert (score["outcome"] == "won") == (0 in result["winners"])


def test_midnight_in_mid_deal_loses_nothing(server, ann, bo, turn_to):  # noqa: F811
    seat = seat_for(ann, "daily/sequence")
    with sit(server.url, seat) as client:
        make_moves(client, 1)
        turn_to(NEXT_DAY)
        make_moves(client, 1)
    assert [each["event"] for each in ann.get("daily")["unfinished"]] == [DAY]
    assert shown(ann, "sequence", DAY)["par_state"] is None
    assert seat_for(ann, f"daily/sequence?day={DAY}") == seat
    assert outcome(bo.ask("POST", f"daily/sequence?day={DAY}")) == (409, "day_over")
    play_out(server.url, seat)
    assert len(shown(bo, "sequence", DAY)["table"]) == ann.get("daily")["streak"] == 1

    fresh, _ = play_daily(ann, "sequence")
    assert story_of(server.url, fresh["code"])[0] != story_of(server.url, seat["code"])[0]
    assert (ann.get("daily")["streak"], ann.get("daily")["unfinished"]) == (2, [])


def test_scores_and_streaks_outlast_their_tables_though_nobody_looked(place, turn_to):  # noqa: F811
    with place.server(HASTY) as server:
        ann = PlayerHandle(server.url)
        _, [result] = play_daily(ann, "sequence")
        seat_for(ann, "daily/speed")
    age_every_table(place)
    with closing(place.open()) as database:
        assert database.delete_old(1, 10, []) == 1  # the finished one waits for its score
    turn_to(NEXT_DAY)
    with place.server(HASTY):
        wait_until(lambda: place.run("SELECT 1 FROM tries WHERE merit IS NOT NULL"))
    with place.server(HASTY, keep_days=1) as server:
        wait_until(lambda: not place.run("SELECT 1 FROM tables"))
        ann.url = server.url
        [line] = shown(ann, "sequence", DAY)["table"]
        assert (line["you"], line["score"]["points"]) == (True, [int(0 in result["winners"])])
        assert (ann.get("daily")["streak"], ann.get("daily")["unfinished"]) == (1, [])
        assert outcome(ann.ask("POST", f"daily/speed?day={DAY}")) == (409, "table_gone")
        turn_to(DAY_AFTER)
        assert ann.get("daily")["streak"] == 0


def test_the_table_names_only_those_who_ask_and_drops_the_banned_and_the_deleted(place, ann, bo):
    def names():
        return [each["name"] for each in shown(bo, "speed")["table"] if not each["you"]]

    seat, _ = play_daily(ann, "speed")
    with_par(ann, "speed")
    before_playing = shown(bo, "speed")
    assert [before_playing[part] for part in ("finishers", "table", "par")] == [1, [], None]
    play_daily(bo, "speed")
    ann.ask("PATCH", "players/me", {"shows": ["leaderboard"]})
    assert names() == [None]
    ann.ask("PATCH", "players/me", {"shows": ["daily"]})
    assert names() == ["Ann"]
    assert not [each for each in (ann.id, *seat.values()) if each in str(bo.get("daily"))]

    place.run(f"UPDATE players SET banned = 1 WHERE id = '{ann.id}'")
    assert names() == []
    [exported] = ann.get("players/me/export")["tries"]
    assert exported["score"] == shown(ann, "speed")["mine"]["score"] is not None
    ann.ask("DELETE", "players/me")
    assert place.run("SELECT player FROM tries") == [(bo.id,)]


def test_the_table_lists_the_best_and_the_asker(place, server, monkeypatch):
    monkeypatch.setattr(tries, "LISTED", 3)
    players = [PlayerHandle(server.url) for _ in range(5)]
    for player, points in zip(players, (9, 30, 9, -4, -20), strict=True):
        seat_for(player, "daily/thirteen")
        score = f'{{"points": [{points}, 0, 0, 0, 0], "outcome": "lost", "length": 0}}'
        place.run(f"UPDATE tries SET score = '{score}', merit = {points} WHERE merit IS NULL")
    table = shown(players[-1], "thirteen")["table"]
    lines = [(each["place"], each["score"]["points"][0], each["you"]) for each in table]
    assert lines == [(1, 30, False), (2, 9, False), (2, 9, False), (5, -20, True)]


@on_sqlite
def test_play_never_waits_for_par_and_a_missing_one_is_explained(ann, monkeypatch):
    def state():
        day = shown(ann, "sequence")
        return day["par_state"], day["par"], day["mine"]["against_par"]

    with monkeypatch.context() as patch:
        patch.setattr(KernelWarmer, "is_ready", lambda *_: False)
        play_daily(ann, "sequence")
        assert state() == ("compiling", None, None)
        patch.setattr(KernelWarmer, "has_failed", lambda *_: True)
        assert state() == ("failed", None, None)
    assert with_par(ann, "sequence")["par_state"] == "ready"


@on_sqlite
def test_a_search_that_fails_is_told_of_and_tried_again(place, ann, monkeypatch, caplog):
    with monkeypatch.context() as patch:
        patch.setattr(daily_upkeep, "par_in_steps", lambda _: (1 // 0 for _ in "x"))
        play_daily(ann, "speed")
        wait_until(lambda: shown(ann, "speed")["par_state"] == "failed")
    assert f"Par for speed on {DAY} failed" in caplog.text
    caplog.clear()
    place.run(f"UPDATE contests SET par_due = par_due - {contests.AFTER_A_FAILURE}")
    assert with_par(ann, "speed")["par_state"] == "ready"


def test_bad_requests_are_refused_with_their_cause_and_draw_no_cards(place, server, ann):
    assert outcome(http.post(f"{server.url}/api/daily/speed")) == (401, "no_player")
    assert outcome(ann.ask("POST", "daily/chess")) == (400, "unknown_game")
    for day in (NEXT_DAY, "%00", "soon"):
        assert outcome(ann.ask("POST", f"daily/speed?day={day}")) == (400, "no_such_day")
        assert outcome(ann.ask("GET", f"daily?day={day}")) == (400, "no_such_day")
    assert outcome(ann.ask("POST", "daily/speed?day=2020-01-01")) == (409, "day_over")
    assert http.get(f"{server.url}/api/daily").json()["streak"] == 0
    assert place.run("SELECT 1 FROM contests") == []
