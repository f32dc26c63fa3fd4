"""A player, as a program would be one."""

from contextlib import closing
from dataclasses import replace
from random import Random

from tests.server.clients import Client, TableHandle, bearer, http
from tests.server.running import QUICK, wait_until

# Bots come only when they are asked for.
BRISK = replace(QUICK, gather=0.05, upkeep=0.05, wait_for_people=3600)
ONE_MOVE = {"hands": ["9H", "4S 5S"], "first": 0}


class PlayerHandle:
    def __init__(self, url, name=None, made=None):
        made = made or http.post(f"{url}/api/players", json={"name": name})
        assert made.status_code == 201, made.text
        self.url, self.id, self.token = url, made.json()["id"], made.json()["token"]

    def ask(self, method, path, body=None, token=None):
        headers = {"Cardnight-Player": self.token} | bearer(token)
        return http.request(method, f"{self.url}/api/{path}", json=body, headers=headers)

    def get(self, path):
        answer = self.ask("GET", path)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def post(self, path, **body):
        return self.ask("POST", path, body)

    @property
    def games(self):
        return self.get("players/me/games")["games"]

    def rating(self, game="sequence"):
        return self.get("players/me")["ratings"].get(game)

    def link(self):
        return self.post("players/me/links").json()["url"]

    def sit(self, table, name=None):
        table.tokens.append(self.post(f"tables/{table.code}/seats", name=name).json()["token"])

    def seek(self, game="sequence", **more):
        answer = self.post("pairings", game=game, **more)
        assert answer.status_code == 202, answer.text
        self.ticket = f"pairings/{answer.json()['ticket']}"
        return self

    def seated(self):
        """A socket at the table that the last search led to."""
        self.code = wait_until(lambda: self.get(self.ticket)["code"])
        client = Client(f"{self.url}/api/tables/{self.code}", self.get(self.ticket)["token"])
        return closing(client.at(0))

    def play_rated(self, game="sequence"):
        with self.seek(game, bots=True).seated() as client:
            return client.play_to_end(Random(1))

    def leave_rated(self):
        with self.seek(bots=True).seated() as client:
            assert client.ask("leave")["type"] == "accepted"


def sign_in(url, **proof):
    if "link" in proof:
        proof["link"] = proof["link"].rpartition("#link=")[2]
    return http.post(f"{url}/api/sign-ins", json=proof)


def quick_game(winner, loser, names=("Ann", "Bo"), deals=1):
    table = TableHandle(winner.url, "thirteen", setup=ONE_MOVE)
    for player, name in zip((winner, loser), names, strict=True):
        player.sit(table, name)
    with closing(table):
        client = table.player(0)
        for deal in range(deals):
            table.post("start", table.host_token).raise_for_status()
            assert client.move("9H", seq=deal)["type"] == "accepted"
    return table
