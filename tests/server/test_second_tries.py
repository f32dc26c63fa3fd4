"""Taking a move back, and playing on from a record."""

from random import Random

import pytest

from cardnight import Record, new_game, record_of
from tests.server.clients import http
from tests.server.running import running_server

ANN_LEADS = {"hands": ["3S 9H KD AD", "4S 5S 6D"], "first": 0}


def test_a_move_taken_back_stays_so_after_a_restart_and_is_not_in_the_record(make_table, tmp_path):
    with running_server(data=tmp_path) as first:
        table = make_table("thirteen", ["Ann", "easy"], on=first, setup=ANN_LEADS)
        ann = table.player(0).at(0)
        assert ann.ask("take_back")["code"] == "nothing_to_undo"
        ann.move("3S", id="first")
        ann.at(2).ask("take_back")
        assert ann.at(3).update["took_back"]
        table.close()
    with running_server(data=tmp_path) as second:
        table.url = second.url
        ann = table.player(0).at(3)
        assert (ann.view["hand"], ann.view["cards_left"]) == (["3S", "9H", "KD", "AD"], [4, 3])
        assert ann.move("3S", id="first", seq=0)["type"] == "accepted"  # a repeat, so not made
        ann.move("AD")
        ann.at(4).play_to_end(Random(1))
        assert Record.parse(http.get(f"{table.api}/record").text).moves[0] == (0, "AD")


@pytest.mark.parametrize(("game", "other"), [("thirteen", "Bo"), ("speed", "easy")])
def test_nothing_is_taken_back_among_people_or_in_real_time(make_table, game, other):
    assert make_table(game, ["Ann", other]).player(0).ask("take_back")["code"] == "no_taking_back"


def finished(name):
    game, random = new_game(name, players=2, seed=3), Random(3)
    while game.result is None:
        seat = random.choice(game.to_act)
        game.play(seat, random.choice(game.legal_moves(seat)))
    return game


@pytest.mark.parametrize("name", ["speed", "sequence", "thirteen"])
def test_a_table_plays_on_from_a_record(make_table, name):
    game = finished(name)
    record = record_of(game)
    for _ in record.moves[6:]:
        game.undo()
    table = make_table(name, ["Ann", "easy"], record=record.to_toml(), after=6)
    ann = table.player(0).at(0)
    assert (ann.view["hand"], ann.table["from_setup"]) == (list(game.view(0).hand), True)
    ann.play_to_end(Random(1))
    played = Record.parse(http.get(f"{table.api}/record").text)
    assert (played.moves[:6], played.proof) == (record.moves[:6], None)
    assert played.replay().result


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({}, "game_over"),
        ({"after": 999}, "past_the_record"),
        ({"game": "speed"}, "record_of_another_game"),
    ],
)
def test_a_record_that_cannot_be_played_on_says_why(server, body, code):
    body = {"game": "thirteen", "record": record_of(finished("thirteen")).to_toml(), **body}
    assert http.post(f"{server.url}/api/tables", json=body).json()["code"] == code


@pytest.mark.parametrize(("game", "other"), [("speed", "Bo"), ("thirteen", "easy")])
def test_nothing_is_paused_among_people_or_in_a_turn_game(make_table, game, other):
    assert make_table(game, ["Ann", other]).player(0).ask("pause")["code"] == "no_pausing"


@pytest.mark.parametrize(("to_choice", "hand"), [(False, ["4S", "5D"]), (True, ["3S", "4S", "5D"])])
def test_a_forced_pass_is_taken_back_alone_or_with_the_choice_before(make_table, to_choice, hand):
    setup = {"hands": ["3S 4S 5D", "7C 9D JH KS"], "first": 0}
    ann = make_table("thirteen", ["Ann", "easy"], setup=setup).player(0).at(0)
    ann.move("3S")
    assert ann.at(2).view["legal"] == ["pass"]
    ann.move("pass")
    ann.at(4).ask("take_back", to_choice=to_choice)
    assert ann.at(5 + to_choice).view["hand"] == hand
