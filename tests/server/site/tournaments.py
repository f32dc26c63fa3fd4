"""A tournament, as its organiser's program and its entrants' would see it."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

from cardnight.records.record import Record
from tests.server.clients import Client, bearer, http
from tests.server.running import wait_until
from tests.server.site.regulars import OUTAGES, PATIENCE


class TournamentHandle:
    def __init__(self, url, names=(), organiser=None, **plan):
        plan = {"game": "thirteen", "rounds": 2, "deals": 1, **plan}
        path = f"{url}/api/tournaments"
        made = organiser.post("tournaments", **plan) if organiser else http.post(path, json=plan)
        assert made.status_code == 201, made.text
        self.url, self.code, self.host_token = url, made.json()["code"], made.json()["host_token"]
        self.tokens, self.ids = {}, {}
        for name in [f"P{n}" for n in range(names)] if isinstance(names, int) else names:
            self.enter(name)

    def ask(self, method, path="", token=None, url=None, **body):
        address = f"{url or self.url}/api/tournaments/{self.code}{path}"
        return http.request(method, address, json=body or None, headers=bearer(token))

    def organise(self, method, path="", **body):
        answer = self.ask(method, path, self.host_token, **body)
        assert answer.is_success, answer.text
        return answer.json()

    def enter(self, name, player=None):
        path = f"tournaments/{self.code}/entrants"
        made = player.post(path, name=name) if player else self.ask("POST", "/entrants", name=name)
        assert made.status_code == 201, made.text
        self.tokens[name], self.ids[name] = made.json()["token"], made.json()["id"]

    def report(self, name=None, url=None):
        return self.ask("GET", token=self.tokens.get(name), url=url).raise_for_status().json()

    def start(self):
        return self.organise("POST", "/start")

    def client(self, name, url=None):
        seat = self.report(name, url)["table"]
        return closing(Client(f"{url or self.url}/api/tables/{seat['code']}", seat["token"]))

    def play(self, name, url=None):
        """To the end of their table's match, through any outage."""

        def to_the_end():
            with suppress(*OUTAGES):
                if self.report(name, url)["table"]:
                    with self.client(name, url) as client:
                        play_match(client, Random(name))
                return True
            return False

        wait_until(to_the_end, PATIENCE)

    def play_round(self, names=None):
        names = list(self.tokens if names is None else names)
        with ThreadPoolExecutor(len(names)) as pool:
            list(pool.map(self.play, names))

    def wait_for_round(self):
        wait_until(lambda: not self.report()["playing"], PATIENCE)
        return self.report()

    def record(self, table, deal):
        return http.get(f"{self.url}/api/tables/{table}/record?deal={deal}")

    def count_from_records(self, tables, deals):
        """Each name's points, from nothing but the records, replayed by the library."""
        points = Counter()
        for table in tables:
            for deal in range(1, deals + 1):
                record = Record.parse(self.record(table, deal).raise_for_status().text)
                result = record.replay().result
                points.update(
                    {name: result.score(seat) for seat, name in enumerate(record.players)}
                )
        return {name: count for name, count in points.items() if not name.startswith("Bot ")}


def play_match(client, random):
    """It asks once in each position, and leaves it to the next view to say what came of that."""
    asked = None
    while not client.at(0).table["fixture"]["over"]:
        update = client.update
        position = update["deal"], update["seq"], client.table["fixture"]["paused"]
        if position != asked and (update["result"] or client.view["legal"]):
            asked, id = position, "-".join(map(str, position))
            if update["result"]:
                client.send(type="rematch", id=id)
            else:
                move = random.choice(client.view["legal"])
                client.send(type="move", id=f"{id}-{random.random()}", seq=update["seq"], move=move)
        if client.receive().get("code") in ("interrupted", "fault"):
            asked = None


def points_in(report):
    return {line["name"]: line["points"] for line in report["standings"]}
