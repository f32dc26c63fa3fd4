"""Players who find and play rated games through any outage, while servers are killed."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random

import httpx
from websockets.exceptions import WebSocketException

from tests.server.clients import Client
from tests.server.running import wait_until
from tests.server.site.players import PlayerHandle

PLAYERS = 8
PATIENCE = 240
OUTAGES = (OSError, httpx.HTTPError, WebSocketException)


class Regular(PlayerHandle):
    def __init__(self, url, ending, seed):
        super().__init__(url)
        self.codes, self._ending, self._random = [], ending, Random(seed)

    def play(self, games):
        for _ in range(games):
            ticket = self.insist("POST", "pairings", {"game": "thirteen"})["ticket"]
            path = f"pairings/{ticket}"
            wait_until(lambda path=path: self.insist("GET", path)["code"], PATIENCE)
            seat = self.insist("GET", path)
            self.codes.append(seat["code"])
            wait_until(lambda seat=seat: self._play_on(**seat), PATIENCE)

    def insist(self, *request):
        def answer():
            with suppress(*OUTAGES):
                return self.ask(*request).raise_for_status().json()
            time.sleep(0.1)
            return None

        return wait_until(answer, PATIENCE)

    def _play_on(self, code, token):
        with suppress(*OUTAGES), closing(Client(f"{self.url}/api/tables/{code}", token)) as client:
            while not client.able().update["result"]:
                seq, move = client.update["seq"], self._random.choice(client.view["legal"])
                if len(move.split()) == len(client.view["hand"]) and move != "pass":
                    self._ending.set()
                client.send(type="move", id=f"{seq}", seq=seq, move=move)
                client.at(seq + 1)
            return True
        time.sleep(0.1)
        return False


def play_through_kills_at_ends(urls, kill_and_restart, games):
    """Each kill comes within milliseconds of a deal's last move. It gives the addresses afresh."""
    ending, random, kills = threading.Event(), Random(1), 0
    regulars = [Regular(urls[n % len(urls)], ending, n) for n in range(PLAYERS)]
    with ThreadPoolExecutor(PLAYERS) as pool:
        playing = [pool.submit(each.play, games) for each in regulars]
        while not all(each.done() for each in playing):
            if ending.wait(0.1):
                time.sleep(random.uniform(0, 0.015))
                urls, kills = kill_and_restart(kills), kills + 1
                ending.clear()
                for number, regular in enumerate(regulars):
                    regular.url = urls[number % len(urls)]
        for each in playing:
            each.result()
    assert kills
    return regulars


def assert_counted_once(regulars, place, games):
    for each in regulars:
        rating = each.insist("GET", "players/me")["ratings"]["thirteen"]
        assert [game["code"] for game in each.games][::-1] == each.codes
        assert rating["games"] == len(set(each.codes)) == games
        assert rating["rating"] == 1500 + sum(game["gain"] for game in each.games)
    codes = sorted({(code,) for each in regulars for code in each.codes})
    for rows in ("tables", "deals", "results"):
        assert sorted(place.run(f"SELECT code FROM {rows}")) == codes
    assert place.run("SELECT count(*) FROM seat_owners") == [(PLAYERS * games,)]
    assert place.run("SELECT * FROM rated_tables") == []
