"""Who may have a hint, who hears of it, and what the table does meanwhile."""

import threading
from types import SimpleNamespace

import pytest

from cardnight.core.contract import Estimate, GameKind
from cardnight.protocol import limits
from cardnight.server.kernel_warmer import KernelWarmer
from tests.server.running import PATIENCE, running_server

ANN_LEADS = {"hands": ["4S 9H KD", "3S 8C QD"], "first": 0}


@pytest.fixture(autouse=True)
def search(monkeypatch):
    """In place of the compiled one. While `go` is set, it picks the last legal move."""
    search = SimpleNamespace(go=threading.Event(), threads=[], fails=False, chances=(0.6, 0.4, 0.3))
    search.points = (2.0, 1.0, -0.5)
    search.go.set()

    def estimate(view, seed, effort, points):
        search.threads.append(threading.current_thread().name)
        assert search.go.wait(PATIENCE)
        assert not search.fails
        ranked = zip(reversed(view.legal), search.chances, search.points, strict=False)
        return tuple(
            Estimate(move, odds, odds, 0, 1, certain=odds == 1, points=score if points else None)
            for move, odds, score in ranked
        )

    search.estimate = estimate
    monkeypatch.setattr(GameKind, "load_search", lambda kind: search)
    monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: True)
    return search


def hint(client, id="h"):
    client.send(type="hint", id=id)
    return client.next("hint", "refused", id=id)


def counts(client):
    client.ask("history")  # after which the table has told all that it had to
    return [seat["hints"] for seat in client.table["seats"]]


def test_a_hint_is_the_searched_move_with_its_reason_and_counts_once(make_table, search):
    ann = make_table("thirteen", ["Ann", "easy"], setup=ANN_LEADS).player(0).able()
    answer = hint(ann)
    assert (answer["seq"], answer["move"], answer["level"]) == (0, "KD", "strong")
    assert answer["name"]["key"] == "thirteen.name.single"
    assert answer["reason"] == {"key": "coach.thirteen.raises", "details": {"cards": "9♥"}}
    shown = [(each["move"], each["chance"]) for each in answer["choices"]]
    assert shown == [("KD", 0.6), ("9H", 0.4), ("4S", 0.3)]
    assert hint(ann) == answer
    assert [name.partition("_")[0] for name in search.threads] == ["search"]
    assert counts(ann) == [1, 0]


@pytest.mark.parametrize(
    ("chances", "verdict"),
    [
        ((0.6, 0.55, 0.3), None),
        ((0.6, 0.595, 0.3), "two_alike"),
        ((0.6, 0.6, 0.595), "all_alike"),
        ((1, 0.999, 0.3), "certain"),
    ],
)
def test_a_hint_says_when_moves_are_alike_or_a_win_is_certain(make_table, search, chances, verdict):
    search.chances = chances
    answer = hint(make_table("thirteen", ["Ann", "easy"], setup=ANN_LEADS).player(0).able())
    assert answer["verdict"] == (verdict and {"key": f"coach.verdict.{verdict}", "details": {}})


@pytest.mark.parametrize(
    ("points", "verdict"), [((2.0, 1.0, -0.5), None), ((2.0, 1.98, -0.5), "two_alike")]
)
def test_at_a_table_for_points_a_hint_shows_and_compares_them(make_table, search, points, verdict):
    search.points = points
    table = make_table("thirteen", ["Ann", "easy"], setup=ANN_LEADS, rules={"scoring": "southern"})
    answer = hint(table.player(0).able())
    assert tuple(each["points"] for each in answer["choices"]) == points
    assert answer["verdict"] == (verdict and {"key": f"coach.verdict.{verdict}", "details": {}})


def test_a_certain_win_is_set_against_a_move_that_is_not_one(make_table, search):
    search.chances = (1, 1, 0.3)
    answer = hint(make_table("thirteen", ["Ann", "easy"], setup=ANN_LEADS).player(0).able())
    assert answer["reason"]["details"] == {"cards": "4♠"}


def test_among_people_the_host_must_allow_hints_and_then_only_their_use_shows(make_table):
    table = make_table("thirteen", ["Ann", "Bo"], setup=ANN_LEADS)
    ann, bo = table.player(0).able(), table.player(1).at(0)
    assert hint(ann)["code"] == "hints_off"
    table.connect(table.host_token).ask("house", house={"hints": True})
    assert hint(bo)["code"] == "nothing_to_hint"
    assert hint(table.connect())["code"] == "not_seated"
    assert hint(ann)["move"] == "KD"
    assert counts(bo) == [1, 0]
    assert not any("KD" in frame or "K♦" in frame for frame in bo.frames)


def test_the_table_plays_on_during_a_search_whose_hint_then_comes_too_late(make_table, search):
    search.go.clear()
    ann = make_table("thirteen", ["Ann", "easy"], setup=ANN_LEADS).player(0).able()
    ann.send(type="hint", id="first")
    assert hint(ann, "second")["code"] == "hint_on_its_way"
    assert ann.move("4S")["type"] == "accepted"
    ann.at(2)
    search.go.set()
    assert ann.next("hint", "refused", id="first")["code"] == "hint_too_late"
    assert counts(ann) == [0, 0]
    assert hint(ann)["seq"] == 2


@pytest.mark.parametrize("hitch", ["compiling", "queue is full", "search fails"])
def test_without_a_search_the_hint_says_that_it_is_normals(make_table, search, monkeypatch, hitch):
    if hitch == "compiling":
        monkeypatch.setattr(KernelWarmer, "is_ready", lambda warmer, game: False)
    elif hitch == "queue is full":
        monkeypatch.setattr(limits, "SEARCHES_A_THREAD", 0)
    search.fails = hitch == "search fails"
    with running_server() as server:
        ann = make_table("thirteen", ["Ann", "easy"], on=server, setup=ANN_LEADS).player(0).able()
        answer = hint(ann)
    assert (answer["level"], answer["move"]) == ("normal", "4S")


def test_the_count_outlasts_a_restart_but_not_the_deal(make_table, tmp_path):
    setup = {"hands": ["8H", "2D 4S"], "centre": ["7D", "QC"]}
    with running_server(data=tmp_path) as first:
        table = make_table("speed", ["Ann", "easy"], on=first, setup=setup)
        assert hint(table.player(0).able())["move"] == "8H@0"
        table.close()
    with running_server(data=tmp_path) as second:
        table.url = second.url
        ann = table.player(0).able()
        assert counts(ann) == [1, 0]
        ann.move("8H@0")
        ann.move("speed")
        ann.ask("rematch")
        assert (counts(ann), ann.table["deal"]) == ([0, 0], 2)
