"""Races through real sockets. A client seems far away by answering pings late."""

import json
import queue
import threading
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import replace

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.clients import Client
from tests.server.running import PATIENCE, QUICK, running_server

ONE_PILE = {"hands": ["6S 7S 8S 9S TS", "6H QH"], "centre": ["5C", "2C"]}
ONLY_ANN_CAN_PLAY = {"hands": ["6S 9S TS JS QS", "9H QH"], "centre": ["5C", "2C"]}
LONG_HOLD = replace(QUICK, longest_hold=2)  # leaves room for a busy machine


class Lagging(Client):
    """Answers each ping `lag` seconds late, whatever the test is doing."""

    def __init__(self, table, seat, lag):
        super().__init__(table.api, table.tokens[seat])
        self._lag = lag
        self._messages = queue.Queue()
        threading.Thread(target=self._listen, daemon=True).start()

    def receive(self):
        message = self._messages.get(timeout=PATIENCE)
        if message["type"] == "view":
            self.update = message
        return message

    def send_move(self, move, id):
        """Returns once the server has read it, without waiting for the answer."""
        self._read = threading.Event()
        self.send(type="move", id=id, seq=0, move=move)
        self.send(type="ping", id=id)
        assert self._read.wait(PATIENCE)

    def answer(self):
        return self.next("accepted", "refused")

    def _listen(self):
        with suppress(ConnectionClosed):
            for message in map(json.loads, self.socket):
                if message["type"] == "ping":
                    threading.Timer(self._lag, self._pong, [message["id"]]).start()
                elif message["type"] == "pong":
                    self._read.set()
                else:
                    self._messages.put(message)

    def _pong(self, id):
        with suppress(ConnectionClosed):
            self.send(type="pong", id=id)


@pytest.fixture
def seated(make_table):
    """Ann on a quick link and Bo on a lagging one, both measured, at a game that is open."""
    with ExitStack() as stack:

        def seat(timing, lag=0, setup=ONE_PILE):
            server = stack.enter_context(running_server(timing))
            table = make_table("speed", ["Ann", "Bo"], on=server, setup=setup, start=False)
            ann = stack.enter_context(closing(Lagging(table, 0, 0)))
            bo = stack.enter_context(closing(Lagging(table, 1, lag)))
            while None in (links := ann.next("connections"))["round_trips"]:
                pass
            assert table.post("start", table.host_token).status_code == 200
            return ann.able(), bo, links

        yield seat


def test_a_quicker_hand_on_a_slower_link_wins_and_the_loser_is_told(seated):
    ann, bo, _ = seated(LONG_HOLD, lag=1.5)
    ann.send_move("6S@0", "first to arrive")
    bo.send_move("6H@0", "first to be played")
    assert bo.answer()["type"] == "accepted"
    lost = ann.answer()
    details = lost["phrase"]["details"]
    assert (lost["code"], details["seat"]) == ("beaten", 1)
    assert details["ms"] > 0
    assert f"{details['ms']} ms" in lost["message"]
    assert ann.at(1).view["tops"][0] == "6H"


def test_without_the_hold_the_first_to_arrive_wins(seated):
    ann, bo, _ = seated(replace(QUICK, longest_hold=0), lag=1)
    ann.send_move("6S@0", "a")
    bo.send_move("6H@0", "b")
    assert (ann.answer()["type"], bo.answer()["type"]) == ("accepted", "refused")


def test_late_pongs_gain_no_more_than_the_cap(seated):
    ann, bo, links = seated(QUICK, lag=1)
    assert links["round_trips"][1] >= 1000
    assert 1 in links["beyond_cap"]
    assert links["cap"] == 200
    ann.send_move("6S@0", "a")
    time.sleep(0.22)
    bo.send_move("6H@0", "b")
    assert (ann.answer()["type"], bo.answer()["type"]) == ("accepted", "refused")


def test_a_play_on_top_of_a_lost_card_is_beaten_too(seated):
    ann, bo, _ = seated(LONG_HOLD, lag=1.5, setup={**ONE_PILE, "hands": ["6S 7S", "4H QH"]})
    ann.send_move("6S@0", "under")
    ann.send_move("7S@0", "over")
    bo.send_move("4H@0", "b")
    answers = [ann.answer(), ann.answer()]
    assert [(each["id"], each["code"]) for each in answers] == [
        ("under", "beaten"),
        ("over", "beaten"),
    ]


def test_five_held_plays_in_200_ms_land_in_order(seated):
    ann, _, _ = seated(QUICK, lag=0.3)
    cards = ONE_PILE["hands"][0].split()
    for card in cards:
        ann.send(type="move", id=card, seq=0, move=f"{card}@0")
        time.sleep(0.04)
    assert [ann.answer() for _ in cards] == [{"type": "accepted", "id": card} for card in cards]
    assert ann.at(5).view["tops"][0] == "TS"


def test_an_id_repeated_while_it_is_held_counts_once(seated):
    ann, _, _ = seated(LONG_HOLD, lag=0.5)
    for move in ("6S@0", "6S@0", "7S@0"):
        ann.send_move(move, "same")
    assert [ann.answer() for _ in range(3)] == [{"type": "accepted", "id": "same"}] * 3
    assert ann.move("7S@0")["type"] == "accepted"
    assert ann.at(2).view["hand"] == ["8S", "9S", "TS"]
    assert ann.update["seq"] == 2


def test_three_misses_lock_a_seat_out_for_all_to_see(seated):
    ann, bo, _ = seated(replace(QUICK, lockout=60), setup=ONLY_ANN_CAN_PLAY)
    for card in ("9S", "TS", "JS", "6S"):
        ann.send(type="move", id=card, seq=0, move=f"{card}@0")
    assert [ann.answer()["code"] for _ in range(4)] == ["does_not_fit"] * 3 + ["locked_out"]
    assert bo.next("lockout") == {"type": "lockout", "seat": 0, "milliseconds": 60_000}


def test_a_stalling_player_is_nudged_then_shown_the_card_then_played_for(seated):
    timing = replace(QUICK, nudge_after=0.2, show_after=0.6, play_for_after=1)
    ann, bo, _ = seated(timing, setup=ONLY_ANN_CAN_PLAY)
    assert [ann.next("nudge")["move"] for _ in range(2)] == [None, "6S@0"]
    assert bo.next("nudge", "timed_out") == {"type": "timed_out", "seat": 0}
    assert bo.at(1).view["tops"][0] == "6S"


def test_races_are_not_timed_by_the_clock_that_is_coarse_on_windows(seated, monkeypatch):
    monkeypatch.setattr(time, "monotonic", lambda fine=time.monotonic: fine() // 10 * 10)
    _, _, links = seated(QUICK, lag=0.01)
    assert 10 <= links["round_trips"][1] < 10_000
