"""Seats, hosting and rematches, through real sockets."""

from dataclasses import replace
from typing import get_args

import pytest

from cardnight.protocol.from_client import AnyHostAction
from cardnight.rooms import moves
from tests.server.clients import http
from tests.server.running import QUICK, running_server

SHORT_DEAL = {"hands": ["3S 5H 9H", "4S 6S 7S"]}
ONE_MOVE = {"hands": ["3S", "4S 5S"]}
HOST_ACTIONS = {
    "start": {},
    "lobby": {},
    "configure": {"game": "speed"},
    "house": {"house": {"turn_clock": 5}},
    "reset_scores": {},
    "add_bot": {"level": "easy"},
    "swap": {"seat": 0, "other": 1},
    "remove": {"seat": 0},
    "hand_over": {"seat": 0},
    "admit": {"claim": 1},
}
SEAT_ACTIONS = {
    "leave": {},
    "back": {},
    "take_back": {},
    "pause": {},
    "rename": {"name": "X"},
    "react": {"reaction": "wow"},
}


@pytest.fixture
def table(make_table):
    return make_table("thirteen", ["Ann", "Bo"], setup=SHORT_DEAL)


@pytest.fixture(scope="module")
def impatient():
    timing = replace(
        QUICK, mind_after=0.2, host_passes_after=0.1, clock_scale=0.02, rematch_after=0.1
    )
    with running_server(timing) as running:
        yield running


def seat_is(client, seat, **fields):
    def holds():
        sitter = client.table and client.table["seats"][seat]
        return sitter and fields.items() <= sitter.items()

    return client.until(holds)


def test_every_action_is_refused_to_those_without_the_right(table, make_table):
    assert set(HOST_ACTIONS) == {each.__struct_config__.tag for each in get_args(AnyHostAction)}
    other = make_table("thirteen", ["Cy", "Di"])
    host = table.connect(table.host_token)
    for token in (None, other.host_token, other.tokens[0], table.tokens[1]):
        client = table.connect(token)
        for action, fields in HOST_ACTIONS.items():
            assert client.ask(action, **fields)["code"] == "not_host"
        for action, fields in SEAT_ACTIONS.items() if token not in table.tokens else ():
            assert client.ask(action, **fields)["code"] == "not_seated"
    assert [seat["name"] for seat in host.at(0).table["seats"]] == ["Ann", "Bo"]


def test_the_host_arranges_the_lobby_and_starts(make_table):
    table = make_table("sequence", ["Ann", "Bo"], start=False)
    host, ann, bo = table.connect(table.host_token), table.player(0), table.player(1)
    assert (
        host.ask("configure", game="sequence", players=4, rules={"teams": 3})["code"]
        == "uneven_teams"
    )
    assert host.ask("swap", seat=0, other=9)["code"] == "no_such_seat"
    for action, fields in [
        ("configure", {"game": "sequence", "players": 3, "rules": {"jacks": False}}),
        ("swap", {"seat": 0, "other": 2}),
        ("remove", {"seat": 1}),
        ("add_bot", {"level": "easy"}),
        ("add_bot", {"level": "easy"}),
        ("start", {}),
    ]:
        assert host.ask(action, **fields)["type"] == "accepted"
    assert (ann.at(0).view["seat"], ann.view["rules"]["jacks"]) == (2, False)
    assert (bo.at(0).table["seat"], bo.view["hand"]) == (None, [])
    assert host.ask("swap", seat=0, other=2)["code"] == "not_in_lobby"


def test_two_sockets_of_one_seat_see_the_same_and_a_move_counts_once(table):
    old, new = table.player(0).at(0), table.player(0).at(0)
    assert new.move("3S")["type"] == "accepted"
    assert old.move("3S", seq=0)["code"] == "stale"
    assert old.at(1).view == new.at(1).view
    old.close()
    assert not seat_is(table.player(1), 0).table["seats"][0]["away"]


def test_the_others_are_told_when_a_player_walks_away_and_play_goes_on(make_table, impatient):
    table = make_table("thirteen", ["Ann", "Bo"], on=impatient, setup=SHORT_DEAL)
    ann, bo = table.player(0).at(0), table.player(1)
    seat_is(bo, 0, away=False)
    ann.close()
    seat_is(bo, 0, away=True, minded=True)
    assert bo.at(1).view["pile"] == ["3S"]
    assert table.player(0).at(1).view["hand"] == ["5H", "9H"]
    seat_is(bo, 0, away=False, minded=False)


def test_someone_else_can_start_and_rematch_once_the_host_has_gone(make_table, impatient):
    table = make_table("thirteen", ["Ann", "easy"], on=impatient, start=False, setup=ONE_MOVE)
    ann = table.player(0)
    ann.next("table", hosting=True)
    assert ann.ask("start")["type"] == ann.move("3S")["type"] == "accepted"
    assert ann.ask("rematch")["type"] == "accepted"
    assert ann.next("view", deal=2)["result"] is None


def test_without_a_host_a_rematch_takes_everyone_present(make_table):
    table = make_table("thirteen", ["Ann", "Bo"], setup=ONE_MOVE)
    ann, bo = table.player(0), table.player(1).at(0)
    assert ann.ask("rematch")["code"] == "already_playing"
    ann.move("3S")
    ann.ask("rematch")
    assert seat_is(bo, 0, ready=True, score=2).table["phase"] == "finished"
    bo.ask("rematch")
    assert not bo.next("table", deal=2)["seats"][0]["ready"]


def test_the_rest_are_dealt_in_when_the_one_who_was_not_ready_leaves(make_table, impatient):
    table = make_table("thirteen", ["Ann", "Bo"], on=impatient, setup=ONE_MOVE)
    host, ann, bo = table.connect(table.host_token), table.player(0), table.player(1).at(0)
    ann.at(0).move("3S")
    ann.ask("rematch")
    bo.ask("leave")
    assert host.next("table", deal=2)["phase"] == "playing"


def test_an_unknown_setting_is_refused_by_name(server):
    wanted = {"game": "thirteen", "house": {"turnclock": 30}}
    answer = http.post(f"{server.url}/api/tables", json=wanted)
    assert (answer.status_code, "turnclock" in answer.json()["message"]) == (400, True)


def test_the_turn_clock_moves_for_a_player_who_does_not(make_table, impatient):
    table = make_table("thirteen", ["Ann", "Bo"], on=impatient, setup=SHORT_DEAL)
    ann = table.player(0).at(0)
    assert ann.update["turn_ends_in"] is None
    table.connect(table.host_token).ask("house", house={"turn_clock": 5})
    assert ann.next("view")["turn_ends_in"] > 0
    assert ann.next("timed_out")["seat"] == 0
    assert ann.at(1).view["pile"] == ["3S"]


def test_the_host_hands_an_idle_seat_to_a_bot_and_its_owner_takes_it_back(table):
    ann = table.player(0).at(0)
    table.connect(table.host_token).ask("hand_over", seat=0)
    assert seat_is(ann, 0, minded=True).at(1).view["pile"] == ["3S"]
    ann.ask("back")
    seat_is(ann, 0, minded=False)


def test_a_player_takes_their_seat_back_on_another_device_with_the_hosts_leave(table):
    host = table.connect(table.host_token)
    device = table.connect(table.post("claims", seat=0).json()["token"])
    assert (device.at(0).table["claiming"], device.view["hand"]) == (0, [])
    (claim,) = host.until(lambda: host.table and host.table["claims"]).table["claims"]
    assert host.ask("admit", claim=claim["id"])["type"] == "accepted"
    assert device.next("view")["view"]["hand"] == ["3S", "5H", "9H"]
    assert device.table["seats"][0]["name"] == "Ann"
    assert table.player(0).move("3S")["code"] == "not_seated"


def test_a_claim_can_be_declined_and_never_takes_the_seat_of_someone_present(table):
    host = table.connect(table.host_token)
    latecomer = table.connect(table.post("claims", seat=0, name="Cy").json()["token"]).at(0)
    assert host.ask("admit", claim=1, allow=False)["type"] == "accepted"
    assert latecomer.next("table", claiming=None)["seat"] is None
    table.post("claims", seat=0, name="Cy")
    table.player(0).at(0)
    assert host.ask("admit", claim=2)["code"] == "seat_taken"
    assert table.post("claims", seat=0, name="Cy").json()["code"] == "seat_taken"


def test_a_bot_takes_the_seat_of_a_player_who_leaves(table):
    ann = table.player(0)
    ann.ask("leave")
    assert seat_is(ann, 0, bot="normal").at(1).view["hand"] == []


def test_reactions_are_a_fixed_few_and_history_is_what_everyone_saw(table):
    ann, watcher = table.player(0), table.connect().at(0)
    assert ann.ask("react", reaction="play the jack")["code"] == "bad_message"
    ann.ask("react", reaction="clap")
    assert watcher.next("reaction") == {"type": "reaction", "seat": 0, "reaction": "clap"}
    opening = watcher.view["events"]
    ann.move("3S")
    assert [opening, watcher.at(1).view["events"]] == watcher.ask("history")["events"]


def test_a_client_can_test_its_connection(table):
    ann = table.player(0)
    ann.send(type="ping", id=7)
    assert ann.next("pong")["id"] == 7


def test_a_fault_at_one_table_leaves_it_whole_and_the_others_untouched(
    table, make_table, monkeypatch
):
    other, moved = make_table("thirteen", ["Cy", "Di"], setup=SHORT_DEAL), moves.make_move

    def faulty(at, *arguments, date):
        return 1 / 0 if at.code == table.code else moved(at, *arguments, date=date)

    monkeypatch.setattr(moves, "make_move", faulty)
    ann = table.player(0)
    assert ann.move("3S")["code"] == "fault"
    assert other.player(0).move("3S")["type"] == "accepted"
    monkeypatch.undo()
    assert ann.move("3S")["type"] == "accepted"


def test_an_invite_made_on_this_machine_gives_the_address_on_the_network(table, make_table):
    assert http.get(f"{table.api}/invite").json()["reachable"] is False
    with running_server(on_network="http://laptop.test:8013") as lan:
        table = make_table("speed", on=lan)
        invite = http.get(f"{table.api}/invite").json()
        assert invite == {"url": f"http://laptop.test:8013/t/{table.code}", "reachable": True}
        assert http.get(f"{table.api}/qr.svg").headers["content-type"] == "image/svg+xml"
