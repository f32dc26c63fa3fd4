"""A rematch is for those who played."""

from typing import get_args

from cardnight.protocol.from_client import AnyAction
from tests.server.test_evening import HOST_ACTIONS, ONE_MOVE, SEAT_ACTIONS


def test_no_action_is_left_out_of_the_tests_of_rights():
    actions = {each.__struct_config__.tag for each in get_args(AnyAction)}
    assert actions == {*HOST_ACTIONS, *SEAT_ACTIONS, "rematch"}


def test_a_spectator_or_another_tables_token_cannot_ask_for_a_rematch(make_table):
    table = make_table("thirteen", ["Ann", "Bo"], setup=ONE_MOVE)
    other = make_table("thirteen", ["Cy", "Di"])
    assert table.player(0).at(0).move("3S")["type"] == "accepted"
    for token in (None, other.host_token, other.tokens[0]):
        assert table.connect(token).ask("rematch")["code"] == "not_seated"
    after = table.connect().at(1).table
    assert (after["phase"], after["deal"]) == ("finished", 1)
    assert not any(seat["ready"] for seat in after["seats"])
