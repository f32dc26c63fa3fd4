"""Clients that speak to a server as an outside program would."""

import itertools
import json
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets.sync.client import connect

from tests.server.running import PATIENCE

MOST_FRAMES = 5000

# It keeps no cookie, which would make every later request one player's.
_NO_COOKIES = CookieJar(DefaultCookiePolicy(allowed_domains=()))
http = httpx.Client(timeout=PATIENCE, trust_env=False, cookies=_NO_COOKIES)


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class TableHandle:
    """A table made over HTTP. Each of `seats` is a bot's level, or else a person's name."""

    def __init__(self, url, game, seats=(), start=True, **body):
        if seats and "setup" not in body:
            body.setdefault("players", len(seats))
        made = http.post(f"{url}/api/tables", json={"game": game, **body})
        assert made.status_code == 201, made.text
        self.url = url
        self.code, self.host_token = made.json()["code"], made.json()["host_token"]
        self.tokens = [self.sit(each) for each in seats]
        self._clients = []
        if seats and start:
            assert self.post("start", self.host_token).status_code == 200

    @property
    def api(self):
        return f"{self.url}/api/tables/{self.code}"

    def post(self, path, token=None, **body):
        return http.post(f"{self.api}/{path}", json=body, headers=bearer(token))

    def sit(self, who):
        if who in ("random", "easy", "normal", "strong"):
            answer = self.post("seats", self.host_token, bot=who)
        else:
            answer = self.post("seats", name=who)
        assert answer.status_code == 201, answer.text
        return answer.json().get("token")

    def connect(self, token=None, **wishes):
        client = Client(self.api, token, **wishes)
        self._clients.append(client)
        return client

    def player(self, seat):
        return self.connect(self.tokens[seat])

    def close(self):
        for client in self._clients:
            client.close()


class Client:
    """One socket. It keeps every frame, and the latest `table` and `view` messages."""

    _ids = itertools.count()

    def __init__(self, api, token=None, hello=True, **wishes):
        address = f"{api.replace('http', 'ws', 1)}/socket"
        self.socket = connect(address, proxy=None, max_queue=None).__enter__()
        self.frames = []
        self.table = self.update = None
        if hello:
            self.send(type="hello", **({"token": token} if token else {}), **wishes)

    @property
    def view(self):
        return self.update["view"]

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def receive(self):
        self.frames.append(self.socket.recv(PATIENCE))
        message = json.loads(self.frames[-1])
        if message["type"] == "ping":
            self.send(type="pong", id=message["id"])
        elif message["type"] == "table":
            self.table = message
        elif message["type"] == "view":
            self.update = message
        return message

    def next(self, *types, **fields):
        """The next message of one of `types` that has `fields`."""
        for _ in range(MOST_FRAMES):
            message = self.receive()
            if message["type"] in types and fields.items() <= message.items():
                return message
        raise AssertionError(f"No {types} with {fields} came")

    def until(self, condition):
        for _ in range(MOST_FRAMES):
            if condition():
                return self
            self.receive()
        raise AssertionError("The condition never held")

    def at(self, seq):
        return self.until(lambda: self.update and self.update["seq"] >= seq)

    def able(self):
        """Wait for a view with a legal move, or for the result."""
        return self.until(lambda: self.update and (self.view["legal"] or self.update["result"]))

    def ask(self, type, id=None, **fields):
        id = f"m{next(self._ids)}" if id is None else id
        self.send(type=type, id=id, **fields)
        return self.next("accepted", "refused", "checked", "history", id=id)

    def move(self, move, id=None, seq=None):
        seq = self.at(0).update["seq"] if seq is None else seq
        return self.ask("move", id, seq=seq, move=move)

    def play_to_end(self, rng):
        for _ in range(MOST_FRAMES):
            if self.able().update["result"]:
                return self.update["result"]
            seq = self.update["seq"]
            self.move(rng.choice(self.view["legal"]))
            self.at(seq + 1)
        raise AssertionError("The game never ended")

    def close(self):
        self.socket.close()
