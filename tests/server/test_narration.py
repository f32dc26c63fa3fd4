"""Narration travels only to a client that asks for it."""

import pytest

from cardnight.protocol import codec
from cardnight.protocol.from_server import ViewUpdate

EVENT = "thirteen.screen.event"


@pytest.fixture
def table(make_table):
    return make_table("thirteen", ["Ann", "Bo"], setup={"hands": ["3S 5H 9H", "4S 6S 7S"]})


def test_a_client_that_asks_gets_the_same_messages_with_narration_added(table):
    ann, plain, narrated = table.player(0), table.connect(), table.connect(narrate=True)
    ann.move("3S")
    update, history = narrated.at(1).update, narrated.ask("history")

    narration, news = update.pop("narration"), history.pop("news")
    assert update.keys() == plain.at(1).update.keys()
    assert update["view"] == plain.view
    assert history.keys() == plain.ask("history").keys()
    play = {"key": "thirteen.name.single", "details": {"card": "3♠"}}
    prompt = {"key": "thirteen.screen.prompt.their_turn", "details": {"name": {"seat": 1}}}
    assert narration == {
        "news": [{"key": f"{EVENT}.played", "details": {"play": play}, "about": [0]}],
        "prompt": {"sentence": prompt, "urgent": False},
        "outcome": None,
    }
    assert news == [[{"key": f"{EVENT}.opened_lowest", "about": [0]}], narration["news"]]


def test_narration_is_encoded_once_for_all_who_share_a_view(table, monkeypatch):
    ann = table.player(0).at(0)
    watchers = [table.connect(narrate=narrate).at(0) for narrate in (True, False, True, False)]
    encoded, encode = [], codec.encode
    monkeypatch.setattr(codec, "encode", lambda message: encoded.append(message) or encode(message))
    ann.move("3S")

    assert ["narration" in each.at(1).update for each in watchers] == [True, False, True, False]
    views = [each for each in encoded if isinstance(each, ViewUpdate)]
    assert [view.view.seat for view in views] == [0, None, None]
