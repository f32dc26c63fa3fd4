"""Challenges: a finished deal against bots, sent to a friend."""

from contextlib import closing
from random import Random

import pytest

from cardnight.protocol.requests import NewTable
from cardnight.store.site import contests
from cardnight.store.site.players import own_seat
from cardnight.store.site.tables import add_table
from cardnight.table.fixtures import fixture_table
from cardnight.table.table import Fixture, Player
from cardnight.table.tokens import key_of
from tests.limits.checks import outcome
from tests.server.clients import TableHandle, http
from tests.server.site.dailies import (
    HASTY,
    NEXT_DAY,
    age_every_table,
    play_daily,
    play_out,
    seat_for,
    sit,
    story_of,
    turn_to,  # noqa: F401
)
from tests.server.site.players import ONE_MOVE, PlayerHandle, quick_game

pytestmark = pytest.mark.slow


@pytest.fixture
def server(place):
    with place.server(HASTY) as running:
        yield running


def deal_against_a_bot(player, game="thirteen", **body):
    """The player has the second seat, and a part in the shuffle."""
    table = TableHandle(player.url, game, ["easy"], start=False, players=2, **body)
    player.sit(table)
    commitment = http.get(table.api).json()["next_commitment"]
    given = {"commitment": commitment, "contribution": "ab" * 32}
    table.post("contributions", table.tokens[1], **given).raise_for_status()
    table.post("start", table.host_token).raise_for_status()
    return table, {"code": table.code, "token": table.tokens[1]}


def send(player, code, deal=1):
    answer = player.post("challenges", code=code, deal=deal)
    assert answer.status_code == 201, answer.text
    return f"challenges/{answer.json()['id']}"


def test_a_friend_gets_the_same_cards_seat_rules_and_lead(server, ann, bo):
    table, own = deal_against_a_bot(ann, rules={"preset": "southern", "instant_wins": "off"})
    play_out(server.url, own)
    table.post("start", table.host_token).raise_for_status()
    [sent] = play_out(server.url, own, Random(2))
    challenge = send(ann, table.code, 2)
    assert send(ann, table.code.lower(), 2) == challenge != send(ann, table.code, 1)

    seat = seat_for(bo, challenge)
    with sit(server.url, seat) as client:
        assert (client.table["seat"], client.table["seats"][0]["bot"]) == (1, "easy")
        assert client.table["rules"] == http.get(table.api).json()["rules"]
    [answered] = play_out(server.url, seat)
    (hands, moves), original = (
        story_of(server.url, seat["code"]),
        story_of(server.url, table.code, 2),
    )
    assert (hands, moves[0][0]) == (original[0], original[1][0][0])
    scores = {each["name"]: each["score"]["points"] for each in ann.get(challenge)["table"]}
    assert scores == {"Ann": [sent["points"][1]], "Bo": [answered["points"][1]]}

    assert seat_for(bo, challenge) == seat
    assert send(bo, seat["code"]) == challenge
    assert outcome(ann.ask("POST", challenge)) == (409, "own_challenge")
    assert table.code not in str(bo.get(challenge))
    ann.ask("DELETE", "players/me")
    assert [each["name"] for each in bo.get(challenge)["table"]] == ["Bo"]


def test_a_race_keeps_its_bots_pace(server, ann, bo):
    table, own = deal_against_a_bot(ann, "speed", house={"reaction": 300})
    play_out(server.url, own)
    with sit(server.url, seat_for(bo, send(ann, table.code))) as client:
        assert client.table["house"]["reaction"] == 300


def test_a_daily_deal_can_be_sent_only_once_its_day_is_over(server, ann, bo, turn_to):  # noqa: F811
    own, _ = play_daily(ann, "sequence")
    assert outcome(ann.post("challenges", code=own["code"], deal=1)) == (409, "day_not_over")
    turn_to(NEXT_DAY)
    seat = seat_for(bo, send(ann, own["code"]))
    play_out(server.url, seat)
    assert story_of(server.url, seat["code"]) == story_of(server.url, own["code"])
    assert bo.get("daily")["streak"] == 0


def test_only_ones_own_finished_deal_against_bots_can_be_sent(ann, bo):
    def refusal(player, code, deal=1):
        return outcome(player.post("challenges", code=code, deal=deal))

    table, _ = deal_against_a_bot(ann, "sequence")
    assert refusal(ann, table.code) == (409, "no_record")
    for code in (table.code, "CFHJKL", "\0", "é"):
        assert refusal(bo, code) == (403, "not_your_deal")
    together = quick_game(ann, bo).code
    assert refusal(ann, together) == (403, "not_against_bots")
    assert refusal(ann, together, 2) == (409, "no_such_deal")
    for id in ("0" * 16, "%00"):
        for method in ("GET", "POST"):
            assert outcome(ann.ask(method, f"challenges/{id}")) == (404, "no_such_challenge")


@pytest.mark.parametrize("place", ["sqlite"], indirect=True)
def test_a_tournaments_deal_cannot_be_sent(place):
    with place.server(HASTY) as server:
        ann = PlayerHandle(server.url)
    seats = [Player(key=key_of("token")), Player(bot="easy")]
    wanted, fixture = NewTable("thirteen", setup=ONE_MOVE), Fixture(kind="tournament", event="X")
    with closing(place.open()) as database, database.transaction() as run:
        code = add_table(run, fixture_table("CFHJKL", wanted, seats, fixture)).code
        own_seat(run, ann.id, code, seats[0].key)
    with place.server(HASTY) as server:
        ann.url = server.url
        play_out(server.url, {"code": code, "token": "token"})
        assert outcome(ann.post("challenges", code=code, deal=1)) == (403, "not_against_bots")


def test_a_challenge_lasts_as_long_as_any_of_its_tables(place):
    with place.server(HASTY) as server:
        ann, bo = PlayerHandle(server.url), PlayerHandle(server.url)
        table, own = deal_against_a_bot(ann)
        play_out(server.url, own)
        challenge = send(ann, table.code)
        seat = seat_for(bo, challenge)
        bo.get(challenge)  # which scores a deal that was won as dealt
    age_every_table(place)
    for spared, challenges in (([seat["code"]], 1), ([], 0)):
        with closing(place.open()) as database:
            assert database.delete_old(1, 10, spared) == 1
            with database.transaction() as run:
                contests.delete_old_challenges(run)
        assert len(place.run("SELECT 1 FROM contests")) == challenges
    assert place.run("SELECT 1 FROM tries") == []
