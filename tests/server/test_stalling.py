"""Nobody can hold a game of Speed still."""

from dataclasses import replace

from tests.server.running import QUICK, running_server

ONLY_ANN_CAN = {"hands": ["6S KD", "JC QC"], "centre": ["5H", "8D"]}


def test_a_page_that_reloads_is_told_of_its_nudge_and_lockout(make_table):
    with running_server(replace(QUICK, nudge_after=0.01, show_after=0.02, lockout=60)) as server:
        table = make_table("speed", ["Ann", "Bo"], on=server, setup=ONLY_ANN_CAN)
        ann = table.player(0)
        ann.next("nudge", move="6S@0")
        assert {ann.move("KD@1")["code"] for _ in range(3)} == {"does_not_fit"}
        again = table.player(0)
        assert again.next("lockout")["seat"] == 0
        assert again.next("nudge")["move"] == "6S@0"


def test_in_the_end_the_card_is_played_for_a_seat_that_keeps_another_waiting(make_table):
    timing = replace(QUICK, nudge_after=0.1, show_after=0.2, play_for_after=1)
    with running_server(timing) as server:
        table = make_table("speed", ["Ann", "Bo"], on=server, setup=ONLY_ANN_CAN)
        bo = table.player(1)
        assert bo.next("timed_out")["seat"] == 0
        assert bo.at(1).view["tops"] == ["6S", "8D"]
        assert not any('"nudge"' in frame for frame in bo.frames)
