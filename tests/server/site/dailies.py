"""Playing the daily deal, and challenges, as a program would."""

from contextlib import closing
from dataclasses import replace

import pytest

from cardnight.daily import days, par
from cardnight.records.record import Record
from tests.server.clients import Client, http
from tests.server.running import wait_until
from tests.server.site.players import BRISK

HASTY = replace(BRISK, opening=0, bot_turn=0)
DAY, NEXT_DAY, DAY_AFTER = "2026-12-31", "2027-01-01", "2027-01-02"


@pytest.fixture(autouse=True)
def turn_to(monkeypatch):
    """It is `DAY` until a test says otherwise. Par is searched lightly, to be quick."""

    def turn(day):
        monkeypatch.setattr(days, "today", lambda: day)

    turn(DAY)
    monkeypatch.setattr(par, "EFFORT", 0.02)
    return turn


def seat_for(player, path):
    answer = player.ask("POST", path)
    assert answer.status_code == 200, answer.text
    return answer.json()


def sit(url, seat):
    return closing(Client(f"{url}/api/tables/{seat['code']}", seat["token"]).at(0))


class FirstChoice:
    """In place of a `Random`, so that two players make the same moves."""

    def choice(self, legal):
        return legal[0]


def make_moves(client, count):
    for _ in range(count):
        seq = client.able().update["seq"]
        assert client.move(client.view["legal"][0])["type"] == "accepted"
        client.at(seq + 1)


def play_out(url, seat, choose=None):
    """Every deal that is left. Gives their results."""
    results = []
    with sit(url, seat) as client:
        while True:
            results.append(client.play_to_end(choose or FirstChoice()))
            deal = client.update["deal"]
            if deal == (client.table["house"]["deals"] or deal):
                return results
            assert client.ask("rematch")["type"] == "accepted"
            client.until(lambda: client.update["deal"] > deal)  # noqa: B023


def play_daily(player, game, choose=None):
    seat = seat_for(player, f"daily/{game}")
    return seat, play_out(player.url, seat, choose)


def record_of(url, code, deal=1):
    return Record.parse(http.get(f"{url}/api/tables/{code}/record?deal={deal}").text)


def story_of(url, code, deal=1):
    """The cards as dealt, and every move."""
    game = record_of(url, code, deal).replay()
    moves = list(game.history)
    for _ in moves:
        game.undo()
    return [game.view(seat).hand for seat in range(game.players)], moves


def age_every_table(place):
    place.run("UPDATE tables SET touched = 0")
    place.run("UPDATE players SET created = 0")


def shown(player, game, day=None):
    games = player.get(f"daily?day={day}" if day else "daily")["games"]
    return next(each for each in games if each["game"] == game)


def with_par(player, game):
    return wait_until(lambda: (found := shown(player, game))["par"] and found, patience=180)
