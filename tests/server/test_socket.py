from dataclasses import replace
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

from cardnight.games import GAMES
from tests.server.clients import Client
from tests.server.running import QUICK, running_server

SHORT_DEAL = {"hands": ["3S 5H 9H", "4S 6S 7S"]}
TWO_PILES = {"hands": ["6S 7S 8S 9S TS", "QH 2C"], "centre": ["5H", "KH"]}


@pytest.fixture
def table(make_table):
    return make_table("thirteen", ["Ann", "Bo"], setup=SHORT_DEAL)


def assert_untouched(table):
    fresh = table.player(0).at(0)
    assert (fresh.update["seq"], fresh.view["hand"]) == (0, ["3S", "5H", "9H"])


def test_a_move_is_accepted_and_everyone_sees_it(table):
    ann, bo, watcher = table.player(0), table.player(1), table.connect()
    assert ann.move("3♠", id="m1") == {"type": "accepted", "id": "m1"}
    for client in (ann, bo, watcher):
        assert client.at(1).view["pile"] == ["3S"]
        assert client.table["from_setup"]
    assert (watcher.view["seat"], watcher.view["hand"], watcher.view["legal"]) == (None, [], [])


def test_a_repeated_id_repeats_its_answer_and_never_the_move(table):
    ann, bo = table.player(0), table.player(1)
    refused = bo.move("4S", id="early")
    ann.move("3S", id="m1")
    assert bo.at(1).move("4S", id="early") == refused
    assert bo.move("4S", id="m1")["type"] == "accepted"  # each seat has ids of its own
    assert table.player(0).at(2).move("5H", id="m1")["type"] == "accepted"
    assert table.player(0).at(0).update["seq"] == 2


@pytest.mark.parametrize("seq", [-1, 1, 99])
def test_a_stale_move_is_refused(table, seq):
    assert table.player(0).move("3S", seq=seq)["code"] == "stale"
    assert_untouched(table)


def test_only_the_seat_itself_can_move(table, make_table):
    other = make_table("thirteen", ["Cy", "Di"], setup=SHORT_DEAL)
    for token in (None, "guess", table.host_token, other.tokens[0], other.host_token):
        outsider = table.connect(token)
        assert outsider.move("3S")["code"] == "not_seated"
        assert outsider.ask("check", move="3S")["code"] == "not_seated"
        assert outsider.view["hand"] == []
    assert table.player(1).move("3S")["code"] == "not_your_turn"
    assert_untouched(table)


def test_an_unknown_token_is_told_so(table):
    assert table.connect("guess").next("refused")["code"] == "unknown_token"


def test_a_check_names_a_play_or_its_fault_and_changes_nothing(table):
    ann = table.player(0)
    assert ann.ask("check", move="3S")["name"]["details"] == {"card": "3♠"}
    assert ann.ask("check", move="5H")["code"] == "must_include_lowest"
    assert_untouched(table)


@pytest.mark.parametrize(
    ("frame", "id"),
    [
        ("nonsense", None),
        ("[]", None),
        (b"\xff", None),
        ('{"type": "dance", "id": "d"}', "d"),
        ('{"type": "move", "id": "m", "move": "3S"}', "m"),
        ('{"type": "move", "id": "m", "seq": 0, "move": 3}', "m"),
        ('{"type": "move", "id": [], "seq": 0, "move": "3S"}', None),
    ],
)
def test_a_bad_frame_is_refused_and_the_socket_lives_on(table, frame, id):
    ann = table.player(0).at(0)
    ann.socket.send(frame)
    assert ann.next("refused", id=id)["code"] == "bad_message"
    assert ann.move("3S")["type"] == "accepted"


def test_a_socket_begins_with_hello_at_a_table_that_exists(server, table):
    rude = Client(table.api, hello=False)
    rude.send(type="move", id="m", seq=0, move="3S")
    lost = Client(f"{server.url}/api/tables/NOPE")
    for client, code in ((rude, "hello_first"), (lost, "no_such_table")):
        assert client.next("refused")["code"] == code
        with pytest.raises(ConnectionClosed):
            client.receive()


def test_no_view_comes_before_play_begins(make_table):
    table = make_table("speed", ["Ann", "easy"], start=False)
    ann = table.player(0)
    assert ann.move("flip", seq=0)["code"] == "not_started"
    assert ann.update is None


def test_a_speed_countdown_offers_and_takes_no_move(make_table):
    with running_server(replace(QUICK, countdown=600)) as slow:
        ann = make_table("speed", ["Ann", "Bo"], on=slow, setup=TWO_PILES).player(0).at(0)
        assert ann.view["legal"] == []
        assert ann.update["starts_in"] > 0
        assert ann.move("6S@0")["code"] == "counting_down"


def test_speed_plays_stand_on_an_old_view_and_land_in_order(make_table):
    table = make_table("speed", ["Ann", "Bo"], setup=TWO_PILES)
    ann, bo = table.player(0).able(), table.player(1).able()
    for card in ann.view["hand"]:
        ann.send(type="move", id=card, seq=0, move=f"{card}@0")
    assert bo.move("QH@1", seq=0)["type"] == "accepted"
    assert ann.at(6).view["tops"] == ["TS", "QH"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_against_bots_ends_and_the_next_is_a_fresh_deal(make_table, game):
    table = make_table(game, ["Ann", "normal"])
    ann = table.player(0).at(0)
    first = ann.update
    assert ann.play_to_end(Random(1))["reason"]
    last = ann.update
    table.post("start", table.host_token)
    again = ann.next("view", deal=2)
    assert again["seq"] == last["seq"]
    assert again["commitment"] != first["commitment"] == last["commitment"]
    assert again["view"]["hand"] != first["view"]["hand"]
