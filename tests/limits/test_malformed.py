"""Whatever comes, there is no 5xx and no traceback, and a table beside it plays on."""

import json
from random import Random
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardnight.games import GAMES
from cardnight.lessons.lesson import lesson_of
from cardnight.protocol import limits
from cardnight.protocol.from_client import ClientMessage
from tests.limits.capped import let_time_run, start_afresh
from tests.limits.checks import ping
from tests.limits.malformed import RECORDS, as_json, moves, records, spoiled, texts
from tests.server.clients import TableHandle, bearer, http

HOUSE = {"turn_clock": 600, "target": 5, "hints": True, "reaction": 300}
SETUPS = {
    "thirteen": {"hands": ["3S 4S", "5S"], "first": 0},
    "speed": {"hands": ["8H", "2D"], "centre": ["7D", "QC"]},
    "sequence": {"hands": ["3S", "5S"], "first": 0},
}
RULES = {name: {kind.options[0].name: kind.options[0].choices[0]} for name, kind in GAMES.items()}
BODIES = {
    "/api/tables": [
        *({"game": name, "players": 2, "rules": RULES[name], "house": HOUSE} for name in GAMES),
        *({"game": name, "setup": setup} for name, setup in SETUPS.items()),
        {"game": RECORDS[0].game, "record": RECORDS[0].to_toml(), "after": 2},
    ],
    "/api/tables/{code}/seats": [{"name": "Cy"}, {"bot": "easy", "name": "Di"}],
    "/api/tables/{code}/claims": [{"seat": 0, "name": "Cy"}],
    "/api/tables/{code}/contributions": [{"commitment": "0" * 64, "contribution": "1" * 64}],
    "/api/players": [{"name": "Cy"}],
    "/api/sign-ins": [{"phrase": "a b", "bring_games": True}, {"link": "x"}],
    "/api/rulebook": [{"game": name, "players": 2, "rules": RULES[name]} for name in GAMES],
    "/api/judge": [{"game": "thirteen", "play": "4S", "pile": "3S", "rules": RULES["thirteen"]}],
    "/api/lessons/{game}/{step}": [{"move": "3S", "earlier": ["3S"]}],
}
MESSAGES = {
    "hello": {"token": "x", "screen": True},
    "move": {"seq": 0, "move": "3S"},
    "check": {"move": "3S"},
    "configure": {"game": "thirteen", "players": 3, "rules": RULES["thirteen"]},
    "house": {"house": HOUSE},
    "add_bot": {"level": "easy", "seat": 1},
    "swap": {"seat": 0, "other": 1},
    "remove": {"seat": 1},
    "hand_over": {"seat": 1},
    "admit": {"claim": 1, "allow": True},
    "rename": {"name": "Cy"},
    "react": {"reaction": "clap"},
}
TYPES = [shape.__struct_config__.tag for shape in get_args(ClientMessage)]


class Beside:
    """A table that makes a move after each bad input."""

    def __init__(self, server):
        self.server, self._rng = server, Random(1)
        self._sit()

    def _sit(self):
        self.table = TableHandle(self.server.url, "sequence", ["Ann", "Bo"])
        self._players, self._seq = [self.table.player(0), self.table.player(1)], 0

    def plays_on(self):
        assert "Traceback" not in (log := self.server.take_log()), log
        if self._players[0].at(self._seq).update["result"]:
            self.table.close()
            self._sit()
        mover = next(each for each in self._players if each.at(self._seq).view["legal"])
        assert mover.move(self._rng.choice(mover.view["legal"]))["type"] == "accepted"
        self._seq += 1


@pytest.fixture(scope="module")
def beside(capped):
    capped.call(start_afresh, False)
    capped.call(let_time_run)
    yield (beside := Beside(capped))
    beside.table.close()


def break_the_chores(app):
    app.state.backend.workers.background, app.state.spare = (
        None,
        app.state.backend.workers.background,
    )


def mend_the_chores(app):
    app.state.backend.workers.background = app.state.spare


def test_a_fault_would_be_noticed(beside):
    beside.server.call(break_the_chores)
    try:
        assert http.post(f"{beside.server.url}/api/rounds/speed").status_code == 500
    finally:
        beside.server.call(mend_the_chores)
    with pytest.raises(AssertionError, match="Traceback"):
        beside.plays_on()


def routes_of(app):
    return [getattr(route, "path_format", route.path) for route in app.routes]


def send(beside, method, path, **more):
    with http.stream(method, beside.server.url + path, **more) as answer:
        if answer.status_code >= 400:
            answer.read()
    beside.plays_on()
    assert answer.status_code < 500
    if answer.status_code >= 400 and path.startswith("/api/"):
        assert answer.json()["message"]


def in_a_url(text):
    return quote(text.encode(errors="surrogatepass"), safe="")


@settings(max_examples=6)
@given(data=st.data())
@pytest.mark.slow
def test_every_route(beside, data):
    table = TableHandle(beside.server.url, "thirteen", ["Ann"], start=False, players=4)
    right = {"code": table.code, "game": "thirteen", "language": "en", "step": "x", "path": "x.js"}
    right |= {"id": "me", "ticket": "x", "part": "progress"}
    right |= {"entrant": "1", "table": table.code, "season": "x"}
    odd = texts.map(in_a_url)
    parts = {name: data.draw(st.just(part) | odd) for name, part in right.items()}
    query = f"?deal={data.draw(odd)}&part={data.draw(odd)}"
    names = st.sampled_from(["Authorization", "Range", "If-Modified-Since", "Accept-Language"])
    headers = data.draw(
        st.dictionaries(names, st.sampled_from([b"Bearer \xff", b"bytes=9-1", b"\xe9;q=x", b"0"]))
    )
    body = data.draw(as_json({"game": "speed"}))
    for route in beside.server.call(routes_of):
        for method in ("GET", "POST"):
            send(beside, method, route.format_map(parts) + query, content=body, headers=headers)


@pytest.mark.parametrize("route", BODIES)
@settings(max_examples=40)
@given(data=st.data())
@pytest.mark.slow
def test_bodies(beside, route, data):
    code = token = None
    if "{code}" in route:
        table = TableHandle(beside.server.url, "thirteen", ["Ann"], start=False, players=4)
        code, token = table.code, table.host_token if data.draw(st.booleans()) else table.tokens[0]
    game = data.draw(st.sampled_from(list(GAMES)))
    step = data.draw(st.sampled_from([step.name for step in lesson_of(GAMES[game]).steps]))
    body = data.draw(st.sampled_from(BODIES[route]).flatmap(as_json))
    path = route.format(code=code, game=game, step=step)
    send(beside, "POST", path, content=body, headers=bearer(token))


@settings(max_examples=50)
@given(record=records())
def test_records(beside, record):
    send(beside, "POST", "/api/replays", content=record)
    send(beside, "POST", "/api/reviews", content=record)
    for game in GAMES:
        if game.encode() in record:
            body = {"game": game, "record": record.decode(errors="replace")}
            send(beside, "POST", "/api/tables", content=json.dumps(body))


def converse(beside, table, frames):
    """As the host, who has a seat and so may ask the most."""
    client = table.player(0)
    for frame in frames:
        client.socket.send(frame[: limits.FRAME_BYTES])
    client.ask("history")
    ping(client)
    table.close()
    beside.plays_on()
    assert not [frame for frame in client.frames if json.loads(frame).get("code") == "fault"]


def hosted(beside, game, started):
    table = TableHandle(beside.server.url, game, players=2)
    table.tokens = [table.post("seats", table.host_token, name="Ann").json()["token"]]
    table.sit("easy" if started else "Bo")
    if started:
        table.post("start", table.host_token)
    return table


messages = st.sampled_from(TYPES).map(
    lambda type: {"type": type, "id": 1, **MESSAGES.get(type, {})}
)
frames = messages.flatmap(lambda good: as_json(good) | st.just(json.dumps(good).encode()))


@settings(max_examples=50)
@given(game=st.sampled_from(list(GAMES)), started=st.booleans(), sent=st.lists(frames, max_size=12))
def test_frames(beside, game, started, sent):
    converse(beside, hosted(beside, game, started), sent)


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=12)
@given(data=st.data())
def test_moves(beside, game, data):
    table = hosted(beside, game, started=True)
    ann = table.player(0).at(0)
    ann.until(lambda: not (GAMES[game].real_time and ann.update["starts_in"]))
    asked = st.fixed_dictionaries(
        {
            "type": st.sampled_from(["move", "check"]),
            "seq": st.just(0) | spoiled(0),
            "move": moves,
        }
    )
    sent = data.draw(st.lists(asked, min_size=8, max_size=16))
    converse(
        beside, table, [json.dumps({**each, "id": id}).encode() for id, each in enumerate(sent)]
    )
